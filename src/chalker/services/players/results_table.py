"""Every result that counts, as a table that imports again. A server writes it in its worker."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ...club.files.export import csv_bytes
from ...club.ratings import counts
from ...referee.sides import SIDES, leader
from ...store import results
from ...store.database import Database, Transaction, in_batches
from ...store.players import Player
from ...store.results import Result
from . import days, players

# The winner goes first, since a column that said "A" could also be naming a player.
_PLAYERS = ("", "'s partner", "'s partner 2", "'s partner 3")
_NO_DATE = "\N{EN DASH}"  # an empty cell would mean the date above


def export_file(database: Database, path: Path) -> None:
    with database.read() as tx:
        path.write_bytes(csv_bytes(_rows(tx)))


def _rows(tx: Transaction) -> Iterator[tuple[object, ...]]:
    """In the order of rating, which an import keeps within each day. Columns that few clubs have
    a use for are left out until they do."""
    counted = [result for result in results.every(tx) if result.counts]
    now: dict[str, Player] = {}
    for ids in in_batches(list({id for result in counted for id in chain(*result.teams)})):
        now |= players.resolve(tx, ids)
    size = max([2, *(len(team) for result in counted for team in result.teams)])
    outright = ("Outright",) * any(map(_not_on_points, counted))
    seats = (side + seat for side in ("Winner", "Loser") for seat in _PLAYERS[:size])
    yield "Date", "Sport", *seats, "Winner's score", "Loser's score", "Event", *outright
    for result in counted:
        order = result.winner, 1 - result.winner
        won, lost = ([now[id].name for id in result.teams[side]] for side in order)
        if not counts((won, lost)):
            continue
        score = [result.score[side] for side in order] if result.score else [None, None]
        names = (name for team in (won, lost) for name in [*team, *[None] * size][:size])
        why = ("yes" if _not_on_points(result) else None for _ in outright)
        day = _NO_DATE if result.at is None else days.day_of(result.at).isoformat()
        yield day, result.sport, *names, *score, result.label, *why


def _not_on_points(result: Result) -> bool:
    """Unmarked, a reader would take such a score for a slip or a tie."""
    return result.score is not None and leader(result.score) is not SIDES[result.winner]
