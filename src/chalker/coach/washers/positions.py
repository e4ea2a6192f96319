"""Every position of a washers game and where each throw leads, found by asking the referee."""

import io
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...referee.rules import WashersRules
from ...referee.sides import SIDES, B, Pair
from ...referee.washers import outlook, throws
from ...referee.washers.throws import MISS, Lie, Throw
from ..errors import too_large
from ..following import check_followed
from ..odds import Progress
from .scores import Scores, scores_for

MOST_POSITIONS = 1_500_000
MOST_VALUES = 7_000_000  # positions, times the rounds that have chances of their own
_MOST_SCORES = 40_000
_MOST_IN_A_ROUND = 20_000
_SMALLER = "a lower target, fewer washers or fewer holes"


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


class _Rounds(NamedTuple):
    """The rounds from one score, numbered as if there were no others."""

    moves: NDArray[np.uint32]
    due: NDArray[np.uint8]
    openings: NDArray[np.uint32]


def find_positions(
    rules: WashersRules, scores: Scores, progress: Progress | None = None
) -> Positions:
    check_followed(rules)
    _check_size(rules, scores)
    every = scores.pairs
    # The rules treat both sides alike, so half of the scores are the others turned round.
    turned = [scores.number((b, a), first.other) for a, b in every for first in SIDES]
    turning = np.array([1, 0, *turned, *range(scores.endings, scores.endings + _MOST_IN_A_ROUND)])
    found: dict[Pair, _Rounds] = {}
    so_far = 0
    for a, b in every:
        if other := found.get((b, a)):
            found[a, b] = _Rounds(turning[other.moves], 1 - other.due, other.openings[::-1])
        else:
            found[a, b] = _explore(rules, scores, (a, b))
            if progress:
                progress(len(found), len(every))
        so_far += len(found[a, b].due)
        # A bust at once makes the rounds near the target far larger than the one that was sized.
        if so_far > MOST_POSITIONS and rules.bust_at != "round":
            raise too_large(
                f"with 'bust-at: {rules.bust_at}' they have over {MOST_POSITIONS:,} positions",
                _SMALLER,
            )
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
    endings, gist, after_throw = scores.endings, outlook.gist, throws.after_throw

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

    # Numbered 0, a round is never the last. The solver knows which is.
    openings = [number(throws.open_round(rules, score, first, 0)) for first in SIDES]
    return _Rounds(
        np.array(moves, np.uint32), np.array(due, np.uint8), np.array(openings, np.uint32)
    )


def _check_size(rules: WashersRules, scores: Scores) -> None:
    # The scores may be too many to list, and a round's positions do not depend on them.
    few = Scores(0, 0, 0, 0)
    from_one_score = len(_explore(rules, few, (scores.lowest, scores.lowest)).due)
    values = from_one_score * scores.size * (rules.rounds or 1)
    if _fits(from_one_score, scores) and values <= MOST_VALUES:
        return
    hint = _SMALLER
    if rules.rounds:
        hint = "fewer 'rounds', washers or holes"
    elif _fits(from_one_score, scores_for(replace(rules, win_by=1))) and rules.win_by > 1:
        hint = "a smaller 'win-by'"
    elif _fits(from_one_score, scores_for(rules)):
        hint = "a start nearer to 0"
    elif _fits(from_one_score, scores_for(replace(rules, floor=0))):
        hint = f"'floor: 0', since a bust can go down to {scores_for(rules).lowest}"
    count = scores.size
    raise too_large(f"they have about {values:,} positions from {count:,} scores", hint)


def _fits(from_one_score: int, scores: Scores) -> bool:
    return scores.size <= _MOST_SCORES and from_one_score * scores.size <= MOST_POSITIONS
