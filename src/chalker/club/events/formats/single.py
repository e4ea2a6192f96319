"""One defeat and you are out."""

from collections.abc import Sequence

from ..model import Match, Slot, loser_of, winner_of
from ..settings import Settings
from .knockout import Bracket, Knockout


class Single(Knockout):
    name, title = "single", "Single elimination"
    takes = ("third_place", "final")

    def bracket(self, settings: Settings, slots: Sequence[Slot], first_number: int) -> list[Match]:
        bracket, round = Bracket(first_number), 1
        last: list[Match] = []
        while len(slots) > 2:
            last = bracket.add("winners", round, slots)
            slots, round = [winner_of(match) for match in last], round + 1
        if settings.third_place and last:
            bracket.add("third", round, [loser_of(match) for match in last])
        bracket.add("final", round, slots)
        return bracket.matches
