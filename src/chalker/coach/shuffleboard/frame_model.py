"""What a shuffleboard player of each level scores in a frame, under any rules.

These are assumptions, to stand in until a player's own frames are known: weights land by zone,
some knock off the other side's best, and the referee counts what is left.
"""

from collections import Counter
from functools import lru_cache
from random import Random

from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard.frames import RANK, Frame, Weight, Zone, count, throwing_order
from ...referee.sides import A, B, Side

_FRAMES = 2_000
_USUAL = 1  # the grade of the opponent
_ZONES = (None, *Zone)
# For each grade: the chances of landing out, in the 1, 2 and 3, and as a hanger and a corner.
_LANDS = (
    (0.45, 0.44, 0.06, 0.04, 0.009, 0.001),
    (0.33, 0.44, 0.12, 0.09, 0.018, 0.002),
    (0.25, 0.38, 0.19, 0.15, 0.026, 0.004),
    (0.18, 0.27, 0.26, 0.24, 0.042, 0.008),
)
_KNOCKS = (0.15, 0.35, 0.55, 0.75)  # the chance of taking off one weight, when trying to

_Table = list[tuple[float, Weight]]  # by how far along each is


@lru_cache(maxsize=64)
def usual_points(rules: ShuffleboardRules, grade: int) -> tuple[tuple[float, ...], ...]:
    """The chance of each number of points against a regular: with the hammer, and without."""
    chance = Random(0)
    shares = []
    for first in (B,) if rules.turns == "solo" else (B, A):
        seen = Counter(_frame(rules, (grade, _USUAL), first, chance) for _ in range(_FRAMES))
        shares.append(tuple(seen[points] / _FRAMES for points in range(max(seen) + 1)))
    return shares[0], shares[-1]


def _frame(rules: ShuffleboardRules, grades: tuple[int, int], first: Side, chance: Random) -> int:
    """A's points."""
    if rules.clear and chance.random() > (1 - (1 - _KNOCKS[grades[A]]) ** 2) ** (rules.clear / 2):
        return 0
    table: _Table = []
    for side in _order(rules, first):
        leading = table and table[0][1].side is not side
        if leading and chance.random() < _KNOCKS[grades[side]]:
            del table[0]
        if zone := chance.choices(_ZONES, _LANDS[grades[side]])[0]:
            table.append((RANK[zone] + chance.random(), Weight(side, zone)))
            table.sort(reverse=True)
    return count(rules, Frame(tuple((weight,) for _, weight in table))).points[A]


def _order(rules: ShuffleboardRules, first: Side) -> list[Side]:
    return [side for side in throwing_order(rules, first) if rules.turns != "solo" or side is A]
