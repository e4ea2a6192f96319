"""Every result that counts, as a table that imports again. A server writes it in its worker."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ...club.files.export import csv_bytes
from ...club.ratings import counts
from ...store import results
from ...store.database import Database, Transaction, in_batches
from ...store.players import Player
from . import days, players

# The winner goes first, since a column that said "A" could also be naming a player.
_HEADINGS = (
    *("Date", "Sport", "Winner", "Winner's partner", "Loser", "Loser's partner"),
    *("Winner's score", "Loser's score", "Event"),
)
_NO_DATE = "\N{EN DASH}"  # an empty cell would mean the date above


def export_file(database: Database, path: Path) -> None:
    with database.read() as tx:
        path.write_bytes(csv_bytes(chain([_HEADINGS], _rows(tx))))


def _rows(tx: Transaction) -> Iterator[tuple[object, ...]]:
    """In the order of rating, which an import keeps within each day."""
    counted = [result for result in results.every(tx) if result.counts]
    now: dict[str, Player] = {}
    for ids in in_batches(list({id for result in counted for id in chain(*result.teams)})):
        now |= players.resolve(tx, ids)
    for result in counted:
        order = result.winner, 1 - result.winner
        won, lost = ([now[id].name for id in result.teams[side]] for side in order)
        if not counts((won, lost)):
            continue
        score = [result.score[side] for side in order] if result.score else None
        # A skunk can beat a start score, and a reader would take that for a slip.
        shown = score if score and score[0] > score[1] else (None, None)
        day = _NO_DATE if result.at is None else days.day_of(result.at).isoformat()
        yield day, result.sport, *[*won, None][:2], *[*lost, None][:2], *shown, result.label
