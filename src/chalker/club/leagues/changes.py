"""Changing a fixture list that has been posted. Nothing moves but what is asked for."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from typing import TypedDict

from ...referee.errors import SetupError, quoted
from ...referee.names import name_key
from ..seasons.schedule import read_date, read_time
from .amending import is_begun
from .clashes import clashes
from .model import Fixture, League, LeagueError, Team
from .schedule import MOST_FIXTURES, first_night, grounds, nights, slot_times

_MOST_TO_FIT = 200


class Move(TypedDict, total=False):
    week: int
    date: str | None
    time: str | None
    venue: str | None
    postponed: bool
    swap: bool


def moved(league: League, fixture: Fixture, move: Move) -> Fixture:
    """A new date ends a postponement, and a swap takes the fixture to the new home team's venue."""
    was = fixture
    if move.get("swap"):
        fixture = _swapped(league, fixture)
    if "week" in move:
        fixture = fixture._replace(week=move["week"], date=_date_of(league, fixture, move["week"]))
    if "date" in move:
        day = read_date(text, "date") if (text := move["date"]) else None
        fixture = fixture._replace(date=day.isoformat() if day else None)
        if day and "week" not in move and fixture.date != was.date:
            fixture = fixture._replace(week=_week_of(league, fixture, day))
    if "time" in move:
        time = f"{read_time(text):%H:%M}" if (text := move["time"]) else None
        slot = sum(start <= (time or "") for start in slot_times(league))
        fixture = fixture._replace(time=time, slot=was.slot if time == was.time else slot or 1)
    if "venue" in move:
        fixture = fixture._replace(venue=_venue(league, move["venue"]))
    same_night = (fixture.date, fixture.week) == (was.date, was.week)
    postponed = move.get("postponed", was.postponed and same_night)
    if postponed and not was.postponed and was.state != "open":
        raise LeagueError("it has a result, so it cannot be postponed")
    return fixture._replace(postponed=postponed)


def _swapped(league: League, fixture: Fixture) -> Fixture:
    if is_begun(fixture):
        raise LeagueError("it has begun, so home and away cannot be swapped; clear its result")
    return fixture._replace(
        home=fixture.away,
        away=fixture.home,
        venue=league.team(fixture.away).venue or _shared(league, fixture),
        games=tuple(g._replace(players=(g.players[1], g.players[0])) for g in fixture.games),
        substitutes=(fixture.substitutes[1], fixture.substitutes[0]),
    )


def _shared(league: League, fixture: Fixture) -> str | None:
    names = [venue.name for venue in grounds(league, league.team(fixture.away))]
    return fixture.venue if fixture.venue in names else next(iter(names), None)


def _venue(league: League, name: str | None) -> str | None:
    known = {name_key(venue.name): venue.name for venue in league.venues}
    if name and name_key(name) not in known:
        raise SetupError(f"this league has no venue {quoted(name)}", key="venue")
    return known[name_key(name)] if name else None


def _dates(league: League, fixture: Fixture) -> list[date]:
    """Of the weeks from the first, on the night that its division plays."""
    own = first_night(league, league.team(fixture.home).division)
    if own is None:
        return []
    firsts = (first_night(league, name) for name in {team.division for team in league.teams})
    return nights(league, min(day for day in firsts if day and day.weekday() == own.weekday()))


def _date_of(league: League, fixture: Fixture, week: int) -> str | None:
    dates = _dates(league, fixture)
    return dates[week - 1].isoformat() if week <= len(dates) else None


def _week_of(league: League, fixture: Fixture, day: date) -> int:
    """The week whose night is nearest, or the one before a night off."""
    if not (dates := _dates(league, fixture)):
        return fixture.week
    return max(1, sum(night <= day + timedelta(3) for night in dates))


def added(league: League, home: str, away: str, move: Move) -> Fixture:
    """In the week after the last, unless `move` says when."""
    if home == away:
        raise SetupError("a team cannot play itself; choose two teams", key="away")
    for team in map(league.team, (home, away)):
        if team.left:
            raise LeagueError(f"{team.name} has dropped out")
    if len(league.fixtures) >= MOST_FIXTURES:
        raise LeagueError(f"a league has {MOST_FIXTURES:,} fixtures at most")
    others = league.fixtures.values()
    week = max((one.week for one in others), default=0) + 1
    leg = 1 + sum({home, away} == set(one.teams) for one in others)
    venue = next((venue.name for venue in grounds(league, league.team(home))), None)
    new = Fixture(max(league.fixtures, default=0) + 1, home, away, week, leg=leg, venue=venue)
    new = new._replace(date=_date_of(league, new, week), time=slot_times(league)[0])
    return moved(league, new, move)


def without(league: League, number: int) -> League:
    if is_begun(league.fixture(number)):
        raise LeagueError("it has begun, so it cannot be removed; clear its result first")
    return replace(league, fixtures={n: one for n, one in league.fixtures.items() if n != number})


def fitted_in(league: League, team: Team, today: date) -> list[Fixture]:
    """What a latecomer has yet to be given: a fixture a leg with each team in its division.

    Each goes in the first slot from today that suits both teams and the venue, so byes fill first.
    """
    if team.left:
        raise LeagueError(f"{team.name} has dropped out")
    rivals = [t for t in league.teams if t.division == team.division and t != team and not t.left]
    own = [one for one in league.fixtures.values() if team.id in one.teams and not one.place]
    met = Counter(id for one in own for id in one.teams)
    hosts = {id: one.home == team.id for one in own for id in one.teams}  # when they last met
    owed = {rival.id: league.plan.legs - met[rival.id] for rival in rivals}
    if sum(owed.values()) > _MOST_TO_FIT:
        raise LeagueError(f"{team.name} has too many fixtures to catch up; start a new season")
    start = 1 + max((one.week for one in league.fixtures.values() if is_begun(one)), default=0)
    number, new = max(league.fixtures, default=0), list[Fixture]()
    dates = _dates(league, Fixture(0, team.id, team.id, 0))
    first = first_night(league, team.division) or today
    start = max(start, 1 + sum(day < max(today, first) for day in dates))
    lead = 2 * sum(one.home == team.id for one in own) - len(own)  # of home over away
    for week in count(start):
        if not any(left > 0 for left in owed.values()):
            break
        day = dates[week - 1].isoformat() if week <= len(dates) else None
        night = [
            one
            for one in league.fixtures.values()
            if (one.date == day if day else one.week == week) and not one.postponed
        ]
        for slot, time in enumerate(slot_times(league), 1):
            for rival in sorted(owed, key=lambda id: -owed[id]):
                at_home = not hosts[rival] if rival in hosts else lead <= 0
                home, away = (team.id, rival) if at_home else (rival, team.id)
                leg = league.plan.legs - owed[rival] + 1
                one = Fixture(number + 1, home, away, week, slot, leg, day, time)
                if owed[rival] > 0 and (found := _with_room(league, one, night)):
                    night.append(found)
                    new.append(found)
                    number, lead = found.number, lead + (1 if at_home else -1)
                    owed[rival], hosts[rival] = owed[rival] - 1, at_home
    return new


def _with_room(league: League, new: Fixture, night: list[Fixture]) -> Fixture | None:
    """The fixture at a venue that has a table for it, if both teams are free that night."""
    gone = {team.id for team in league.teams if team.left}
    night = [one for one in night if gone.isdisjoint(one.teams)]
    if any(set(one.teams) == set(new.teams) for one in night):
        return None
    if any(sum(id in one.teams for one in night) >= league.plan.per_night for id in new.teams):
        return None
    venues: list[str | None] = [venue.name for venue in grounds(league, league.team(new.home))]
    for venue in venues or [None]:
        there = new._replace(venue=venue)
        tried = replace(league, fixtures={one.number: one for one in (*night, there)})
        if there.number not in clashes(tried):
            return there
    return None
