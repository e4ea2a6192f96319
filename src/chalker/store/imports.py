"""The files that were imported. Their results are in `results`."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Row, bindparam, func, select

from ..referee.rules import Sport
from .database import Transaction
from .tables.games import seats
from .tables.players import SEATS, imports, players, ratings, results, uncounted
from .tables.skills import levels, practice_throws

Status = Literal["imported", "undoing", "undone"]


class Import(NamedTuple):
    id: str
    file: str  # its name, or "" for pasted text
    at: int
    sport: Sport | None  # None for a roster, or for results in both sports
    added: int  # results
    players: Sequence[str]  # the ids of those that it added
    status: Status = "imported"


def _import(row: Row[*tuple[Any, ...]]) -> Import:
    return Import(*row)._replace(players=json.loads(row.players))


def add(tx: Transaction, new: Import) -> None:
    tx.execute(imports.insert(), new._asdict() | {"players": json.dumps(list(new.players))})


def update(tx: Transaction, changed: Import) -> None:
    values = changed._asdict() | {"players": json.dumps(list(changed.players))}
    tx.execute(imports.update().where(imports.c.id == changed.id).values(values))


def get(tx: Transaction, id: str) -> Import | None:
    row = tx.execute(imports.select().where(imports.c.id == id)).first()
    return _import(row) if row else None


def newest_first(tx: Transaction) -> list[Import]:
    query = imports.select().order_by(imports.c.at.desc(), imports.c.id)
    return [_import(row) for row in tx.execute(query)]


def being_undone(tx: Transaction) -> list[Import]:
    query = imports.select().where(imports.c.status == "undoing")
    return [_import(row) for row in tx.execute(query)]


def set_status(tx: Transaction, id: str, status: Status) -> None:
    tx.execute(imports.update().where(imports.c.id == id).values(status=status))


# Built once, and with no rows fetched, as plays wait behind them.
_LAST = (
    select(results.c.id, results.c.sport, results.c.place)
    .where(results.c.import_id == bindparam("import"))
    .order_by(results.c.place.desc())
    .limit(bindparam("most"))
    .subquery()
)
_FIRST_PLACES = select(_LAST.c.sport, func.min(_LAST.c.place)).group_by(_LAST.c.sport)
_REMOVALS = (
    ratings.delete().where(ratings.c.place.in_(select(_LAST.c.place))),
    uncounted.delete().where(uncounted.c.id.in_(select(_LAST.c.id))),
    results.delete().where(results.c.id.in_(select(_LAST.c.id))),
)


def remove_results(tx: Transaction, id: str, most: int) -> dict[Sport, int]:
    """Its latest results, and the earliest place of those in each sport. Their ratings go too, or
    the re-rating would have to clear them all in one step."""
    these = {"import": id, "most": most}
    places = {row[0]: row[1] for row in tx.execute(_FIRST_PLACES, these)}
    for removal in _REMOVALS:
        tx.execute(removal, these)
    return places


def in_use(tx: Transaction, ids: Sequence[str]) -> set[str]:
    """Those of these players who have a result, a game, a level, practice or a merge."""
    merged = select(players.c.id).where(players.c.id.in_(ids), players.c.merged_into.is_not(None))
    found = set(tx.execute(merged).scalars())
    theirs = (table.c.player_id for table in (seats, levels, practice_throws))
    for column in (*results.c[*SEATS[0], *SEATS[1]], *theirs, players.c.merged_into):
        found.update(tx.execute(select(column).where(column.in_(ids)).distinct()).scalars())
    return found
