"""A league from its rows, and back. Every change goes through `save`."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from ...club.leagues.facts import fixture_facts, fixture_from, league_facts, league_from
from ...club.leagues.model import AWAY, HOME, Fixture, League
from ...club.seasons.schedule import read_date, read_time, zone_named
from ...host import stamps
from ...store import leagues
from ...store.database import Notice, Transaction
from ...store.leagues import Happening, LeagueRow
from .. import access
from ..damage import DamagedError, readable
from ..refusals import NotFoundError

SECRETARY = "The secretary"

_kept = LRUCache[str, League](64)  # by stamp
_keeping = threading.Lock()


class Stored(NamedTuple):
    row: LeagueRow
    league: League


def load(tx: Transaction, id: str) -> Stored:
    row = leagues.get(tx, id)
    if row is None:
        raise NotFoundError("there is no such league")
    return stored_from(tx, row)


def for_secretary(tx: Transaction, key: str | None, id: str) -> Stored:
    access.need_organiser(tx, key)
    return load(tx, id)


def every(tx: Transaction) -> Iterator[Stored]:
    """Leaves out those that are damaged, which must not stop what is done for the others."""
    for row in leagues.every(tx):
        with suppress(DamagedError):
            yield stored_from(tx, row)


def stored_from(tx: Transaction, row: LeagueRow) -> Stored:
    with _keeping:
        league = _kept.get(row.stamp)
    return Stored(row, league) if league else _keep(row, read(tx, row))


def read(tx: Transaction, row: LeagueRow) -> League:
    own, each = leagues.facts(tx, row.id)
    part = partial(readable, "league", row.id, row.name)
    fixtures = []
    for number, facts in each.items():
        with part(f"fixture {number}"):
            fixtures.append(fixture_from(facts))
    with part("its settings and teams"):
        league = league_from(own, fixtures)
        teams = {team.id for team in league.teams}
        zone_named(league.settings.zone)
        if len({line.resolved.sport for line in league.settings.card}) != 1:
            raise ValueError(own)
    for number, fixture in zip(each, fixtures, strict=True):
        with part(f"fixture {number}"):
            _check(league, teams, number, fixture)
    return league


def _check(league: League, teams: set[str], number: int, fixture: Fixture) -> None:
    """Raises unless everything that is worked out from the fixture can be."""
    sides = {fixture.reported_by, *(game.winner for game in fixture.games)} - {None}
    if not (
        fixture.number == number
        and teams.issuperset(fixture.teams)
        and len(fixture.games) in (0, len(league.settings.card))
        and sides.union(fixture.forfeits) <= {HOME, AWAY}
    ):
        raise ValueError(fixture)
    if fixture.date:
        read_date(fixture.date, "date")
    if fixture.time:
        read_time(fixture.time)


def add(tx: Transaction, name: str, league: League) -> Stored:
    now = stamps.millis()
    row = LeagueRow(stamps.new_id(10), name, now, now, stamps.new_id())
    empty = replace(league, fixtures={})
    leagues.add(tx, row, league_facts(empty))
    return save(tx, Stored(row, empty), league)


def save(
    tx: Transaction, stored: Stored, league: League, what: str = "", who: str = SECRETARY
) -> Stored:
    """Each fixture that has changed gets its next version, and `what` in its history."""
    before, now = stored.league, stamps.millis()
    had = before.fixtures
    differ = {
        n for n, one in league.fixtures.items() if had.get(n) is not one and had.get(n) != one
    }
    touched = [
        league.fixtures[n]._replace(version=had[n].version + 1 if n in had else 0, changed=now)
        for n in sorted(differ | _new_to_calendars(before, league))
    ]
    league = league.with_fixtures(*touched)
    row = stored.row._replace(stamp=stamps.new_id(), updated=now)
    same = replace(before, fixtures={}) == replace(league, fixtures={})
    leagues.update(tx, row, None if same else league_facts(league))
    new = {one.number: fixture_facts(one) for one in touched if one.number not in had}
    changed = {one.number: fixture_facts(one) for one in touched if one.number in had}
    leagues.write_fixtures(tx, row.id, new, changed, list(had.keys() - league.fixtures.keys()))
    if what:
        told = [
            Happening(one.number, one.version, now, who, what)
            for one in touched
            if one.number in differ
        ]
        leagues.add_history(tx, row.id, told)
    tx.tell(Notice("room"))
    return _keep(row, league)


def _new_to_calendars(before: League, after: League) -> set[int]:
    """The fixtures whose entries read differently, though their own facts are the same."""
    was, now = before.settings, after.settings
    if (was.zone, was.minutes) != (now.zone, now.minutes):
        return set(after.fixtures)
    if before.teams is after.teams:
        return set()
    names = {team.id: (team.name, team.left) for team in before.teams}
    renamed = {team.id for team in after.teams if names.get(team.id) != (team.name, team.left)}
    return {n for n, one in after.fixtures.items() if renamed.intersection(one.teams)}


def _keep(row: LeagueRow, league: League) -> Stored:
    with _keeping:
        _kept[row.stamp] = league
    return Stored(row, league)
