"""What the odds have to say: a fair start, where to aim, and where a game turned."""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ..referee.game import Game
from ..referee.new_game import new_game
from ..referee.plain import Json
from ..referee.rules import Rules, WashersRules
from ..referee.sides import SIDES, A, B, Pair, Side
from .errors import NoOddsError
from .odds import Odds, best_aim, both, known

_TURNS = 3
_SWING = 0.08
_CHARTED_SCORES = 21


class Handicap(NamedTuple):
    """A's winning chance from this start, and from 0-0."""

    start: Pair
    chance: float
    level: float

    def as_json(self) -> Json:
        return {
            "start": list(self.start),
            "win": both(self.chance),
            "win_without": both(self.level),
        }


class TurningPoint(NamedTuple):
    play: int
    round: int
    side: Side  # the one that gained
    before: float
    after: float
    words: str


class Grid(NamedTuple):
    title: str
    aims: list[list[str | None]]  # by A's score, and then B's


def position(odds: Odds, game: Game) -> Json:
    """As `chalker odds --json` prints it."""
    win, aims = both(odds.chance(game)), {}
    with suppress(NoOddsError):  # a poor aim may lead to a game without end
        aims = odds.aims(game)
    rounded = {aim: round(chance, 7) for aim, chance in aims.items()}
    return {"win": win, "aims": rounded or None, "best": best_aim(aims, game)}


def result(game: Game) -> Json:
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
    return sorted(
        TurningPoint(
            play,
            history[play - 1].undo().round_number,
            A if after > before else B,
            before,
            after,
            " ".join(str(call) for call in history[play - 1].calls[:2]),
        )
        for _, play, before, after in sorted(swings, reverse=True)[:_TURNS]
    )


def charted_scores(rules: WashersRules) -> range:
    return range(max(rules.target - _CHARTED_SCORES, 0), rules.target)


def aim_chart(odds: Odds, rules: WashersRules) -> list[Grid]:
    """Where A aims a round's first washer: when opening, and after each thing that B did."""

    def aim(start: Pair, theirs: int | None) -> str | None:
        game = new_game(rules, start=start, first=A if theirs is None else B)
        while game.next is B and not game.settled:
            game = game.play("0" if game.last_play else str(theirs))
        with suppress(NoOddsError):
            return None if game.settled else best_aim(odds.aims(game), game)
        return None

    titles = {None: "You throw first", 0: "They threw first, and missed"} | {
        hole: f"They threw first, and have one in the {hole}" for hole in rules.holes
    }
    scores = charted_scores(rules)
    return [
        Grid(title, [[aim((a, b), theirs) for b in scores] for a in scores])
        for theirs, title in titles.items()
    ]
