"""Many games between two skills, played through the referee."""

from random import Random
from typing import NamedTuple

from ..referee.game import Game
from ..referee.new_game import new_game
from ..referee.sides import SIDES, A
from .odds import Odds, Progress, known
from .shares import Figure, mean, share
from .skill import Skills
from .sports import sport_of


class Summary(NamedTuple):
    a_wins: Figure
    first_wins: Figure
    rounds: Figure
    throws: Figure | None
    busts: Figure | None


def simulate(
    game: Game,
    odds: Odds | None,
    skills: Skills,
    games: int,
    seed: int,
    progress: Progress | None = None,
) -> Summary:
    """From the game's start score. The sides open in turn, so that skill hides no advantage.
    With no odds, washers are aimed plainly."""
    rules, sport = game.rules, sport_of(game.rules)
    openers = [new_game(rules, game.players, start=game.start, first=side) for side in SIDES]
    for opener in openers:
        sport.check_can_finish(opener, skills)
        if odds:
            known(odds.opening(opener.start, opener.first))
    play = sport.simulator(skills, odds, Random(seed))
    played = []
    for number in range(games):
        played.append(play(openers[number % 2]))
        if progress:
            progress(number + 1, games)
    return Summary(
        share(sum(one.winner is A for one in played), games),
        share(sum(one.winner is one.first for one in played), games),
        mean([one.rounds for one in played]),
        mean([one.throws for one in played]) if rules.by_throw else None,
        mean([one.busts for one in played]) if rules.by_throw else None,
    )
