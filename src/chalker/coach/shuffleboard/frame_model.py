"""What a shuffleboard player of each level scores in a frame, under any rules.

These are assumptions, to stand in until a player's own frames are known: weights land by zone,
some knock off the other side's best, and the referee counts what is left.
"""

from collections import Counter
from functools import lru_cache
from itertools import product
from random import Random

from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard.frames import (
    RANK,
    Frame,
    Weight,
    count,
    hammer,
    throwing_order,
    zones_of,
)
from ...referee.sides import A, B, Pair, Side
from ..following import check_followed
from ..skill import FrameSkill, grade_of

_FRAMES = 2_000
_USUAL = 1  # the grade of the opponent
# For each grade: the chances of landing out, in the 1, 2 and 3, and as a hanger and a corner.
_LANDS = (
    (0.45, 0.44, 0.06, 0.04, 0.009, 0.001),
    (0.33, 0.44, 0.12, 0.09, 0.018, 0.002),
    (0.25, 0.38, 0.19, 0.15, 0.026, 0.004),
    (0.18, 0.27, 0.26, 0.24, 0.042, 0.008),
)
# A fourth zone is cut from the far end of the 1, and takes this much of its chance.
_NEW_ZONE = (0.06, 0.11, 0.14, 0.14)
_KNOCKS = (0.15, 0.35, 0.55, 0.75)  # the chance of taking off one weight, when trying to

_Table = list[tuple[float, Weight]]  # by how far along each is


@lru_cache(maxsize=64)
def level_skill(rules: ShuffleboardRules, level: str) -> FrameSkill:
    """As it shows against a regular."""
    check_followed(rules)
    grade, chance = grade_of(level), Random(0)
    shares = []
    for first in (B,) if rules.turns == "solo" else (B, A):
        seen = Counter(_frame(rules, (grade, _USUAL), first, chance) for _ in range(_FRAMES))
        shares.append(tuple(seen[points] / _FRAMES for points in range(max(seen) + 1)))
    return FrameSkill(shares[0], shares[-1])


def frame_results(
    rules: ShuffleboardRules, a: FrameSkill, b: FrameSkill, first: Side
) -> dict[Pair, float]:
    """The chance of each pair of points."""
    last = hammer(rules, first)
    ours, theirs = (
        {points: p for points, p in enumerate(skill.hammer if last is side else skill.first) if p}
        for side, skill in ((A, a), (B, b))
    )
    if rules.count == "all":
        return {(m, n): p * q for (m, p), (n, q) in product(ours.items(), theirs.items())}
    # Only one side can score, so two that are both used to scoring share the frames between them.
    results = {(n, 0): p for n, p in ours.items() if n} | {
        (0, n): p for n, p in theirs.items() if n
    }
    total = sum(results.values())
    return {pair: p / max(total, 1) for pair, p in results.items()} | {(0, 0): max(1 - total, 0)}


def _lands(rules: ShuffleboardRules, grade: int) -> tuple[float, ...]:
    if len(rules.zones) == 3:
        return _LANDS[grade]
    out, one, *nearer = _LANDS[grade]
    return out, one - _NEW_ZONE[grade], _NEW_ZONE[grade], *nearer


def _frame(rules: ShuffleboardRules, grades: tuple[int, int], first: Side, chance: Random) -> int:
    """A's points."""
    if rules.clear and chance.random() > (1 - (1 - _KNOCKS[grades[A]]) ** 2) ** (rules.clear / 2):
        return 0
    table: _Table = []
    zones = (None, *zones_of(rules))
    for side in throwing_order(rules, first):
        if rules.turns == "solo" and side is B:
            continue
        leading = rules.knock_offs and table and table[0][1].side is not side
        if leading and chance.random() < _KNOCKS[grades[side]]:
            del table[0]
        if zone := chance.choices(zones, _lands(rules, grades[side]))[0]:
            table.append((RANK[zone] + chance.random(), Weight(side, zone)))
            table.sort(reverse=True)
    return count(rules, Frame(tuple((weight,) for _, weight in table))).points[A]
