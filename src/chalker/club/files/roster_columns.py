"""Which column of a roster holds what."""

import re
from collections import defaultdict
from typing import NamedTuple

from ...referee.errors import quoted
from . import limits
from .dates import readings
from .grid import Row
from .headings import words
from .numbers import is_blank, whole

_SECOND = {"2", "b", "partner"}
_NAME_WORDS = {"player", "name", "first", "last", "second", "captain", "1", "a"} | _SECOND
_CONTACT = re.compile(r"[^\s@]+@[^\s@]+|\+?(?:\d[ ()./-]*){7,}|\(\d.*\d")
_NUMBER = re.compile(r"[-+]?\d[\d.,\s]*")
_ADD_A_HEADER = "add a header like 'name,rating', 'first name,last name' or 'player 1,player 2'"


class Columns(NamedTuple):
    players: list[tuple[int, ...]]  # for each player, the columns that make up the name
    team: int | None = None
    rating: int | None = None
    seed: int | None = None
    partner_rating: int | None = None


def find_header(rows: list[Row]) -> tuple[Row, Columns] | None:
    """The row near the top that names the most columns."""
    top, best, most = rows[: limits.TITLE_ROWS], None, 0
    for place, row in enumerate(top):
        if any(_NUMBER.fullmatch(cell) for cell in row.cells) or not (columns := _by_heading(row)):
            continue
        below = top[place + 1 :]
        if len(row.cells) == 1 and below and all(len(other.cells) > 1 for other in below):
            continue  # a title such as "Players"
        named = sum(map(len, columns.players)) + sum(one is not None for one in columns[1:])
        if named > most or (named == most == 1 and best and best[0] is top[place - 1]):
            best, most = (row, columns), named
    return best


def _by_heading(row: Row) -> Columns | None:
    parts: dict[str, list[int]] = defaultdict(list)
    numbered = set()
    for column, cell in enumerate(row.cells):
        said = set(words(cell))
        if kind := next(
            (k for k in ("rating", "seed") if k in said and len(said - _NAME_WORDS) < 3), None
        ):
            parts[kind].append(column)
        elif said in ({"team"}, {"team", "name"}):
            parts["team"].append(column)
        elif said & {"player", "name", "first", "last", "partner", "captain"} and (
            said - {"team"} <= _NAME_WORDS
        ):
            if said == {"first", "player"}:
                said = {"1"}
            who = "2" if said & (_SECOND | {"second"}) else "1"
            part = "first" if "first" in said else "last" if "last" in said else "whole"
            if said == {"second", "name"}:
                who, part = "1", "last"
            parts[part + who].append(column)
            numbered |= said & {"1", "2", "a", "b"}
    players = [name for who in "12" if (name := _name_columns(parts, who))]
    if not parts["whole2"] and len(parts["whole1"]) == 2 and len(players) == 1:
        one, other = parts["whole1"]
        if row.cells[one] == row.cells[other]:  # "Player, Player"
            players = [(one,), (other,)]
    team, rating, seed = (next(iter(parts[kind]), None) for kind in ("team", "rating", "seed"))
    if not players and team is not None:
        return Columns([(team,)], None, rating, seed)
    # On its own, "Player 1" is someone's name.
    if not players or (numbered and len(players) == 1 and len(players[0]) == 1):
        return None
    partner_rating = parts["rating"][1] if len(players) == len(parts["rating"]) == 2 else None
    return Columns(players, team, rating, seed, partner_rating)


def _name_columns(parts: dict[str, list[int]], who: str) -> tuple[int, ...]:
    first, last, full = (parts[part + who][:1] for part in ("first", "last", "whole"))
    if first and last:
        return (*first, *last)
    # Beside a first name or a surname, "Name" is the other half.
    return (*first, *full, *last)


def by_content(rows: list[Row]) -> Columns:
    """With no header: one column of names, and after it perhaps a rating or a seed."""
    names: list[int] = []
    numbers: list[int] = []
    for column in range(max(len(row.cells) for row in rows)):
        cells = [cell for row in rows if not is_blank(cell := row.cell(column))]
        if all(
            _CONTACT.fullmatch(cell) or (len(cell) > 5 and any(readings(cell))) for cell in cells
        ):
            continue
        if sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) * 2 < len(cells):
            names.append(column)
        elif names:  # numbers before the name only count the rows
            numbers.append(column)
    if not names:
        raise rows[0].fault(0, "no column holds names; write one name a row")
    if extra := names[1:] or numbers[1:]:
        row = next(row for row in rows if row.cell(extra[0]))
        raise row.fault(
            extra[0], f"it is not clear what {quoted(row.cell(extra[0]))} is; {_ADD_A_HEADER}"
        )
    if not numbers:
        return Columns([(names[0],)])
    if {whole(row.cell(numbers[0])) for row in rows} == set(range(1, len(rows) + 1)):
        return Columns([(names[0],)], seed=numbers[0])
    return Columns([(names[0],)], rating=numbers[0])
