"""What the odds have to say: a fair start, where to aim, and where a game turned."""

from contextlib import suppress
from heapq import nlargest
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple, TypedDict

from ..referee.game import Game
from ..referee.rules import Rules
from ..referee.sides import SIDES, A, B, Pair, Side
from .errors import NoOddsError
from .odds import Odds, both, known

_TURNS = 3
_SWING = 0.08


class PositionView(TypedDict):
    """Each side's winning chance, and that of the side due for each aim."""

    win: tuple[float, float]
    aims: dict[str, float] | None
    best: str | None


class HandicapView(TypedDict):
    start: Pair
    win: tuple[float, float]
    win_without: tuple[float, float]


class Handicap(NamedTuple):
    """A's winning chance from this start, and from 0-0."""

    start: Pair
    chance: float
    level: float

    def view(self) -> HandicapView:
        return {"start": self.start, "win": both(self.chance), "win_without": both(self.level)}


class TurningPoint(TypedDict):
    play: int
    round: int
    side: Side  # the one that gained
    before: float
    after: float
    words: str


def position(odds: Odds, game: Game) -> PositionView:
    """As `chalker odds --json` prints it."""
    win, aims = both(odds.chance(game)), {}
    with suppress(NoOddsError):  # a poor aim may lead to a game without end
        aims = odds.aims(game)
    rounded = {aim: round(chance, 7) for aim, chance in aims.items()}
    return {"win": win, "aims": rounded or None, "best": odds.best(aims, game)}


def result(game: Game) -> PositionView:
    """The same for a game that is over, which needs no solve."""
    return {"win": both(float(game.winner is A)), "aims": None, "best": None}


def handicap(odds: Odds, rules: Rules, first: Side | None = None) -> Handicap:
    """The head start that is nearest to even. With no `first`, a coin is tossed."""

    def chance(start: Pair) -> float:
        openers = (first,) if first else SIDES
        return sum(odds.opening(start, opener) for opener in openers) / len(openers)

    level = known(chance((0, 0)))
    best = Handicap((0, 0), level, level)
    # More is not always better: in washers, 20 is a worse place than 16.
    for points in range(1, rules.target):
        start = (points, 0) if level < 0.5 else (0, points)
        if abs(chance(start) - 0.5) < abs(best.chance - 0.5) - 1e-6:
            best = Handicap(start, chance(start), level)
    return best


def chances(odds: Odds, game: Game) -> list[float | None]:
    """A's chance at the start, and after each play."""

    def chance(then: Game) -> float | None:
        with suppress(NoOddsError):
            return odds.chance(then)
        return None

    history = game.history
    return [chance(then) for then in (history[0].undo() if history else game, *history)]


def turning_points(game: Game, went: list[float | None]) -> list[TurningPoint]:
    """The plays that moved the chances most, in the order played."""
    swings = [
        (abs(after - before), play, before, after)
        for play, (before, after) in enumerate(pairwise(went), 1)
        if before is not None and after is not None and abs(after - before) >= _SWING
    ]
    history = game.history
    return [
        {
            "play": play,
            "round": history[play - 1].undo().round_number,
            "side": A if after > before else B,
            "before": before,
            "after": after,
            "words": " ".join(str(call) for call in history[play - 1].calls[:2]),
        }
        for _, play, before, after in sorted(nlargest(_TURNS, swings), key=itemgetter(1))
    ]
