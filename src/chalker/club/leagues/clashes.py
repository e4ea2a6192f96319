"""What a fixture list shows once it is laid out: who cannot be where it says, and who rests."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..seasons.schedule import read_time
from .model import Fixture, League
from .schedule import slot_times


def clashes(league: League) -> dict[int, list[str]]:
    """In words, for each fixture that has any."""
    names = {team.id: team.name for team in league.teams}
    tables = {venue.name: venue.tables for venue in league.venues}
    by_team, by_venue = defaultdict(list), defaultdict(list)
    for one in _on(league):
        for team in one.teams:
            by_team[team, one.date or one.week].append(one)
        if one.venue:
            by_venue[one.venue, one.date or one.week].append(one)
    found = defaultdict(list)
    length = _length(league)
    for (team, _), night in by_team.items():
        for one in _crowded(night, 1, length):
            found[one.number].append(f"{names[team]} has another fixture at that time")
    for (venue, _), night in by_venue.items():
        room = tables.get(venue, 1)
        has = f"{room} tables" if room > 1 else "one table"
        for one in _crowded(night, room, length):
            found[one.number].append(f"{venue} has {has}, and more fixtures at that time")
    return dict(found)


def byes(league: League) -> dict[int, list[str]]:
    """By week, the teams with no fixture though their division plays."""
    division = {team.id: team.division for team in league.teams}
    busy: dict[int, set[str]] = defaultdict(set)
    for one in league.fixtures.values():
        busy[one.week].update(one.teams)
    found = {}
    for week, teams in busy.items():
        playing = {division[team] for team in teams}
        idle = (t for t in league.teams if t.division in playing and t.id not in teams)
        if resting := [team.id for team in idle if not team.left]:
            found[week] = resting
    return found


def _on(league: League) -> Iterable[Fixture]:
    """Those that need their teams and a table."""
    gone = {team.id for team in league.teams if team.left}
    due = (one for one in league.fixtures.values() if not one.postponed and not one.forfeits)
    return (one for one in due if gone.isdisjoint(one.teams))


def _minute(time: str) -> int:
    at = read_time(time)
    return at.hour * 60 + at.minute


def _length(league: League) -> int:
    """A fixture's minutes. The plan's own slots never overlap, however close they are."""
    starts = list(map(_minute, slot_times(league)))
    gaps = (later - earlier for earlier, later in pairwise(starts))
    return min((league.settings.minutes, *gaps))


def _crowded(night: list[Fixture], room: int, length: int) -> Iterator[Fixture]:
    if len(night) <= room:
        return
    starts = [(_minute(one.time or "0:00"), one) for one in night]
    found: dict[int, Fixture] = {}
    for now, slot in {(start, one.slot) for start, one in starts}:
        on = [
            one
            for start, one in starts
            if start <= now < start + length or (start, one.slot) == (now, slot)
        ]
        if len(on) > room:
            found |= {one.number: one for one in on}
    yield from found.values()
