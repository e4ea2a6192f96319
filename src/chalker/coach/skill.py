"""How well someone plays, and the named levels for those of whom nothing is known."""

import math
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from ..referee.errors import SetupError, quoted, suggest
from ..referee.rules import Rules, WashersRules
from ..referee.washers.throws import MISS
from .shuffleboard.frame_model import usual_points

LEVELS: Final = ("beginner", "regular", "strong", "expert")
USUAL_LEVEL: Final = "regular"
AWAY: Final = "away"  # the aim of a washer that is not meant to score


class WashersSkill(NamedTuple):
    """`table[aim][hole]` is the chance of a drop, with holes nearest first. The rest is a miss."""

    table: tuple[tuple[float, ...], ...]


class FrameSkill(NamedTuple):
    """The chance of 0, 1, 2... points in a frame, with the hammer and throwing first."""

    hammer: tuple[float, ...]
    first: tuple[float, ...]


Skill = WashersSkill | FrameSkill
Skills = tuple[tuple[Skill, ...], tuple[Skill, ...]]  # each player's, arranged as `game.players`

_TABLES = (
    ((0.18, 0.04, 0.01), (0.07, 0.12, 0.03), (0.03, 0.05, 0.08)),
    ((0.40, 0.05, 0.01), (0.08, 0.30, 0.05), (0.02, 0.07, 0.22)),
    ((0.55, 0.05, 0.01), (0.07, 0.45, 0.05), (0.02, 0.07, 0.36)),
    ((0.72, 0.04, 0.01), (0.05, 0.62, 0.04), (0.01, 0.06, 0.53)),
)


def grade_of(level: str) -> int:
    """A level as a number: 0 for a beginner, up to 3 for an expert."""
    if level not in LEVELS:
        raise SetupError(f"no level {quoted(level)}; {suggest(level, LEVELS)}", key="level")
    return LEVELS.index(level)


def check_levels(levels: Iterable[str | None]) -> None:
    for level in filter(None, levels):
        grade_of(level)


def level_skill(rules: Rules, level: str) -> Skill:
    if isinstance(rules, WashersRules):
        return graded(grade_of(level), len(rules.holes))
    return FrameSkill(*usual_points(rules, grade_of(level)))


def graded(grade: float, holes: int = 3) -> WashersSkill:
    """The table at any grade, between the levels or beyond them, for a board with any holes."""
    lower = min(max(math.floor(grade), 0), len(_TABLES) - 2)
    rows = zip(_TABLES[lower], _TABLES[lower + 1], strict=True)
    table = tuple(_between(worse, better, grade - lower) for worse, better in rows)
    return WashersSkill(table if holes == len(table) else _stretched(table, holes))


def landing(skill: WashersSkill, holes: Sequence[int], aim: int | None, luck: float) -> int:
    """The hole that a throw drops into, or a miss. `luck` is a number drawn from 0 to 1."""
    for hole, chance in zip(holes, skill.table[holes.index(aim)], strict=True) if aim else ():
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


def _stretched(table: tuple[tuple[float, ...], ...], holes: int) -> tuple[tuple[float, ...], ...]:
    """The nearest and farthest holes are as hard as ever, and a stray finds a neighbour."""
    near, (short, _, long), far = table[0][0], table[1], table[2][2]
    return tuple(
        tuple(
            {-1: short, 0: near + (far - near) * aim / max(holes - 1, 1), 1: long}.get(
                hole - aim, 0
            )
            for hole in range(holes)
        )
        for aim in range(holes)
    )
