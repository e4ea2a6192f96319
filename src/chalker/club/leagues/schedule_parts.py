"""What a fixture list is worked out on. A turn is one fixture's time for each team in a night."""

from collections.abc import Mapping
from typing import NamedTuple


class Meeting(NamedTuple):
    turn: int
    leg: int
    home: str
    away: str


class Division(NamedTuple):
    teams: tuple[str, ...]
    start: int = 0  # its first turn

    @property
    def rounds(self) -> int:
        """In one leg. With an odd number of teams, each has a bye."""
        return len(self.teams) - 1 + len(self.teams) % 2


class Puzzle(NamedTuple):
    """The divisions that play on one night of the week."""

    divisions: tuple[Division, ...]
    legs: int
    per_night: int
    venue: Mapping[str, str]  # of each team that has one
    room: Mapping[str, int]  # how many fixtures each venue can host in a turn

    def turn(self, division: Division, leg: int, round: int) -> int:
        """With no pause, but that a night holds at most a leg, so nobody meets twice in it."""
        return division.start + leg * max(division.rounds, self.per_night) + round

    def end(self, division: Division) -> int:
        """The turn after the last night that the division needs."""
        last = self.turn(division, self.legs - 1, division.rounds - 1)
        return (last // self.per_night + 1) * self.per_night

    @property
    def turns(self) -> int:
        return max(map(self.end, self.divisions))
