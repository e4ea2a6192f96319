"""The jobs of the virtual table. Each imports what loads Numba inside, so the server never does."""

from collections.abc import Sequence
from contextlib import suppress

from ...coach.errors import NoOddsError
from ...coach.shuffleboard.moment import Moment
from ...coach.shuffleboard.surface import Shot, Surface, TableSpec
from ...coach.shuffleboard.thrown import BY_COLOUR, ShotAdvice, ThrownView, words
from ...coach.virtual import Step, Virtual, after_slide, after_washer
from ...coach.washers.aims import AWAY, best_aim, plain_aim
from ...coach.washers.sport import Washers
from ...host.cores import cores
from ...referee.game import Game
from ...referee.shuffleboard.frames import Measured
from ...referee.sides import Side
from ...referee.washers.game import WashersGame

_THREADS = max(cores() - 1, 1)  # one core is the server's


class ShotResult(ThrownView):
    table: TableSpec
    words: str


def slide(game: Game, virtual: Virtual, shot: Shot | None) -> Step:
    from ...coach.shuffleboard.playing import take_turn

    surface, play = virtual.surface(game), virtual.in_play(game)
    moment = Moment(surface, virtual.levels, game.score, play, game.round_number)
    return after_slide(game, virtual, take_turn(moment, shot, virtual.luck, _THREADS))


def warm_up(game: Game, virtual: Virtual) -> None:
    """Does the work that only a game's first throw needs."""
    slide(game, virtual._replace(frame=(bool(virtual.surface(game).rules.clear), "-", "-")), None)


def washer(game: WashersGame, virtual: Virtual) -> Step:
    """The computer's throw. Where the rules have no odds, it goes for the most points that fit."""
    from ..odds.solving import solved

    sport = Washers(game.rules)
    aim: object = plain_aim(game)
    a, b = ((sport.level_skill(level),) for level in virtual.levels)  # partners are alike
    with suppress(NoOddsError):
        sport.check_can_finish(game, (a, b))
        aim = best_aim(solved(game.rules, (a, b), game.start).aims(game), game)
    return after_washer(game, virtual, str(aim or AWAY))


def one_shot(surface: Surface, weights: Sequence[Measured], side: Side, shot: Shot) -> ShotResult:
    from ...coach.shuffleboard.throwing import throw

    thrown = throw(surface, weights, side, shot, 6)
    said = words(surface.rules, thrown, BY_COLOUR)
    return {"table": surface.view(), "words": said, **thrown.view()}


def best_shots(moment: Moment) -> ShotAdvice:
    from ...coach.shuffleboard.coaching import advise

    return advise(moment, BY_COLOUR, _THREADS)
