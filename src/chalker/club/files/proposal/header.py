"""Which row holds the headings."""

from collections import Counter

from ....referee.names import name_key
from .. import limits
from ..grid import Row
from ..scores import mark
from .columns import Column, columns_of, headed, kind_of, sample_of


def header_of(rows: list[Row]) -> tuple[Row | None, bool]:
    """The row of headings, and whether that is sure. Words above nothing but names may be names."""
    best, most, sure = None, (0, 0), True
    for row in rows[: limits.TITLE_ROWS]:
        kinds = Counter(map(kind_of, row.cells))
        known = sum(headed(0, cell).known and not mark(cell) for cell in row.filled())
        if kinds["names"] + kinds["marks"] > 1 and (kinds["scores"] or kinds["numbers"] > 1):
            break  # a game
        count = len(row.filled())
        if count < 2 or (known, count) <= most:
            continue
        if known > 1:
            best, most, sure = row, (known, count), True
        elif kinds["names"] + kinds["marks"] + kinds[None] == len(row.cells):
            columns = [one for one in columns_of(rows, row) if kind_of(one.heading)]
            if len(columns) * 2 <= max(
                len(other.filled()) for other in sample_of(rows, row) or [row]
            ):
                continue  # a title
            if any(one.holds not in ("names", None, kind_of(one.heading)) for one in columns):
                if len(columns) > 2 or known or count == len(columns_of(rows, row)):
                    best, most, sure = row, (known, count), True
            elif best is None:
                if _are_players(columns):
                    break
                best, most, sure = row, (known, count), bool(known)
    return best, sure


def groups_over(rows: list[Row], header: Row | None) -> list[str]:
    """For each column, the heading above its own, where that is what tells two "Name"s apart."""
    if not header or not (place := rows.index(header)):
        return []
    above = rows[place - 1]
    twice = [n for n, cell in enumerate(header.cells) if cell and header.cells.count(cell) > 1]
    if above.number + 1 < header.number or sum(bool(above.cell(n)) for n in twice) < 2:
        return []
    if any(kind_of(cell) not in ("names", "marks") for cell in above.filled()):
        return []
    groups, last = [], ""
    for place in range(len(header.cells)):
        last = above.cell(place) or last  # a merged cell holds its text at the left
        groups.append(last if place in twice else "")
    return groups


def _are_players(columns: list[Column]) -> bool:
    """Whether a row of words is a game: it repeats one as its winner, or they play again below."""
    keys = [name_key(one.heading) for one in columns]
    below = {name_key(cell) for one in columns[:2] for cell in one.cells}
    marked = any(one.heading in ("W", "L") for one in columns[1:]) and len(keys) > 2
    return (len(keys) > 2 and len(set(keys)) < len(keys)) or marked or bool(below & set(keys))
