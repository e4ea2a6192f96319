"""Which column of a grid of results holds what."""

from collections import Counter
from typing import NamedTuple

from ...referee.errors import ChalkerError
from . import limits
from .dates import readings
from .grid import Row
from .headings import words
from .numbers import number
from .scores import is_score, not_played

_SIDES = {
    **dict.fromkeys(("a", "home", "red", "for", "winner"), 0),
    **dict.fromkeys(("b", "away", "blue", "visitor", "visitors", "visiting", "guest"), 1),
    **dict.fromkeys(("opponent", "opponents", "opp", "against", "loser"), 1),
}
_KINDS = ("score", "first", "last", "partner", "player", "team", "name")
_KNOWN = {*_SIDES, *_KINDS, "1", "2", "3", "4"}
_OCCASIONS = ("season", "year", "league", "event", "tournament", "week", "night", "day")
_EXAMPLE = "use a header like 'player a,player b,score a,score b' or 'winner,loser,score'"

Name = tuple[int, ...]  # the columns that make up one name


class Columns(NamedTuple):
    sides: tuple[list[Name], list[Name]]
    scores: tuple[int, ...]  # two columns, or one
    date: int | None = None
    winner: int | None = None
    winner_named_first: bool = False
    winner_scored_first: bool = False
    occasion: tuple[tuple[str, int], ...] = ()  # like ("season", 0)
    sport: int | None = None


class _Heading(NamedTuple):
    column: int
    kind: str
    side: int | None
    digit: int | None
    by_result: bool  # it says winner or loser


def find_header(rows: list[Row]) -> tuple[Row, Columns] | None:
    for row in _top(rows):
        if columns := _by_heading(row):
            return row, columns
    return None


def refuse_half_a_header(rows: list[Row]) -> None:
    """Reading by position under a header that says otherwise could take ratings for scores."""
    for row in _top(rows):
        headings = _headings(row)
        if len(row.filled()) > 1 and any(one.kind != "name" or one.by_result for one in headings):
            names = [one for one in headings if one.kind != "score"]
            missing = "the scores" if len(names) > 1 else "both sides"
            raise row.fault(0, f"this header has no clear columns for {missing}; {_EXAMPLE}")


def is_other_header(row: Row) -> bool:
    """Whether a row is all words, which no game is."""
    cells = row.filled()
    return len(cells) > 2 and all(_kind(cell) == "name" and cell[0].isalpha() for cell in cells)


def _top(rows: list[Row]) -> list[Row]:
    """The rows that could be the header: those above the first game."""
    top = []
    for row in rows[: limits.TITLE_ROWS]:
        kinds = Counter(map(_kind, row.cells))
        if kinds["name"] > 1 and (kinds["score"] or kinds["number"] > 1):
            break
        top.append(row)
    return top


def _headings(row: Row) -> list[_Heading]:
    found = []
    for column, cell in enumerate(row.cells):
        said = words(cell)
        if not said or not _KNOWN.issuperset(said) or said[0].isdigit():
            continue
        kind = next((kind for kind in _KINDS if kind in said), "name")
        if said in (["for"], ["against"]):
            kind = "score"
        side = next((_SIDES[word] for word in said if word in _SIDES), None)
        numbered = said[said.index("team") :] if "team" in said else said
        digit = next((int(word) for word in numbered if word.isdigit()), None)
        found.append(_Heading(column, kind, side, digit, "winner" in said or "loser" in said))
    return found


def _by_heading(row: Row) -> Columns | None:
    headings = _headings(row)
    scores = [one for one in headings if one.kind == "score"]
    names = [one for one in headings if one.kind != "score"]
    winner = None
    if any(one.by_result for one in names) and sum(not one.by_result for one in names) > 1:
        winner = next((one.column for one in names if one.by_result and one.side == 0), None)
        names = [one for one in names if not one.by_result]
    if sum(one.kind in ("player", "first", "name") for one in names) > 1:
        names = [one for one in names if one.kind != "team"]  # whom they play for
    sides = _two_sides(names)
    if not sides:
        return None
    ranked = all(one.by_result for one in names)
    points = _score_columns(row, scores)
    scored_first = len(points) == 2 and all(one.by_result for one in scores)
    if not points or (scored_first and not ranked and winner is None):
        return None
    said = [words(cell) for cell in row.cells]
    dated = [column for column, one in enumerate(said) if "date" in one]
    return Columns(
        (_names(sides[0]), _names(sides[1])),
        points,
        min(dated, key=lambda column: row.cells[column].lower() != "date", default=None),
        winner,
        ranked,
        scored_first,
        tuple((word, said.index([word])) for word in _OCCASIONS if [word] in said),
        said.index(["sport"]) if ["sport"] in said else None,
    )


def _score_columns(row: Row, scores: list[_Heading]) -> tuple[int, ...]:
    if len(scores) > 1:  # beside a score, a result is W or L
        scores = [one for one in scores if row.cells[one.column].lower() != "result"]
    sided = [one for one in scores if one.side is not None or one.digit]
    if len(sided) == 2:
        scores = sided
    if len(scores) == 1 and not sided:
        return (scores[0].column,)
    sides = _two_sides(scores) if len(scores) == 2 else None
    return (sides[0][0].column, sides[1][0].column) if sides else ()


def _two_sides(headings: list[_Heading]) -> tuple[list[_Heading], list[_Heading]] | None:
    """Headings that name no side fill the first side, and then the second."""
    four = any(one.side is None and one.digit == 4 for one in headings)
    sides: tuple[list[_Heading], list[_Heading]] = ([], [])
    loose = []
    for one in headings:
        if one.side is not None:
            sides[one.side].append(one)
        elif one.digit:
            sides[one.digit > (2 if four else 1)].append(one)
        else:
            loose.append(one)
    for one in loose:
        sides[len(sides[0]) * 2 >= len(headings)].append(one)
    return sides if sides[0] and len(sides[0]) == len(sides[1]) else None


def _names(side: list[_Heading]) -> list[Name]:
    firsts, lasts = ([one.column for one in side if one.kind == k] for k in ("first", "last"))
    if firsts and len(firsts) == len(lasts):
        return list(zip(firsts, lasts, strict=True))
    return [(one.column,) for one in side]


def by_content(rows: list[Row]) -> Columns:
    """With no header: two columns of names, and after the first of them the score."""
    sample = rows[:200]
    found: dict[str, list[int]] = {"name": [], "number": [], "score": [], "date": []}
    for column in range(max(len(row.cells) for row in sample)):
        kinds = Counter(filter(None, (_kind(row.cell(column)) for row in sample)))
        if kinds and (kinds["name"] * 2 > len(sample) or kinds.most_common(1)[0][0] != "name"):
            found[kinds.most_common(1)[0][0]].append(column)
    names = found["name"]
    if len(names) != 2:
        raise _unclear(rows[0], "the two sides")
    numbers = [column for column in found["number"] if column > names[0]]
    scores = found["score"] or numbers
    if len(scores) != (1 if found["score"] else 2):
        raise _unclear(rows[0], "the scores")
    # A number in front that repeats is a season or a week. One that does not only counts rows.
    occasion = [
        ("part", column)
        for column in found["number"]
        if column < names[0] and len({row.cell(column) for row in sample[:2]}) == 1
    ]
    date = next(iter(found["date"]), None)
    return Columns(([(names[0],)], [(names[1],)]), tuple(scores), date, occasion=tuple(occasion))


def _kind(cell: str) -> str | None:
    if not_played(cell):
        return None
    if number(cell) is not None:
        return "date" if any(readings(cell)) else "number"
    if is_score(cell):
        return "score"
    return "date" if any(readings(cell)) else "name"


def _unclear(row: Row, what: str) -> ChalkerError:
    return row.fault(0, f"there is no header, and it is not clear where {what} are; {_EXAMPLE}")
