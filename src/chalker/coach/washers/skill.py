"""A washers player's chances at each grade, and where a throw lands."""

import math
from collections.abc import Sequence

from ...referee.washers.throws import MISS
from ..skill import Chances, WashersSkill

_BY_LEVEL = (
    ((0.18, 0.04, 0.01), (0.07, 0.12, 0.03), (0.03, 0.05, 0.08)),
    ((0.40, 0.05, 0.01), (0.08, 0.30, 0.05), (0.02, 0.07, 0.22)),
    ((0.55, 0.05, 0.01), (0.07, 0.45, 0.05), (0.02, 0.07, 0.36)),
    ((0.72, 0.04, 0.01), (0.05, 0.62, 0.04), (0.01, 0.06, 0.53)),
)


def graded(grade: float, holes: int = 3) -> WashersSkill:
    """The chances at any grade, between the levels or beyond them, for a board with any holes."""
    lower = min(max(math.floor(grade), 0), len(_BY_LEVEL) - 2)
    rows = zip(_BY_LEVEL[lower], _BY_LEVEL[lower + 1], strict=True)
    chances = tuple(_between(worse, better, grade - lower) for worse, better in rows)
    return WashersSkill(chances if holes == len(chances) else _stretched(chances, holes))


def landing(skill: WashersSkill, holes: Sequence[int], aim: int | None, luck: float) -> int:
    """The hole that a throw drops into, or a miss. `luck` is a number drawn from 0 to 1."""
    for hole, chance in zip(holes, skill.chances[holes.index(aim)], strict=True) if aim else ():
        luck -= chance
        if luck < 0:
            return hole
    return MISS


def _between(worse: tuple[float, ...], better: tuple[float, ...], part: float) -> tuple[float, ...]:
    """Mixed as odds against a miss, so that a row still adds up beyond the last level."""
    odds = [
        (low / (1 - sum(worse))) ** (1 - part) * (high / (1 - sum(better))) ** part
        for low, high in zip(worse, better, strict=True)
    ]
    return tuple(round(one / (1 + sum(odds)), 9) for one in odds)


def _stretched(chances: Chances, holes: int) -> Chances:
    """The nearest and farthest holes are as hard as ever, and a stray finds a neighbour."""
    near, (short, _, long), far = chances[0][0], chances[1], chances[2][2]
    return tuple(
        tuple(
            {-1: short, 0: near + (far - near) * aim / max(holes - 1, 1), 1: long}.get(
                hole - aim, 0
            )
            for hole in range(holes)
        )
        for aim in range(holes)
    )
