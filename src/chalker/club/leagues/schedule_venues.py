"""Who meets in which turn, so that every venue has the tables. The cheapest way is tried first."""

from collections import Counter
from random import Random

from ...referee.errors import listed
from .model import LeagueError
from .schedule_parts import Meeting, Puzzle
from .schedule_search import search
from .schedule_seats import Seating


class HardListError(LeagueError):
    """The list takes a thorough search, and the caller did not allow one."""


def meetings(puzzle: Puzzle, lot: Random, thorough: bool) -> list[Meeting]:
    _count_tables(puzzle)
    for in_step in (False, True):
        seating = Seating(puzzle, lot, in_step)
        if not (full := seating.settle()):
            return seating.meetings()
    if not thorough:
        raise HardListError(f"{_named(full)} is hard to fit")

    # It is far quicker to fit the shorter divisions round the longest than to start from nothing.
    rounds = max(one.rounds for one in puzzle.divisions)
    longest = tuple(one for one in puzzle.divisions if one.rounds == rounds)
    for _ in range(3 if longest != puzzle.divisions else 0):
        seating = Seating(puzzle._replace(divisions=longest), lot)
        if seating.settle():
            break
        found = search(puzzle, seating.meetings())
        if found and isinstance(found[0], Meeting):
            return found
    found = search(puzzle)
    if found is None:
        raise _refusal(puzzle, f"no list was found that fits the tables at {_named(full)}")
    if isinstance(found[0], str):
        raise _refusal(puzzle, f"no list can fit the tables at {_named(found)}")
    return found


def _refusal(puzzle: Puzzle, why: str) -> LeagueError:
    """More room takes a slot for each of a team's fixtures in a night."""
    slots = "a time slot" if puzzle.per_night == 1 else f"{puzzle.per_night} time slots"
    return LeagueError(f"{why}; add a table or {slots}, or move a team to another venue or night")


def _named(venues: list[str] | list[Meeting]) -> str:
    return listed(map(str, venues), "and")


def _count_tables(puzzle: Puzzle) -> None:
    """Refuses a venue with more home fixtures than the whole season has room for."""
    needed = Counter[str]()
    for division in puzzle.divisions:
        size = len(division.teams)
        sharing = Counter(puzzle.venue[team] for team in division.teams if team in puzzle.venue)
        for venue, teams in sharing.items():
            needed[venue] += teams * ((size - 1) * puzzle.legs // 2)
            if puzzle.legs % 2 and size % 2 == 0:  # half of the teams have the odd one at home
                needed[venue] += max(0, teams - size // 2)
    for venue, fixtures in needed.items():
        if fixtures > (room := puzzle.room[venue] * puzzle.turns):
            raise _refusal(
                puzzle,
                f"{venue} would host at least {fixtures} fixtures, and its tables have room for "
                f"{room} in the season",
            )
