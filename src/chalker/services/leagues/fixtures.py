"""The secretary makes the fixture list and changes it."""

from dataclasses import replace
from datetime import datetime
from typing import TypedDict
from zoneinfo import ZoneInfo

from ...club.leagues import changes, clashes, schedule, table
from ...club.leagues.amending import is_begun
from ...club.leagues.changes import Move
from ...club.leagues.model import Fixture, League, LeagueError, Leaving, Team
from ...host import stamps
from ...referee.errors import listed
from ...store.database import Database, Transaction
from ..refusals import NotFoundError
from . import games, loading
from .loading import Stored


class FixtureClash(TypedDict):
    fixture: int
    why: list[str]


class FixtureChanged(TypedDict):
    number: int
    clashes: list[str]


class TeamEffects(TypedDict):
    """In words, what each choice would do to the list and the table."""

    join: list[str]
    void: list[str]
    forfeit: list[str]


def make(tx: Transaction, key: str | None, id: str, seed: int | None = None) -> Stored:
    return keep(tx, key, id, draft(tx, key, id, seed, thorough=True))


def draft(
    tx: Transaction, key: str | None, id: str, seed: int | None, thorough: bool = False
) -> League:
    return schedule.planned(_to_plan(tx, key, id, seed), thorough)


def hard_draft(database: Database, key: str | None, id: str, seed: int | None) -> League:
    """A job, since the solver holds up the process that it runs in."""
    with database.read() as tx:
        league = _to_plan(tx, key, id, seed)
    return schedule.planned(league)


def _to_plan(tx: Transaction, key: str | None, id: str, seed: int | None) -> League:
    league = loading.for_secretary(tx, key, id).league
    if league.playoffs or any(map(is_begun, league.fixtures.values())):
        raise LeagueError("the season has begun, so change its fixtures one by one")
    return league if seed is None else replace(league, plan=replace(league.plan, seed=seed))


def keep(tx: Transaction, key: str | None, id: str, drafted: League) -> Stored:
    league = _to_plan(tx, key, id, drafted.plan.seed)
    if replace(league, fixtures=drafted.fixtures) != drafted:
        raise LeagueError("the league changed while its fixtures were being made; try again")
    return games.commit(tx, loading.load(tx, id), drafted, "Put it in the fixture list")


def every_clash(tx: Transaction, id: str) -> list[FixtureClash]:
    found = clashes.clashes(loading.load(tx, id).league)
    return [{"fixture": number, "why": why} for number, why in sorted(found.items())]


def move(tx: Transaction, key: str | None, id: str, number: int, asked: Move) -> FixtureChanged:
    stored = loading.for_secretary(tx, key, id)
    was = _fixture(stored.league, number)
    now = changes.moved(stored.league, was, asked)
    return _save(tx, stored, now, _what(was, now))


def add(
    tx: Transaction, key: str | None, id: str, home: str, away: str, asked: Move
) -> FixtureChanged:
    stored = loading.for_secretary(tx, key, id)
    return _save(tx, stored, changes.added(stored.league, home, away, asked), "Added it")


def remove(tx: Transaction, key: str | None, id: str, number: int) -> None:
    stored = loading.for_secretary(tx, key, id)
    games.commit(tx, stored, changes.without(stored.league, _fixture(stored.league, number).number))


def join(tx: Transaction, key: str | None, id: str, team: str) -> None:
    stored = loading.for_secretary(tx, key, id)
    league, late = stored.league, _team(stored.league, team)
    new = _fitted(league, late)
    games.commit(tx, stored, league.with_fixtures(*new), f"Added it when {late.name} joined")


def leave(tx: Transaction, key: str | None, id: str, team: str, how: Leaving | None) -> None:
    """No fixture is touched, so None brings the team back as it was."""
    stored = loading.for_secretary(tx, key, id)
    games.commit(tx, stored, stored.league.with_team(_team(stored.league, team)._replace(left=how)))


def effects(tx: Transaction, key: str | None, id: str, team: str) -> TeamEffects:
    league = loading.for_secretary(tx, key, id).league
    one = _team(league, team)
    playing = league.with_team(one._replace(left=None))
    own = [result for result in table.results_of(playing) if team in result.fixture.teams]
    played = sum(result.counts for result in own)
    rest = sum(result.status == "open" and not result.counts for result in own)
    return {
        "join": [] if one.left else _joining(league, one),
        "void": [
            f"Its fixtures are struck out: {played} played and {rest} to come.",
            *_table_changes(league, league.with_team(one._replace(left="void"))),
        ],
        "forfeit": [
            f"Of its fixtures, {played} played will stand, and {rest} to come are forfeited.",
            *_table_changes(league, league.with_team(one._replace(left="forfeit"))),
        ],
    }


def _fitted(league: League, team: Team) -> list[Fixture]:
    now = datetime.fromtimestamp(stamps.millis() / 1000, ZoneInfo(league.settings.zone))
    return changes.fitted_in(league, team, now.date())


def _joining(league: League, team: Team) -> list[str]:
    if not (new := _fitted(league, team)):
        return []
    longer = new[-1].week - max((one.week for one in league.fixtures.values()), default=0)
    weeks = "a week" if longer == 1 else f"{longer} weeks"
    return [
        f"{team.name} gets {len(new)} fixtures, from week {new[0].week} to week {new[-1].week}.",
        f"The season ends {weeks} later." if longer > 0 else "The season ends when it did.",
        *_with_more_room(league, team, new[-1].week),
        "No other fixture moves, and nobody's points change. The new fixtures count like the rest.",
    ]


def _with_more_room(league: League, team: Team, last: int) -> list[str]:
    """Byes are of no use to a latecomer while every table is taken."""
    venues = tuple(one._replace(tables=one.tables + 1) for one in league.venues)
    sooner = _fitted(replace(league, venues=venues), team)[-1].week
    advice = f"The tables are full. With one more at each venue, it would finish in week {sooner}."
    return [advice] if sooner < last else []


def _table_changes(before: League, after: League) -> list[str]:
    names = {team.id: team.name for team in before.teams}
    was, now = _standing(before), _standing(after)
    return [
        f"{names[id]}: {_from_to('points', was[id][1], points)}, "
        f"{_from_to('place', was[id][0], place)}"
        for id, (place, points) in now.items()
        if was[id] != (place, points)
    ] or ["Nobody's points or place change."]


def _from_to(what: str, was: int, now: int) -> str:
    return f"{what} {was} → {now}" if was != now else f"{what} still {now}"


def _standing(league: League) -> dict[str, tuple[int, int]]:
    tables = table.tables(league, table.results_of(league)).values()
    return {row.entrant: (at, row.points) for rows in tables for at, row in enumerate(rows, 1)}


def _save(tx: Transaction, stored: Stored, fixture: Fixture, what: str) -> FixtureChanged:
    league = games.commit(tx, stored, stored.league.with_fixtures(fixture), what).league
    return {"number": fixture.number, "clashes": clashes.clashes(league).get(fixture.number, [])}


def _what(was: Fixture, now: Fixture) -> str:
    done = ["swapped home and away"] if now.home != was.home else []
    if (now.week, now.date, now.time, now.venue) != (was.week, was.date, was.time, was.venue):
        to = filter(None, (now.date or f"week {now.week}", now.time, now.venue))
        done.append(f"moved it to {', '.join(to)}")
    if now.postponed != was.postponed:
        done.append("postponed it" if now.postponed else "put it back on")
    words = listed(done or ["changed its slot"], "and")
    return words[0].upper() + words[1:]


def _fixture(league: League, number: int) -> Fixture:
    if number not in league.fixtures:
        raise NotFoundError(f"there is no fixture {number}")
    return league.fixtures[number]


def _team(league: League, id: str) -> Team:
    if all(team.id != id for team in league.teams):
        raise NotFoundError("there is no such team in this league")
    return league.team(id)
