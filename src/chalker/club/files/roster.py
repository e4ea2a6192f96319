"""A list of players or fixed teams."""

import re
from collections import defaultdict
from typing import NamedTuple

from ...referee.errors import ChalkerError, quoted
from ...referee.sheet.lines import Decoder
from . import limits, results_columns
from .grid import Row, Skipped, body, in_file, read_grid
from .names import checked, name_key, names_in
from .numbers import is_blank, ratings, whole
from .questions import QuestionError
from .roster_columns import Columns, by_content, find_header

_BULLET = re.compile(r"(?:\d{1,4}[.)]|[-*•])\s+(?=\S)")
_TITLE_WORD = re.compile(
    r"\b(?:league|roster|tournament|sign.?ups?|list|players|entrants|season|night|20\d\d"
    r"|washers|shuffleboard|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    players: tuple[str, ...]
    team: str | None
    rating: float | None
    seed: int | None
    row: int


class Roster(NamedTuple):
    entries: list[Entry]
    skipped: list[Skipped]


def read_roster(content: bytes | str, name: str, decoder: Decoder | None = None) -> list[Entry]:
    try:
        return scan_roster(content, name, decoder=decoder).entries
    except QuestionError as question:
        question.message += "; save the right one as a file of its own"
        raise


def scan_roster(
    content: bytes | str, name: str, sheet: str | None = None, decoder: Decoder | None = None
) -> Roster:
    """The entries, and the rows that were left out."""
    with in_file(name):
        rows = read_grid(content, sheet, _holds_a_roster, decoder)
        skipped: list[Skipped] = []
        header, columns = find_header(rows) or (None, None)
        rows = list(body(rows, header, skipped))
        if header and any("handicap" in cell.lower() for cell in header.filled()):
            why = "the handicap column is not read; set start scores on the event's page"
            skipped.append(Skipped(header.number, why))
        if len(rows) > limits.ENTRIES:
            raise rows[limits.ENTRIES].fault(0, f"a roster has {limits.ENTRIES:,} rows at most")
        if rows and not columns:
            rows = _as_a_list(_below_the_title(rows, skipped))
            columns = by_content(rows)
        entries = _entries(rows, columns, skipped) if columns else []
        if not entries:
            raise ChalkerError("there are no names in it; write one name a row")
        _refuse_repeats(entries)
        return Roster(_in_teams(entries), sorted(skipped))


def _holds_a_roster(rows: list[Row]) -> bool:
    return bool(find_header(rows)) and not results_columns.find_header(rows)


def _below_the_title(rows: list[Row], skipped: list[Skipped]) -> list[Row]:
    """With no header, one sign of a title could be chance, and two are enough."""
    first, rest = rows[0], rows[1:]
    text, *others = first.filled()
    if others or not rest:
        return rows
    apart = rest[0].number > first.number + 1 and rest[-1].number - rest[0].number == len(rest) - 1
    narrower = all(len(row.filled()) > 1 for row in rest)
    words = len(_TITLE_WORD.findall(text))
    if text.endswith(":") or words + apart + narrower > 1:
        skipped.append(Skipped(first.number, f"{quoted(text)} looks like a title"))
        return rest
    if (words and not _TITLE_WORD.search(rest[0].filled()[0])) or (apart and len(rest) > 2):
        raise first.fault(
            0, f"{quoted(text)} could be a title or a name; put a row 'name' above the first name"
        )
    return rows


def _as_a_list(rows: list[Row]) -> list[Row]:
    """Names as they are pasted from a message: all on one line, or each behind a bullet."""
    cells = rows[0].filled()
    if len(rows) == 1 and len(cells) > 2 and not re.search(r"[\d@]", "".join(cells)):
        return [Row(rows[0].number, [cell]) for cell in cells]
    if all(_BULLET.match(row.cell(0)) for row in rows):
        return [Row(n, [_BULLET.sub("", first, count=1), *rest]) for n, (first, *rest) in rows]
    return rows


def _entries(rows: list[Row], columns: Columns, skipped: list[Skipped]) -> list[Entry]:
    named = []
    for row in rows:
        players = tuple(name for place in columns.players for name in names_in(row, place))
        if len(players) > 2:
            raise row.fault(
                columns.players[0][0], f"this row names {len(players)} players; give one or two"
            )
        if players:
            named.append((row, players))
        else:
            skipped.append(Skipped(row.number, "no name"))
    rows = [row for row, _ in named]
    rated = map(_mean, ratings(rows, columns.rating), ratings(rows, columns.partner_rating))
    return [
        Entry(players, _team(row, columns.team), rating, _seed(row, columns.seed), row.number)
        for (row, players), rating in zip(named, rated, strict=True)
    ]


def _mean(*partners: float | None) -> float | None:
    known = [rating for rating in partners if rating is not None]
    return sum(known) / len(known) if known else None


def _team(row: Row, column: int | None) -> str | None:
    text = row.cell(column)
    return None if column is None or not text.strip("-") else checked(text, row, column)


def _seed(row: Row, column: int | None) -> int | None:
    text = row.cell(column)
    if column is None or is_blank(text):
        return None
    seed = whole(re.sub(r"^#|(?:st|nd|rd|th)$", "", text))
    if seed is None or seed < 1:
        raise row.fault(column, f"{quoted(text)} is not a seed; use 1, 2, 3, or leave it empty")
    return seed


def _refuse_repeats(entries: list[Entry]) -> None:
    seen: dict[str, int] = {}
    for entry in entries:
        for name in entry.players:
            if (key := name_key(name)) in seen:
                raise ChalkerError(
                    f"{quoted(name)} is already in row {seen[key]}; "
                    "remove one, or add an initial if they are two people"
                ).at(entry.row, 1)
            seen[key] = entry.row


def _in_teams(entries: list[Entry]) -> list[Entry]:
    """Two rows to each team are fixed pairs. Any other team column is only whom people play for."""
    teams: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        teams[name_key(entry.team or "")].append(entry)
    if all(len(entry.players) == 1 for entry in entries):
        if "" not in teams and all(len(pair) == 2 for pair in teams.values()):
            return [_paired(*pair) for pair in teams.values()]
        return [entry._replace(team=None) for entry in entries]
    return entries


def _paired(one: Entry, other: Entry) -> Entry:
    rating = _mean(one.rating, other.rating)
    return Entry(one.players + other.players, one.team, rating, one.seed or other.seed, one.row)
