"""Results, in the order in which they are rated, and the tallies of their plays."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, bindparam, func, or_, select

from ..referee.rules import Sport
from .database import Transaction, in_batches
from .tables.players import results, tallies

Teams = tuple[Sequence[str], Sequence[str]]


class Result(NamedTuple):
    id: str
    sport: Sport
    teams: Teams
    score: tuple[int, int]
    winner: int
    at: int | None = None
    label: str | None = None  # where a result from before Chalker is from, like a season's name
    has_plays: bool = False
    place: int = 0  # in the order of rating; it is given one when it is recorded


def _result(row: Row[*tuple[Any, ...]]) -> Result:
    id, sport, place, a1, a2, b1, b2, score_a, score_b, winner, at, label, has_plays = row
    teams = _teams(a1, a2, b1, b2)
    return Result(id, sport, teams, (score_a, score_b), winner, at, label, has_plays, place)


def _columns(result: Result) -> dict[str, object]:
    columns = result._asdict()
    for side, team, score in zip("ab", columns.pop("teams"), columns.pop("score"), strict=True):
        columns[f"{side}1"], columns[f"{side}2"] = (*team, None)[:2]
        columns[f"score_{side}"] = score
    return columns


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


def lock(tx: Transaction, id: str) -> Result | None:
    row = tx.execute(_LOCK, {"result": id}).first()
    return _result(row) if row else None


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


def add(tx: Transaction, new: Sequence[Result]) -> None:
    if new:
        tx.execute(_ADD, [_columns(result) for result in new])


def update(tx: Transaction, result: Result) -> None:
    columns = _columns(result)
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


def from_place(tx: Transaction, sport: Sport, place: int, most: int) -> list[Result]:
    query = results.select().where(results.c.sport == sport, results.c.place >= place)
    return [_result(row) for row in tx.execute(query.order_by(results.c.place).limit(most))]


def _with(ids: Collection[str]) -> ColumnElement[bool]:
    return or_(*(seat.in_(ids) for seat in _SEATS))


def first_places(tx: Transaction, ids: Collection[str]) -> dict[Sport, int]:
    """In each sport, the earliest result of any of these players."""
    query = select(results.c.sport, func.min(results.c.place)).where(_with(ids))
    return {row[0]: row[1] for row in tx.execute(query.group_by(results.c.sport))}


def latest(tx: Transaction, ids: Collection[str], most: int) -> list[Result]:
    # `+ 0` keeps the planner off the index of places, which would read the whole club's results.
    query = results.select().where(_with(ids)).order_by((results.c.place + 0).desc()).limit(most)
    return [_result(row) for row in tx.execute(query)]


def line_ups(tx: Transaction, ids: Collection[str]) -> list[tuple[Sport, Teams, int, int]]:
    """These players' results, with like ones counted: sport, teams, winner and how many."""
    alike = (results.c.sport, *_SEATS, results.c.winner)
    rows = tx.execute(select(*alike, func.count()).where(_with(ids)).group_by(*alike))
    return [(sport, _teams(*seats), winner, n) for sport, *seats, winner, n in rows]


def totals(tx: Transaction, ids: Collection[str]) -> dict[Sport, dict[str, int]]:
    """These players' tallies added up, by sport and name."""
    query = (
        select(results.c.sport, tallies.c.name, func.sum(tallies.c.amount))
        .join_from(tallies, results)
        .where(tallies.c.player_id.in_(ids))
        .group_by(results.c.sport, tallies.c.name)
    )
    found: dict[Sport, dict[str, int]] = {}
    for sport, name, amount in tx.execute(query):
        found.setdefault(sport, {})[name] = int(amount)
    return found
