"""Leagues, their fixtures, their captains' keys and their history."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from ..host.stamps import new_id
from . import prepared
from .database import Transaction
from .tables.leagues import captains, fixture_history, fixtures, leagues


class LeagueRow(NamedTuple):
    id: str
    name: str
    created: int
    updated: int
    stamp: str


class Happening(NamedTuple):
    """What made one version of a fixture, in words."""

    number: int
    version: int
    at: int
    who: str
    what: str


_ROWS = select(*(leagues.c[name] for name in LeagueRow._fields))
_GET = _ROWS.where(leagues.c.id == bindparam("league"))
_UPDATE = leagues.update().where(leagues.c.id == bindparam("league"))
_ONE = (fixtures.c.league_id == bindparam("league")) & (fixtures.c.number == bindparam("fixture"))
_UPDATE_FIXTURE = fixtures.update().where(_ONE)
_ADD_HISTORY = fixture_history.insert()
_KEYS = select(captains.c.team_id, captains.c.key).where(
    captains.c.league_id == bindparam("league")
)


def get(tx: Transaction, id: str) -> LeagueRow | None:
    rows = prepared.run(tx, _GET, {"league": id})
    return LeagueRow(*rows[0]) if rows else None


def every(tx: Transaction) -> list[LeagueRow]:
    newest_first = _ROWS.order_by(leagues.c.created.desc(), leagues.c.id)
    return [LeagueRow(*row) for row in tx.execute(newest_first)]


def facts(tx: Transaction, id: str) -> tuple[str, dict[int, str]]:
    """The league's own, and each fixture's by its number, as JSON."""
    own = tx.execute(select(leagues.c.facts).where(leagues.c.id == id)).scalar_one()
    each = select(fixtures.c.number, fixtures.c.facts).where(fixtures.c.league_id == id)
    return own, dict(tx.execute(each.order_by(fixtures.c.number)).all())


def add(tx: Transaction, row: LeagueRow, facts: str) -> None:
    tx.execute(leagues.insert(), row._asdict() | {"facts": facts})


def update(tx: Transaction, row: LeagueRow, facts: str | None) -> None:
    columns = {"name": row.name, "updated": row.updated, "stamp": row.stamp}
    prepared.run(tx, _UPDATE, {"league": row.id, **columns, **({"facts": facts} if facts else {})})


def remove(tx: Transaction, id: str) -> None:
    for table in (fixture_history, captains, fixtures):
        tx.execute(table.delete().where(table.c.league_id == id))
    tx.execute(leagues.delete().where(leagues.c.id == id))


def restamp(tx: Transaction) -> None:
    """So that no server takes a league that it remembers for one of these."""
    for id in tx.execute(select(leagues.c.id)).scalars().all():
        tx.execute(_UPDATE, {"league": id, "stamp": new_id()})


def write_fixtures(
    tx: Transaction,
    id: str,
    new: Mapping[int, str],
    changed: Mapping[int, str],
    gone: Sequence[int],
) -> None:
    if gone:
        tx.execute(fixtures.delete().where(_ONE), [{"league": id, "fixture": n} for n in gone])
        past = fixture_history.c
        tx.execute(fixture_history.delete().where(past.league_id == id, past.number.in_(gone)))
    if changed:
        rows = [{"league": id, "fixture": n, "facts": facts} for n, facts in changed.items()]
        prepared.run_many(tx, _UPDATE_FIXTURE, rows)
    if new:
        rows = [{"league_id": id, "number": n, "facts": facts} for n, facts in new.items()]
        tx.execute(fixtures.insert(), rows)


def add_history(tx: Transaction, id: str, happenings: Sequence[Happening]) -> None:
    if happenings:
        rows = [one._asdict() | {"league_id": id} for one in happenings]
        prepared.run_many(tx, _ADD_HISTORY, rows)


def history(tx: Transaction, id: str, number: int) -> list[Happening]:
    past = fixture_history.c
    query = select(*(past[name] for name in Happening._fields))
    query = query.where(past.league_id == id, past.number == number).order_by(past.version)
    return [Happening(*row) for row in tx.execute(query)]


def keys(tx: Transaction, id: str) -> dict[str, str]:
    """Each captain's, by team."""
    return {row[0]: row[1] for row in prepared.run(tx, _KEYS, {"league": id})}


def put_key(tx: Transaction, id: str, team: str, key: str | None) -> None:
    tx.execute(captains.delete().where(captains.c.league_id == id, captains.c.team_id == team))
    if key:
        tx.execute(captains.insert(), {"league_id": id, "team_id": team, "key": key})
