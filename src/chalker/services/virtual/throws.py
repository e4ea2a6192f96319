"""The jobs of the virtual table. They load Numba, so the server only names them."""

from collections.abc import Sequence
from contextlib import suppress

from ...coach.errors import NoOddsError
from ...coach.evidence import plain_aim
from ...coach.odds import best_aim, check_can_finish
from ...coach.shuffleboard import coaching
from ...coach.shuffleboard.moment import Moment
from ...coach.shuffleboard.playing import take_turn
from ...coach.shuffleboard.surface import Shot, Surface
from ...coach.shuffleboard.throwing import throw
from ...coach.shuffleboard.thrown import BY_COLOUR, words
from ...coach.skill import AWAY, level_skill
from ...coach.virtual import Step, Virtual, after_slide, after_washer
from ...host.cores import cores
from ...referee.game import Game
from ...referee.plain import Json
from ...referee.shuffleboard.frames import Measured
from ...referee.sides import Side
from ...referee.washers.game import WashersGame, lie_of
from ..odds.solving import solved

_THREADS = max(cores() - 1, 1)  # one core is the server's


def slide(game: Game, virtual: Virtual, shot: Shot | None) -> Step:
    moment = Moment(virtual.surface(game), virtual.levels, game.score, virtual.in_play(game))
    return after_slide(game, virtual, take_turn(moment, shot, virtual.luck, _THREADS))


def warm_up(game: Game, virtual: Virtual) -> None:
    """Does the work that only a game's first throw needs."""
    slide(game, virtual._replace(frame=(bool(virtual.surface(game).rules.clear), "-", "-")), None)


def washer(game: WashersGame, virtual: Virtual) -> Step:
    """The computer's throw. Where the rules have no odds, it goes for the most points that fit."""
    aim: object = plain_aim(game.rules, lie_of(game))
    a, b = ((level_skill(game.rules, level),) * len(game.players[0]) for level in virtual.levels)
    with suppress(NoOddsError):
        check_can_finish(game, (a, b))
        aim = best_aim(solved(game.rules, (a, b), game.start).aims(game), game)
    return after_washer(game, virtual, str(aim or AWAY))


def one_shot(surface: Surface, weights: Sequence[Measured], side: Side, shot: Shot) -> Json:
    thrown = throw(surface, weights, side, shot, 6)
    told = {"table": surface.as_json(), "words": words(surface.rules, thrown, BY_COLOUR)}
    return told | thrown.as_json()


def best_shots(moment: Moment) -> Json:
    return coaching.advise(moment, BY_COLOUR, _THREADS)
