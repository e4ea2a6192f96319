"""The quick way to a fixture list: a standard round robin, with the teams seated to suit venues.

Its seats come in pairs of which one is at home just when the other is away. That is enough for
any venues that can be shared at all among divisions of one size.
"""

from collections import defaultdict
from itertools import combinations
from random import Random

from .schedule_parts import Division, Meeting, Puzzle

_SWAPS = 600  # to weigh for each team, before giving up
_NOISE = 0.03


def _one_leg(teams: int, in_step: bool) -> list[tuple[int, int, int]]:
    """(round, home seat, away seat). This is de Werra's schedule, which has the fewest breaks."""
    rounds = teams - 1 + teams % 2
    found = []
    for a, b in combinations(range(rounds), 2):
        round = (a + b) * (rounds + 1) // 2 % rounds
        found.append((round, a, b) if (round - a) % rounds % 2 else (round, b, a))
    for seat in range(rounds if teams > rounds else 0):
        # Turning the last three about spares everyone three in a row where two legs join,
        # but then a shorter division's seats would have no opposites in a longer one.
        at_home = seat % 2 != (not in_step and rounds > 3 and seat >= rounds - 3)
        found.append((seat, seat, rounds) if at_home else (seat, rounds, seat))
    return found


def _by_seat(puzzle: Puzzle, division: Division, in_step: bool) -> list[tuple[int, int, int, int]]:
    once = _one_leg(len(division.teams), in_step)
    # An odd division has a seat with no opposite. Two such pair off if one is played in reverse.
    odd = sorted((one for one in puzzle.divisions if len(one.teams) % 2), key=lambda d: d.rounds)
    if division in odd[1::2]:
        once = [(round, b, a) for round, a, b in once]
    pace = max(puzzle.divisions, key=lambda one: one.rounds)._replace(start=division.start)
    if not in_step or puzzle.end(pace) > puzzle.turns:
        pace = division
    return [
        (puzzle.turn(pace, leg, round), leg, *((b, a) if leg % 2 else (a, b)))
        for leg in range(puzzle.legs)
        for round, a, b in once
    ]


class Seating:
    """If the divisions are `in_step`, the shorter ones wait to begin each leg with the longest."""

    def __init__(self, puzzle: Puzzle, lot: Random, in_step: bool = False) -> None:
        self.puzzle, self.lot = puzzle, lot
        self.lists = {
            division: _by_seat(puzzle, division, in_step) for division in puzzle.divisions
        }
        self.seat: dict[str, int] = {}
        self.homes: dict[str, int] = {}  # a bit for each turn in which the team is at home
        self.rivals = {team: one.teams for one in puzzle.divisions for team in one.teams}
        for division, meetings in self.lists.items():
            seated = lot.sample(division.teams, len(division.teams))
            self.seat |= {team: seat for seat, team in enumerate(seated)}
            self.homes |= dict.fromkeys(seated, 0)
            for turn, _, home, _ in meetings:
                self.homes[seated[home]] |= 1 << turn
        sharing = defaultdict(list)
        for team in self.rivals:
            if team in puzzle.venue:
                sharing[puzzle.venue[team]].append(team)
        self.sharing = {v: teams for v, teams in sharing.items() if len(teams) > puzzle.room[v]}
        self.over = {venue: self._over(venue) for venue in self.sharing}

    def settle(self) -> list[str]:
        """Swaps seats until every venue has room. Returns the venues that are still too full."""
        left = _SWAPS * min(len(self.seat), 200)
        while (full := [venue for venue, over in self.over.items() if over]) and left > 0:
            team = self.lot.choice(self.sharing[self.lot.choice(full)])
            others = [other for other in self.rivals[team] if other != team]
            left -= len(others)
            self.lot.shuffle(others)
            gains = {other: self._gain(team, other) for other in others}
            best = max(others, key=gains.__getitem__)
            if self.lot.random() < _NOISE:
                self.over |= self._swap(team, others[0])
            elif gains[best] >= 0:
                self.over |= self._swap(team, best)
        return full

    def meetings(self) -> list[Meeting]:
        found = []
        for division, meetings in self.lists.items():
            seated = sorted(division.teams, key=self.seat.__getitem__)
            found += [Meeting(turn, leg, seated[a], seated[b]) for turn, leg, a, b in meetings]
        return found

    def _gain(self, a: str, b: str) -> int:
        homes = self.homes
        homes[a], homes[b] = homes[b], homes[a]
        gain = sum(self.over[venue] - self._over(venue) for venue in self._venues(a, b))
        homes[a], homes[b] = homes[b], homes[a]
        return gain

    def _swap(self, a: str, b: str) -> dict[str, int]:
        for each in (self.seat, self.homes):
            each[a], each[b] = each[b], each[a]
        return {venue: self._over(venue) for venue in self._venues(a, b)}

    def _venues(self, *teams: str) -> set[str]:
        return {v for team in teams if (v := self.puzzle.venue.get(team)) in self.sharing}

    def _over(self, venue: str) -> int:
        """How many of its fixtures have no table."""
        tables, over = [0] * self.puzzle.room[venue], 0
        for team in self.sharing[venue]:
            waiting = self.homes[team]
            for n, taken in enumerate(tables):
                tables[n], waiting = taken | waiting, taken & waiting
            over += waiting.bit_count()
        return over
