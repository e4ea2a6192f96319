"""A game of table shuffleboard."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Self, cast

from ..calls import Call
from ..game import Game
from ..hints import Hint, lead_hint
from ..notation import read_frame
from ..rules import ShuffleboardRules
from ..setup import Setup
from ..sides import Side
from . import frames
from .calls import first_call, frame_calls
from .frames import Count, Frame, Ruled, Settlement


@lru_cache(maxsize=1024)
def _counted(rules: ShuffleboardRules, play: str) -> Count:
    """The same few frames come up again and again."""
    return frames.count(rules, read_frame(play, len(rules.zones)))


class ShuffleboardGame(Game):
    """A game of table shuffleboard.

    >>> new_game("knock-off").play("B2").hammer
    <Side.A: 'A'>
    """

    __slots__ = ("_count", "_opener", "_rules")
    _rules: ShuffleboardRules
    _opener: Side
    _count: Count  # of the last frame

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._rules = cast(ShuffleboardRules, setup.rules)
        self._opener = setup.first
        self._count = Count((), (), (0, 0))

    @property
    def rules(self) -> ShuffleboardRules:
        return self._rules

    def play(self, play: str) -> Self:
        """The game after one frame, given from the far end back.

        >>> new_game("knock-off").play("AH A2 B1").score
        (6, 0)
        """
        game = self._follow(read_frame(play, len(self._rules.zones)))
        rules = game._rules = self._rules
        game._count = _counted(rules, play)
        points = game._count.points
        score, game._opener, outcome = frames.settle(
            rules, self.score, self._opener, points, self.round_number
        )
        game._close_round(self._opener, points, score, outcome)
        return game

    @property
    def next(self) -> Side | None:
        return None if self._outcome else self._opener

    @property
    def hammer(self) -> Side | None:
        """The side with the last weight of this frame. A solo game has no hammer."""
        return None if self._outcome else frames.hammer(self._rules, self._opener)

    def _hint(self, side: Side) -> Hint:
        if self._rules.rounds:
            return lead_hint(self.score[side], self.score[side.other], self._rules.win_by)
        return Hint("points", frames.needs(self._rules, self.score, side))

    def _calls(self, before: Self) -> Iterator[Call]:
        rules, frame, count = self._rules, cast(Frame, self._play), self._count
        settled = Settlement(self.score, self._opener, self._outcome)
        yield from frame_calls(rules, before.throwers, before.round_number, frame, count, settled)
        if not self._outcome:
            yield first_call(rules, before.throwers, self.throwers, count.points, self._opener)


def last_weights(game: ShuffleboardGame) -> tuple[Ruled, ...]:
    """The last frame's weights from the far end back, as they were ruled."""
    return game._count.weights
