"""A game as the side due finds it, or as someone has set it out for the coach."""

from collections.abc import Sequence
from typing import NamedTuple

from ...referee import limits
from ...referee.errors import SetupError
from ...referee.game import Game
from ...referee.notation import read_frame
from ...referee.outcome import reached
from ...referee.shuffleboard.frame_in_play import InPlay, set_out, turns_left
from ...referee.shuffleboard.frames import Measured
from ...referee.sides import SIDES, Names, Pair, Side
from ..errors import not_modelled
from ..skill import grade_of
from .surface import Surface

FrameSoFar = tuple[int, str, str]  # an `InPlay` as it is stored, with its weights as on a sheet


class Moment(NamedTuple):
    surface: Surface
    levels: tuple[str, str]
    score: Pair
    play: InPlay
    number: int = 1  # of the frame

    @property
    def side(self) -> Side:
        return turns_left(self.surface.rules, self.play)[0].side


def in_play(game: Game, frame: FrameSoFar) -> InPlay:
    thrown, table, kept = frame
    return InPlay(game.next or game.first, thrown, read_frame(table).measured, read_frame(kept))


def moment_of(
    surface: Surface,
    weights: Sequence[Measured],
    side: Side,
    to_come: int | None,
    level: str,
    score: Pair,
    names: Names = SIDES,
) -> Moment:
    """Both sides are of one level. `names` are for a refusal."""
    grade_of(level)
    rules = surface.rules
    if rules.rounds:
        why = "the best shot depends on which frame it is, and a position does not say"
        raise not_modelled("rounds", str(rules.rounds), why)
    if (lowest := min(score)) < -limits.SCORE:
        raise SetupError(f"a score cannot be {lowest}; use -{limits.SCORE} or more", key="score")
    # Unlike a start, it may be past the target while nobody has the lead to win by.
    if reached(score, rules.target, rules.win_by):
        raise SetupError(
            f"at {score[0]}-{score[1]} a game to {rules.target} is over; use a lower score",
            key="score",
        )
    return Moment(surface, (level, level), score, set_out(rules, weights, side, to_come, names))
