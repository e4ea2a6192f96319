"""A game of washers between two skills, played through the referee."""

from collections.abc import Callable
from random import Random
from typing import cast

from ...referee import limits
from ...referee.game import play_count
from ...referee.sides import partner_due
from ...referee.washers.game import WashersGame, busts_of, lie_of
from ...referee.washers.outlook import gist
from ..errors import too_long
from ..odds import Odds
from ..shares import Played
from ..skill import Skills, WashersSkill
from .aims import best_aim
from .skill import landing

Aimer = Callable[[WashersGame], int | None]


def best_aimer(odds: Odds) -> Aimer:
    remembered: dict[object, int | None] = {}

    def aim(game: WashersGame) -> int | None:
        key = odds.rota.stage(game.round_number), game.score, gist(game.rules, lie_of(game))
        if key not in remembered:
            best = best_aim(odds.aims(game), game) or ""
            remembered[key] = int(best) if best.isdigit() else None
        return remembered[key]

    return aim


def play_out(game: WashersGame, skills: Skills, aimer: Aimer, chance: Random) -> WashersGame:
    for _ in range(limits.PLAYS - play_count(game)):
        if not game.next:
            return game
        team = skills[game.next]
        skill = cast(WashersSkill, team[partner_due(game.round_number, len(team))])
        game = game.play(landing(skill, game.rules.holes, aimer(game), chance.random()))
    raise too_long()


def counted(game: WashersGame) -> Played:
    assert game.winner
    history = game.history
    busts = sum(len(busts_of(after)) for after in history)
    return Played(game.first, game.winner, game.round_number, len(history), busts)
