"""Knowing an event's own table of matches when it comes back as a file.

Its rows have no dates, and may name teams and not players, so the results cannot tell.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...club.files.grid import Row
from ...referee.names import name_key
from ...store import events
from ...store.database import Transaction
from . import exports, loading, views

_EVENTS_SEARCHED = 1_000


class OwnRows(NamedTuple):
    event: str  # its name
    rows: set[int]


def is_matches_table(headings: Sequence[str]) -> bool:
    return set(exports.MATCH_HEADINGS[:6]) <= set(headings)


def own_rows(tx: Transaction, headings: Sequence[str], rows: Sequence[Row]) -> OwnRows | None:
    """The event that has most of these scores, and the rows that are its matches."""
    columns = [headings.index(heading) for heading in exports.MATCH_HEADINGS[:6]]
    lines = {row.number: [row.cell(column) for column in columns] for row in rows}
    scored = [line for line in lines.values() if line[4] and line[5]]
    best, most = None, len(scored) // 2
    for stored in loading.readable_ones(tx, events.newest(tx, _EVENTS_SEARCHED)):
        shown = views.event_view(tx, stored, loading.people(tx, stored.event))
        its = [list(map(str, line)) for line in exports.matches_grid(shown)[1:]]
        games = {(side, *line[4:6]) for line in its for side in _sides(line)}
        same = sum(any((side, *line[4:]) in games for side in _sides(line)) for line in scored)
        if same > most:
            sides = {side for side, *_ in games}
            own = {number for number, line in lines.items() if sides.intersection(_sides(line))}
            best, most = OwnRows(stored.row.name, own), same
        if most == len(scored):
            break
    return best


def _sides(line: Sequence[str]) -> list[tuple[str, int, str]]:
    """Either side tells a match, since the other may have been renamed."""
    return [(line[0], side, name_key(line[side])) for side in (2, 3)]
