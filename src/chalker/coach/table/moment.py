"""A game as the side due finds it, or as someone has set it out for the coach."""

from collections.abc import Sequence
from typing import NamedTuple

from ...referee.frame_in_play import InPlay, set_out, turns_left
from ...referee.shuffleboard import Measured
from ...referee.sides import Pair, Side
from ..skill import grade_of
from .surface import Surface


class Moment(NamedTuple):
    surface: Surface
    levels: tuple[str, str]
    score: Pair
    play: InPlay

    @property
    def side(self) -> Side:
        return turns_left(self.surface.rules, self.play)[0].side


def moment_of(
    surface: Surface,
    weights: Sequence[Measured],
    side: Side,
    to_come: int | None,
    level: str,
    score: Pair,
) -> Moment:
    """Both sides are of one level."""
    grade_of(level)
    return Moment(surface, (level, level), score, set_out(surface.rules, weights, side, to_come))
