"""The list of imports, and undoing one.

An undo is noted first, and then done in steps that are short enough for a play to wait behind. A
step can be taken twice, so whoever finds an undo unfinished simply takes them all.
"""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from ...referee.rules import Sport
from ...store import imports, ratings, results
from ...store.database import Database, Transaction, give_way
from ...store.imports import Import, Status
from .. import access
from ..refusals import NotFoundError
from . import players, removing

_RESULTS_A_STEP = 100
_PLAYERS_A_STEP = 100

Step = Callable[[Transaction], None]


class ImportView(TypedDict):
    """`added` and `new_players` are what it brought, and `results` and `players` what is left of
    those. `file` is empty for pasted text."""

    id: str
    file: str
    at: int
    sport: Sport | None
    status: Status
    added: int
    results: int
    new_players: int
    players: int


def every(tx: Transaction, key: str | None) -> list[ImportView]:
    access.need_organiser(tx, key)
    return [_view(tx, one) for one in imports.newest_first(tx)]


def view(tx: Transaction, key: str | None, id: str) -> ImportView:
    access.need_organiser(tx, key)
    return _view(tx, _found(imports.get(tx, id)))


def begin(tx: Transaction, key: str | None, id: str) -> None:
    access.need_organiser(tx, key)
    if _found(imports.get(tx, id)).status == "imported":
        imports.set_status(tx, id, "undoing")


def steps(tx: Transaction) -> list[Step]:
    """What is left of every undo that has begun, each for a transaction of its own."""
    left: list[Step] = []
    for one in imports.being_undone(tx):
        work: list[Step] = [
            partial(_remove_results, id=one.id)
            for _ in range(0, results.count(tx, None, one.id), _RESULTS_A_STEP)
        ]
        # Someone whom an earlier undo had to keep may have had only this import's results.
        undone = (other for other in imports.newest_first(tx) if other.status != "imported")
        ids = [id for other in undone for id in players.resolve(tx, other.players)]
        for at in range(0, len(ids), _PLAYERS_A_STEP):
            work.append(partial(_remove_players, ids=ids[at : at + _PLAYERS_A_STEP]))
        work.append(partial(_end, id=one.id))
        left += [partial(_unless_undone, id=one.id, step=step) for step in work]
    return left


def finish(database: Database) -> None:
    with database.read() as tx:
        left = steps(tx)
    for step in left:
        with database.write() as tx:
            step(tx)
        give_way()


def _unless_undone(tx: Transaction, id: str, step: Step) -> None:
    """Someone else may have finished first, and the file been imported again."""
    if (one := imports.get(tx, id)) and one.status == "undoing":
        step(tx)


def _remove_results(tx: Transaction, id: str) -> None:
    for sport, place in imports.remove_results(tx, id, _RESULTS_A_STEP).items():
        ratings.mark(tx, sport, place)


def _remove_players(tx: Transaction, ids: list[str]) -> None:
    removing.remove_unused(tx, ids)


def _end(tx: Transaction, id: str) -> None:
    results.remove_originals(tx, id)
    imports.set_status(tx, id, "undone")


def _found(one: Import | None) -> Import:
    if one is None:
        raise NotFoundError("there is no such import")
    return one


def _view(tx: Transaction, one: Import) -> ImportView:
    return {
        "id": one.id,
        "file": one.file,
        "at": one.at,
        "sport": one.sport,
        "status": one.status,
        "added": one.added,
        "results": results.count(tx, None, one.id),
        "new_players": len(one.players),
        "players": len(players.resolve(tx, one.players)),
    }
