"""How well someone plays, and the named levels for those of whom nothing is known."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, get_args

from ..referee.errors import SetupError, quoted, suggest

Level = Literal["beginner", "regular", "strong", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
USUAL_LEVEL: Final = "regular"
Chances = tuple[tuple[float, ...], ...]


class WashersSkill(NamedTuple):
    """`chances[aim][hole]` is that of a drop, with holes nearest first. The rest is a miss."""

    chances: Chances


class FrameSkill(NamedTuple):
    """The chance of 0, 1, 2... points in a frame, with the hammer and throwing first."""

    hammer: tuple[float, ...]
    first: tuple[float, ...]


Skill = WashersSkill | FrameSkill
Skills = tuple[tuple[Skill, ...], tuple[Skill, ...]]  # each player's, arranged as `game.players`


class Record(NamedTuple):
    """A player's named level, and the counts of what they have been seen to do."""

    level: str = USUAL_LEVEL
    counts: tuple[tuple[str, int], ...] = ()


def grade_of(level: str) -> int:
    """A level as a number: 0 for a beginner, up to 3 for an expert."""
    if level not in LEVELS:
        raise SetupError(f"no level {quoted(level)}; {suggest(level, LEVELS)}", key="level")
    return LEVELS.index(level)


def check_levels(levels: Iterable[str | None]) -> None:
    for level in filter(None, levels):
        grade_of(level)
