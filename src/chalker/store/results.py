"""Results, in the order in which they are rated, and the tallies of their plays."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, func, or_, select

from .database import Transaction, in_batches
from .tables.players import results, tallies

Teams = tuple[tuple[str, ...], tuple[str, ...]]


class ResultRow(NamedTuple):
    id: str
    sport: str
    place: int
    a1: str
    a2: str | None
    b1: str
    b2: str | None
    score_a: int
    score_b: int
    winner: int
    at: int | None
    label: str | None
    has_plays: bool

    @property
    def teams(self) -> Teams:
        return _teams(self.a1, self.a2, self.b1, self.b2)


def _teams(a1: str, a2: str | None, b1: str, b2: str | None) -> Teams:
    return (a1, a2) if a2 else (a1,), (b1, b2) if b2 else (b1,)


_SEATS = (results.c.a1, results.c.a2, results.c.b1, results.c.b2)

# Built once, as they run inside a winning play.
_THIS = results.c.id == bindparam("result")
_LOCK = results.select().where(_THIS).with_for_update()
_ADD = results.insert()
_UPDATE = results.update().where(_THIS)
_REMOVE = results.delete().where(_THIS)
_LAST_PLACE = select(func.max(results.c.place)).where(
    results.c.place >= bindparam("low"), results.c.place < bindparam("high")
)
_TALLY = tallies.insert()
_UNTALLY = tallies.delete().where(tallies.c.result_id == bindparam("result"))


def lock(tx: Transaction, id: str) -> ResultRow | None:
    row = tx.execute(_LOCK, {"result": id}).first()
    return ResultRow(*row) if row else None


def known(tx: Transaction, ids: Sequence[str]) -> set[str]:
    found: set[str] = set()
    for batch in in_batches(ids):
        some = results.c.id.in_(batch)
        found.update(tx.execute(select(results.c.id).where(some)).scalars())
    return found


def free_place(tx: Transaction, among: range) -> int:
    """The place after the last of these that is taken."""
    last = tx.execute(_LAST_PLACE, {"low": among.start, "high": among.stop}).scalar()
    return among.start if last is None else int(last) + 1


def add(tx: Transaction, rows: Sequence[ResultRow]) -> None:
    if rows:
        tx.execute(_ADD, [row._asdict() for row in rows])


def update(tx: Transaction, row: ResultRow) -> None:
    columns = row._asdict()
    tx.execute(_UPDATE, {"result": columns.pop("id"), **columns})


def remove(tx: Transaction, id: str) -> None:
    remove_tallies(tx, id)
    tx.execute(_REMOVE, {"result": id})


def add_tallies(tx: Transaction, id: str, counts: Mapping[tuple[str, str], int]) -> None:
    """`counts` are by player and name."""
    rows = [
        {"result_id": id, "player_id": player, "name": name, "amount": amount}
        for (player, name), amount in counts.items()
    ]
    if rows:
        tx.execute(_TALLY, rows)


def remove_tallies(tx: Transaction, id: str) -> None:
    tx.execute(_UNTALLY, {"result": id})


def from_place(tx: Transaction, sport: str, place: int, most: int) -> list[ResultRow]:
    query = results.select().where(results.c.sport == sport, results.c.place >= place)
    return [ResultRow(*row) for row in tx.execute(query.order_by(results.c.place).limit(most))]


def _with(ids: Collection[str]) -> ColumnElement[bool]:
    return or_(*(seat.in_(ids) for seat in _SEATS))


def first_places(tx: Transaction, ids: Collection[str]) -> dict[str, int]:
    """In each sport, the earliest result of any of these players."""
    query = select(results.c.sport, func.min(results.c.place)).where(_with(ids))
    return {row[0]: row[1] for row in tx.execute(query.group_by(results.c.sport))}


def latest(tx: Transaction, ids: Collection[str], most: int) -> list[ResultRow]:
    # `+ 0` keeps the planner off the index of places, which would read the whole club's results.
    query = results.select().where(_with(ids)).order_by((results.c.place + 0).desc()).limit(most)
    return [ResultRow(*row) for row in tx.execute(query)]


def line_ups(tx: Transaction, ids: Collection[str]) -> list[tuple[str, Teams, int, int]]:
    """These players' results, with like ones counted: sport, teams, winner and how many."""
    alike = (results.c.sport, *_SEATS, results.c.winner)
    rows = tx.execute(select(*alike, func.count()).where(_with(ids)).group_by(*alike))
    return [(sport, _teams(*seats), winner, n) for sport, *seats, winner, n in rows]


def totals(tx: Transaction, ids: Collection[str]) -> dict[str, dict[str, int]]:
    """These players' tallies added up, by sport and name."""
    query = (
        select(results.c.sport, tallies.c.name, func.sum(tallies.c.amount))
        .join_from(tallies, results)
        .where(tallies.c.player_id.in_(ids))
        .group_by(results.c.sport, tallies.c.name)
    )
    found: dict[str, dict[str, int]] = {}
    for sport, name, amount in tx.execute(query):
        found.setdefault(sport, {})[name] = int(amount)
    return found
