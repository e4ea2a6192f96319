"""A player's skill from their record, leaning on their level while the record is short."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..referee.rules import Rules, ShuffleboardRules, WashersRules
from .evidence import FRAME, HOLES, THROW, frame_prefix, frames_in, throw_name
from .skill import (
    LEVELS,
    USUAL_LEVEL,
    FrameSkill,
    Skill,
    WashersSkill,
    grade_of,
    graded,
    level_skill,
)

_GRADES = [step / 8 for step in range(-16, 37)]  # from well below a beginner to above an expert
_GRADE_DOUBT = 0.8  # how far a player usually is from their named level
_OWN_WAY = 60  # throws at a hole before they count as much as the grade does
_OWN_FRAMES = 30  # likewise, frames against the level
_NINETY = 1.645

Table = tuple[tuple[float, ...], ...]


class Record(NamedTuple):
    """A player's named level, and the counts of what they have been seen to do."""

    level: str = USUAL_LEVEL
    counts: tuple[tuple[str, int], ...] = ()


class Estimate(NamedTuple):
    """A washers table, each entry between `low` and `high` nine times in ten."""

    grade: float
    level: str
    table: Table
    low: Table
    high: Table
    throws: tuple[int, ...]


def make_record(level: str, counts: Mapping[str, int]) -> Record:
    kept = (item for item in counts.items() if item[1] and item[0].startswith((THROW, FRAME)))
    return Record(level, tuple(sorted(kept)))


def bearing_on(rules: Rules, record: Record) -> Record:
    """The part of a record that tells of skill under these rules."""
    prefixes = (
        (THROW,)
        if isinstance(rules, WashersRules)
        else (frame_prefix(rules, True), frame_prefix(rules, False))
    )
    return record._replace(counts=tuple(n for n in record.counts if n[0].startswith(prefixes)))


def skill_of(rules: Rules, record: Record) -> Skill:
    if not bearing_on(rules, record).counts:
        return level_skill(rules, record.level)
    if isinstance(rules, ShuffleboardRules):
        return _frame_skill(rules, record)
    estimate = washers_estimate(record)
    holes = len(rules.holes)
    return WashersSkill(estimate.table) if holes == HOLES else graded(estimate.grade, holes)


def washers_estimate(record: Record) -> Estimate:
    """Every throw tells of the player's grade, so a good record at the 5 also lifts the 1.
    Each aim's row is then a Dirichlet around the table of that grade."""
    counts = dict(record.counts)
    seen = [
        [counts.get(throw_name(aim, lands), 0) for lands in (*range(HOLES), None)]
        for aim in range(HOLES)
    ]
    priors = [
        [[_OWN_WAY * chance for chance in (*row, 1 - sum(row))] for row in graded(grade).table]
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
    table, low, high = (
        tuple(tuple(one[part] for one in row) for row in entries) for part in range(3)
    )
    grade = sum(weight * grade for weight, grade in zip(weights, _GRADES, strict=True))
    level = LEVELS[min(max(round(grade), 0), len(LEVELS) - 1)]
    return Estimate(grade, level, table, low, high, tuple(map(sum, seen)))


def _log_chance(prior: Sequence[float], seen: Sequence[int]) -> float:
    """Of these counts under this Dirichlet, leaving out what is the same for every grade."""
    return sum(math.lgamma(a + n) - math.lgamma(a) for a, n in zip(prior, seen, strict=True))


def _interval(mean: float, variance: float) -> tuple[float, float]:
    """Normal in the arcsine of the root, which keeps a rare drop's range lopsided as it is."""
    angle, spread = math.asin(math.sqrt(mean)), math.sqrt(variance / (mean * (1 - mean))) / 2
    low, high = max(angle - _NINETY * spread, 0), min(angle + _NINETY * spread, math.pi / 2)
    return math.sin(low) ** 2, math.sin(high) ** 2


def _frame_skill(rules: ShuffleboardRules, record: Record) -> FrameSkill:
    def shrunk(usual: Sequence[float], hammer: bool) -> tuple[float, ...]:
        seen = frames_in(dict(record.counts), frame_prefix(rules, hammer))
        expected = dict(enumerate(usual))
        total = _OWN_FRAMES + sum(seen.values())
        return tuple(
            (_OWN_FRAMES * expected.get(points, 0) + seen.get(points, 0)) / total
            for points in range(max(*expected, *seen, 0) + 1)
        )

    usual = level_skill(rules, record.level)
    assert isinstance(usual, FrameSkill)
    return FrameSkill(shrunk(usual.hammer, True), shrunk(usual.first, False))
