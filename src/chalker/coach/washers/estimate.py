"""A washers player's skill from their record, leaning on their level while the record is short."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..skill import LEVELS, Chances, Level, Record, grade_of
from .skill import graded

HOLES = 3  # throws at a board with more or fewer say little about the usual one
THROW = "aim "
_GRADES = [step / 8 for step in range(-16, 37)]  # from well below a beginner to above an expert
_GRADE_DOUBT = 0.8  # how far a player usually is from their named level
_OWN_WAY = 60  # throws at a hole before they count as much as the grade does
_NINETY = 1.645


class Estimate(NamedTuple):
    """A player's chances, each between `low` and `high` nine times in ten."""

    grade: float
    level: Level
    chances: Chances
    low: Chances
    high: Chances
    throws: tuple[int, ...]


def throw_name(aim: int, lands: int | None) -> str:
    """Holes go by position, nearest first, so that house values share one record."""
    return f"{THROW}{aim} {'miss' if lands is None else lands}"


def washers_estimate(record: Record) -> Estimate:
    """Every throw tells of the player's grade, so a good record at the 5 also lifts the 1.
    Each aim's row is then a Dirichlet around the chances of that grade."""
    counts = dict(record.counts)
    seen = [
        [counts.get(throw_name(aim, lands), 0) for lands in (*range(HOLES), None)]
        for aim in range(HOLES)
    ]
    priors = [
        [[_OWN_WAY * chance for chance in (*row, 1 - sum(row))] for row in graded(grade).chances]
        for grade in _GRADES
    ]
    logs = [
        sum(map(_log_chance, prior, seen))
        - ((grade - grade_of(record.level)) / _GRADE_DOUBT) ** 2 / 2
        for grade, prior in zip(_GRADES, priors, strict=True)
    ]
    weights = [math.exp(log - max(logs)) for log in logs]
    weights = [weight / sum(weights) for weight in weights]

    def entry(aim: int, hole: int) -> tuple[float, float, float]:
        total = _OWN_WAY + sum(seen[aim])
        mean = square = 0.0
        for weight, prior in zip(weights, priors, strict=True):
            hits = prior[aim][hole] + seen[aim][hole]
            mean += weight * hits / total
            square += weight * hits * (hits + 1) / (total * (total + 1))
        return mean, *_interval(mean, square - mean**2)

    entries = [[entry(aim, hole) for hole in range(HOLES)] for aim in range(HOLES)]
    chances, low, high = (
        tuple(tuple(one[part] for one in row) for row in entries) for part in range(3)
    )
    grade = sum(weight * grade for weight, grade in zip(weights, _GRADES, strict=True))
    level = LEVELS[min(max(round(grade), 0), len(LEVELS) - 1)]
    return Estimate(grade, level, chances, low, high, tuple(map(sum, seen)))


def _log_chance(prior: Sequence[float], seen: Sequence[int]) -> float:
    """Of these counts under this Dirichlet, leaving out what is the same for every grade."""
    return sum(math.lgamma(a + n) - math.lgamma(a) for a, n in zip(prior, seen, strict=True))


def _interval(mean: float, variance: float) -> tuple[float, float]:
    """Normal in the arcsine of the root, which keeps a rare drop's range lopsided as it is."""
    angle, spread = math.asin(math.sqrt(mean)), math.sqrt(variance / (mean * (1 - mean))) / 2
    low, high = max(angle - _NINETY * spread, 0), min(angle + _NINETY * spread, math.pi / 2)
    return math.sin(low) ** 2, math.sin(high) ** 2
