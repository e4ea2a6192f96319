"""Every position of a washers game and where each throw leads, found by asking the referee."""

import io
from dataclasses import replace
from itertools import product
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...referee.outcome import folded
from ...referee.rules import WashersRules
from ...referee.sides import SIDES, B, Pair, Side
from ...referee.washers import throws
from ...referee.washers.throws import MISS, Lie, Throw
from ..errors import too_large
from ..odds import Progress

MOST_POSITIONS = 1_500_000
_MOST_SCORES = 40_000
_MOST_IN_A_ROUND = 20_000
_SMALLER = "a lower target, fewer washers or fewer holes"


class Scores(NamedTuple):
    """The scores from which a round can begin, and the numbers of what a round can end in:
    0 and 1 for a win by A and by B, and then each score with each side first."""

    lowest: int
    highest: int

    @property
    def each(self) -> range:
        return range(self.highest, self.lowest - 1, -1)  # as the solver wants them: the end first

    @property
    def endings(self) -> int:
        return len(SIDES) + 2 * len(self.each) ** 2

    def number(self, score: Pair, first: Side) -> int:
        a, b = folded(score, self.highest)
        pair = (self.highest - a) * len(self.each) + self.highest - b
        return len(SIDES) + 2 * pair + SIDES.index(first)

    def ending(self, rules: WashersRules, lie: Lie) -> int:
        settled = throws.settle(rules, lie)
        if settled.outcome:
            return SIDES.index(settled.outcome.winner)
        return self.number(settled.score, settled.next_first)


class Positions(NamedTuple):
    """Endings are numbered first, and then the positions, each after all those that it leads to."""

    scores: Scores
    moves: NDArray[np.uint32]  # for each position: where a miss leads, and then each hole
    due: NDArray[np.uint8]
    openings: NDArray[np.uint32]  # for each ending that is no win: the next round's position

    @property
    def size(self) -> int:
        return self.moves.nbytes + self.due.nbytes

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        for part in self:
            np.save(file, np.asarray(part))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        file = io.BytesIO(content)
        scores, moves, due, openings = (np.load(file) for _ in cls._fields)
        return cls(Scores(*scores.tolist()), moves, due, openings)


def scores_for(rules: WashersRules, start: Pair = (0, 0)) -> Scores:
    """Any start from 0 up, this one, and all that busts and restarts lead to."""
    if rules.bust == "none":
        return Scores(min(0, *start), rules.target)  # level on the target, they play on
    most = rules.throws * max(rules.holes)
    busts = [
        throws.bust_score(rules, score, points)
        for score in range(rules.target - most + 1, rules.target)
        for points in (rules.target - score + 1, most)
    ]
    restart = rules.tie if isinstance(rules.tie, int) else 0
    return Scores(min(0, *start, restart, *busts), rules.target - 1)


class _Rounds(NamedTuple):
    """The rounds from one score, numbered as if there were no others."""

    moves: NDArray[np.uint32]
    due: NDArray[np.uint8]
    openings: NDArray[np.uint32]


def find_positions(
    rules: WashersRules, scores: Scores, progress: Progress | None = None
) -> Positions:
    _check_size(rules, scores)
    every = list(product(scores.each, scores.each))
    # The rules treat both sides alike, so half of the scores are the others turned round.
    turned = [scores.number((b, a), first.other) for a, b in every for first in SIDES]
    turning = np.array([1, 0, *turned, *range(scores.endings, scores.endings + _MOST_IN_A_ROUND)])
    found: dict[Pair, _Rounds] = {}
    for a, b in every:
        if other := found.get((b, a)):
            found[a, b] = _Rounds(turning[other.moves], 1 - other.due, other.openings[::-1])
        else:
            found[a, b] = _explore(rules, scores, (a, b))
            if progress:
                progress(len(found), len(every))
    return _joined(scores, list(found.values()))


def _joined(scores: Scores, parts: list[_Rounds]) -> Positions:
    moves, openings, before = [], [], 0
    for part in parts:
        moves.append((part.moves + before * (part.moves >= scores.endings)).astype(np.uint32))
        openings.append(part.openings + before)
        before += len(part.due)
    due = np.concatenate([part.due for part in parts])
    return Positions(scores, np.concatenate(moves), due, np.concatenate(openings))


def _explore(rules: WashersRules, scores: Scores, score: Pair) -> _Rounds:
    choices = [Throw(lands) for lands in (MISS, *rules.holes)]
    numbers: dict[object, int] = {}
    moves: list[list[int]] = []
    due: list[int] = []
    endings, gist, after_throw = scores.endings, throws.gist, throws.after_throw

    def number(lie: Lie) -> int:
        key = gist(rules, lie)
        known = numbers.get(key)
        if known is None:
            if lie.due is None:
                known = scores.ending(rules, lie)
            else:
                moves.append([number(after_throw(rules, lie, throw)) for throw in choices])
                known = endings + len(due)
                due.append(lie.due is B)
            numbers[key] = known
            if len(numbers) > _MOST_IN_A_ROUND:
                raise too_large(f"one round has over {_MOST_IN_A_ROUND:,} positions", _SMALLER)
        return known

    openings = [number(throws.open_round(rules, score, first)) for first in SIDES]
    return _Rounds(
        np.array(moves, np.uint32), np.array(due, np.uint8), np.array(openings, np.uint32)
    )


def _check_size(rules: WashersRules, scores: Scores) -> None:
    from_one_score = len(_explore(rules, scores, (scores.lowest, scores.lowest)).due)
    if _fits(from_one_score, scores):
        return
    hint = _SMALLER
    if _fits(from_one_score, scores_for(rules)):
        hint = "a start nearer to 0"
    elif _fits(from_one_score, scores_for(replace(rules, floor=0))):
        hint = f"'floor: 0', since a bust can go down to {scores_for(rules).lowest}"
    count = len(scores.each) ** 2
    raise too_large(
        f"they have about {from_one_score * count:,} positions from {count:,} scores", hint
    )


def _fits(from_one_score: int, scores: Scores) -> bool:
    count = len(scores.each) ** 2
    return count <= _MOST_SCORES and from_one_score * count <= MOST_POSITIONS
