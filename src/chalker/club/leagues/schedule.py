"""A league's whole fixture list, from its teams, its venues and its plan."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import groupby
from random import Random

from ...referee.errors import SetupError, listed
from ..seasons.schedule import MOST_NIGHTS, read_date, read_time, weekly
from .model import Fixture, League, LeagueError, Team, Venue
from .schedule_parts import Division, Meeting, Puzzle
from .schedule_venues import meetings

MOST_FIXTURES = 20_000


def planned(league: League, thorough: bool = True) -> League:
    """The league with a new list in place of any that it had."""
    divisions = _divisions(league)
    by_night = defaultdict(list)
    for name in divisions:
        first = first_night(league, name)
        by_night[first and first.weekday()].append(name)
    _check_skips(league, [first_night(league, name) for name in divisions])
    lot = Random(league.plan.seed)
    made = [
        fixture
        for names in by_night.values()
        for fixture in _one_night(league, {name: divisions[name] for name in names}, lot, thorough)
    ]
    order = {team: n for n, teams in enumerate(divisions.values()) for team in teams}
    made.sort(key=lambda one: (one.week, one.date or "", one.slot, order[one.home]))
    return replace(league, fixtures={n: one._replace(number=n) for n, one in enumerate(made, 1)})


def first_night(league: League, division: str | None) -> date | None:
    first = league.plan.firsts.get(division or "") or league.plan.first
    return read_date(first, "first") if first else None


def nights(league: League, first: date) -> list[date]:
    """Every date that a season from then could use."""
    skip = [read_date(day, "skip") for day in league.plan.skip]
    return weekly(first, MOST_NIGHTS, [day for day in skip if _falls_on(day, first)])


def slot_times(league: League) -> list[str]:
    """A slot that the plan gives no time follows straight on from the one before."""
    times = sorted(f"{read_time(one):%H:%M}" for one in league.plan.times) or ["19:00"]
    while len(times) < league.plan.per_night:
        last = datetime.combine(date.min, read_time(times[-1]))
        then = last + timedelta(minutes=league.settings.minutes)
        times.append(f"{then:%H:%M}" if then.date() == last.date() else "23:59")
    return times


def grounds(league: League, team: Team) -> list[Venue]:
    """Where its home fixtures can be. A team with no venue uses those that are nobody's."""
    if team.venue:
        return [next((v for v in league.venues if v.name == team.venue), Venue(team.venue))]
    homes = {one.venue for one in league.teams}
    return [venue for venue in league.venues if venue.name not in homes]


def _falls_on(day: date, first: date | None) -> bool:
    return first is not None and day >= first and day.weekday() == first.weekday()


def _check_skips(league: League, firsts: list[date | None]) -> None:
    starts = sorted({first for first in firsts if first})
    for day in (read_date(text, "skip") for text in league.plan.skip):
        if not starts:
            raise SetupError("a week can be skipped only if the first has a date", key="first")
        if not any(_falls_on(day, first) for first in starts):
            played = listed((f"a {first:%A} from {first} on" for first in starts), "or")
            raise SetupError(f"{day} cannot be skipped, as it is not {played}", key="skip")


def _divisions(league: League) -> dict[str | None, tuple[str, ...]]:
    found: dict[str | None, list[Team]] = defaultdict(list)
    for team in league.teams:
        if not team.left:
            found[team.division].append(team)
    if sum(map(len, found.values())) < 2:
        raise LeagueError("a fixture list needs at least two teams")
    for name, teams in found.items():
        if len(teams) < 2:
            alone = f"is alone in division {name}" if name else "is the only team with no division"
            raise LeagueError(f"{teams[0].name} {alone}, so it has nobody to play")
    total = league.plan.legs * sum(len(teams) * (len(teams) - 1) // 2 for teams in found.values())
    if total > MOST_FIXTURES:
        raise LeagueError(
            f"that is {total:,} fixtures, and {MOST_FIXTURES:,} is the most; "
            "use more divisions or fewer legs"
        )
    return {name: tuple(team.id for team in teams) for name, teams in found.items()}


def _one_night(
    league: League, divisions: dict[str | None, tuple[str, ...]], lot: Random, thorough: bool
) -> Iterator[Fixture]:
    """The fixtures of divisions that play on the same day of the week, and so share tables."""
    plan, times = league.plan, slot_times(league)
    firsts = {name: first for name in divisions if (first := first_night(league, name))}
    dates = nights(league, min(firsts.values())) if firsts else []
    late = {name: sum(day < first for day in dates) for name, first in firsts.items()}
    at = {team.id: found for team in league.teams if (found := grounds(league, team))}
    venue = {team: " and ".join(one.name for one in found) for team, found in at.items()}
    # Each turn of a night has its own slots, and the earlier turns have any that are over.
    fewest, over = divmod(len(times), plan.per_night)
    puzzle = Puzzle(
        tuple(Division(teams, late.get(n, 0) * plan.per_night) for n, teams in divisions.items()),
        plan.legs,
        plan.per_night,
        venue,
        {venue[team]: fewest * sum(one.tables for one in found) for team, found in at.items()},
    )
    if dates and (weeks := puzzle.turns // plan.per_night) > len(dates):
        raise LeagueError(f"that takes {weeks} weeks, and {len(dates)} is the most; use fewer legs")

    def place(meeting: Meeting) -> tuple[int, str]:
        return meeting.turn, venue.get(meeting.home, "")

    early = Counter[str]()  # how much each team has had of the earlier slots
    for (turn, _), group in groupby(sorted(meetings(puzzle, lot, thorough), key=place), place):
        week, part = divmod(turn, plan.per_night)
        slots, before = fewest + (part < over), part * fewest + min(part, over)
        here = sorted(group, key=lambda one: early[one.home] + early[one.away])
        # The slots fill evenly, and those who have been playing late go first.
        spread = sorted(divmod(n, slots)[::-1] for n in range(len(here)))
        for one, (slot, table) in zip(here, spread, strict=True):
            early.update(dict.fromkeys((one.home, one.away), slots - 1 - 2 * slot))
            tables = [v.name for v in at.get(one.home, ()) for _ in range(v.tables)]
            yield Fixture(
                0,
                one.home,
                one.away,
                week + 1,
                before + slot + 1,
                one.leg + 1,
                dates[week].isoformat() if dates else None,
                times[before + slot],
                tables[table] if tables else None,
            )
