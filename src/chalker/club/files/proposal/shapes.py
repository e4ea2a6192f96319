"""Tables that do not give each side a column: sentences and cross-tables."""

import re
from collections import Counter
from collections.abc import Iterator

from ....referee.names import name_key
from .. import limits
from ..cross_table import is_empty
from ..grid import Row
from ..nights import lone_date
from ..numbers import whole
from ..roles import Roles
from ..scores import score_pair
from ..sentences import as_sentence
from .columns import Column, columns_of, kind_of
from .doubts import Doubt, Option, called, plainly
from .sides import find_sides
from .when import find_date

_SUMMARY = re.compile(r"\b(?:total|record|score|outcome|winner|loser|wins|diff|games|for)\b")


def find_sentences(rows: list[Row], header: Row | None, columns: list[Column]) -> Doubt | None:
    if not header:
        games = [row for row in rows[:200] if not lone_date(row)]
        short = sum(len(row.filled()) > 2 for row in games) * 4 <= len(games)
        if short and (len(columns) < 2 or any(map(as_sentence, games))):
            return plainly({one.place: "sentence" for one in columns})
    names = [one for one in columns if one.holds == "names"]
    said = [
        one
        for one in names
        if sum(bool(as_sentence(Row(0, [cell]))) for cell in one.filled()) * 2 > len(one.filled())
    ]
    if len(said) != 1 or find_sides([one for one in columns if one not in said]):
        return None
    roles = {said[0].place: "sentence"}
    after = [
        one for one in columns[said[0].place :] if one.holds == "scores" and one.kind == "score"
    ]
    roles |= {one.place: "sentence" for one in after[:1]}
    roles |= {one.place: "winner" for one in names if one.known and one.marks == ("winner",)}
    dated = find_date(columns, set(roles))
    return dated._replace(options=[one._replace(roles=roles | one.roles) for one in dated.options])


def cross_header(rows: list[Row], roles: Roles | None) -> Row | None:
    """A row with two or more of the names that run down the side, or with their numbers."""
    against = [place for place, role in enumerate(roles or ()) if role == "against"]
    if roles and not against:
        return None
    tried: Counter[int] = Counter()
    for row in rows[: limits.TITLE_ROWS]:
        if "scores" in map(kind_of, row.cells):
            break
        tried[len(row.filled())] += 1
        if tried[len(row.filled())] > 2:
            continue  # a third row as full as two above it is in the table, or in its title
        if (
            against
            and all(map(row.cell, against))
            and not all(map(is_empty, row.cells[against[0] :]))
        ):
            return row
        if len(row.filled()) > 1 and not against and find_cross_table(rows, columns_of(rows, row)):
            return row
    return None


def find_cross_table(rows: list[Row], columns: list[Column]) -> Doubt | None:
    alone = {name_key(row.filled()[0]) for row in rows[:200] if len(row.filled()) == 1}
    down = next((one for one in columns if one.holds == "names"), None)
    if not down:
        return None
    names = [name_key(cell) for cell in down.cells]
    cells = [
        one
        for one in columns
        if one.heading
        and one != down
        and sum(kind_of(c) == "names" and not is_empty(c) for c in one.cells) * 2
        <= len(one.filled())
    ]
    along = [one for one in cells if name_key(one.heading) in names]
    if len(along) < 2:
        along = list(_by_place([one for one in cells if one > down], len(names))) or along
    # In a triangle, the row of the first or last player holds nothing but the name.
    along = sorted(
        along + [one for one in cells if one not in along and name_key(one.heading) in alone]
    )
    others = [
        one
        for one in cells
        if one not in along
        and _holds_games(one)
        and not _SUMMARY.search(" ".join([*one.marks, one.kind or ""]))
    ]
    only_names = not any(
        one.holds == "names" and one not in cells and not one.is_aside
        for one in columns
        if one != down
    )
    if len(along) < 2 and not (only_names and not down.heading and len(along + others) > 1):
        return None
    roles = {down.place: "player-a", **{one.place: "against" for one in along}}
    wider = roles | {one.place: "against" for one in others}
    texts = [cell for one in along for cell in one.cells if not is_empty(cell)]
    points = [point for point in map(whole, texts) if point is not None]
    if points and 1 < max(points) < 7:
        option = Option(roles, "Each is the row's own score in one game")
        return Doubt([option], "these numbers could be scores, or counts of wins", along[0].place)
    if not others or len(along) < 2:
        return plainly(wider)
    options = [Option(wider, "It is an opponent"), Option(roles, "It is not read")]
    return Doubt(options, f"{called(others[0])} has scores, but no row of its own", others[0].place)


def _holds_games(column: Column) -> bool:
    return any(map(score_pair, column.cells))


def _by_place(cells: list[Column], count: int) -> Iterator[Column]:
    """A square with an empty diagonal, under numbers or short names."""
    square = cells[:count]
    if count > 2 and len(square) == count and not any(one.game or one.kind for one in square):
        diagonal = all(is_empty(one.cells[n]) for n, one in enumerate(square))
        if diagonal and sum(map(_holds_games, square)) > 1:
            yield from square
