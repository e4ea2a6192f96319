"""A game's score, in two columns or in one."""

import re
import unicodedata
from collections.abc import Iterable

from ...referee import limits
from ...referee.errors import quoted
from .dates import month_number, readings
from .grid import Row
from .numbers import is_blank, whole
from .questions import Order, QuestionError

Score = tuple[int, int]

_PAIR = re.compile(r"(-?\d{1,9}) ?(?:[-–—−:/]|to) ?(-?\d{1,9})(?::00)?")
_NOT_PLAYED = re.compile(
    r"p|p ?- ?p|ppd|postponed|cancell?ed|abandoned|void|bye|dnp|not played|unplayed|vs?\.?"
    r"|w/?o|walkover|ff|forfeit(?:ed)?",
    re.IGNORECASE,
)
_MARKS = {
    **dict.fromkeys(("w", "win", "won", "y", "yes", "true"), "W"),
    **dict.fromkeys(("l", "loss", "lost", "lose", "n", "no", "false"), "L"),
    **dict.fromkeys(("t", "d", "tie", "tied", "draw", "drawn"), "T"),
}
# Won and lost. A letter means something only beside its opposite: D may be a draw or a défaite.
_OPPOSITES = [
    pair.split("/")
    for pair in (
        *("v/d", "g/p", "s/n", "g/v", "w/v", "beat/lost to", "sieg/niederlage", "winst/verlies"),
        *("gewonnen/verloren", "victoire/défaite", "gagné/perdu", "victoria/derrota"),
    )
]
_MARKED = re.compile(
    r"(w|l|won|lost|win|loss)[ ,:]*(\d.{1,12}\d)|(\d.{1,12}\d) ?\(?([wl])\)?", re.IGNORECASE
)
_DAY_MONTH = re.compile(r"(\d{1,2})[-. ]+([A-Za-z]{3})")
_MONTH_NUMBER = re.compile(r"([A-Za-z]{3})[-. ]+(\d{1,2})")


def not_played(text: str) -> bool:
    return is_blank(text) or bool(_NOT_PLAYED.fullmatch(text))


def score_pair(text: str) -> Score | None:
    if marked := _MARKED.fullmatch(text):
        text = marked[2] or marked[3]
    match = _PAIR.fullmatch(unicodedata.normalize("NFKC", text))
    return (int(match[1]), int(match[2])) if match else None


def games_in(text: str) -> list[str]:
    """
    >>> games_in("21-8, 15-21 21-19"), games_in("21 - 8")
    (['21-8', '15-21', '21-19'], ['21 - 8'])
    """
    parts = re.split(r"(?<=\d)(?:[,;] ?| / |\s)(?=\d)", text)
    return parts if all(map(score_pair, parts)) else [text]


def is_score(text: str) -> bool:
    """Whether it is both scores, or what a spreadsheet makes of them."""
    if _DAY_MONTH.fullmatch(text) or _MONTH_NUMBER.fullmatch(text):
        return bool(month_number(text.strip("0123456789-. ")))
    return bool(score_pair(games_in(text)[0]))


def leader(score: Score) -> int | None:
    return None if score[0] == score[1] else int(score[1] > score[0])


def mark(text: str) -> str | None:
    """W, L or T, for a cell that says won, lost or tied."""
    return _MARKS.get(text.lower())


def marks_of(cells: Iterable[str]) -> dict[str, str]:
    """W or L for each cell of a column that says them in other words.

    >>> sorted(marks_of(["V", "D", ""]).items())
    [('D', 'L'), ('V', 'W')]
    """
    said = {cell: cell.lower() for cell in set(cells) if not is_blank(cell)}
    for won, lost in _OPPOSITES:
        found = set(said.values())
        if found == {won, lost} or (len(won) > 1 and found <= {won, lost}):
            return {cell: "W" if word == won else "L" for cell, word in said.items()}
    return {}


def mark_in(text: str) -> str | None:
    """The W of `W 21-7`."""
    match = _MARKED.fullmatch(text)
    return mark(match[1] or match[4]) if match else None


def in_range(score: Score, row: Row, column: int) -> Score:
    if abs(far := max(score, key=abs)) > limits.SCORE:
        raise row.fault(column, f"a score of {far} is out of range; use {limits.SCORE:,} at most")
    return score


def from_two_columns(row: Row, columns: tuple[int, ...]) -> Score:
    points = []
    for column in columns:
        text = row.cell(column)
        if (value := whole(text)) is None:
            what = (
                f"the score {quoted(text)} is not a whole number" if text else "a score is missing"
            )
            raise row.fault(column, f"{what}; give both scores, or neither if it was not played")
        points.append(value)
    return in_range((points[0], points[1]), row, columns[0])


class BothScores:
    """Scores like 21-7. A spreadsheet turns that into 21 July, and may do the same to 7-21."""

    def __init__(self, texts: Iterable[str], order: Order | None) -> None:
        odd = {text for text in texts if not score_pair(text)}
        days = [readings(text)[0] for text in odd]
        self._typed_in = {day.year for day in days if day and day.day > 1}
        # Only where the day comes first does 7-21 become July 2021.
        self._order = order or ("day-first" if any(map(self._month_and_year, odd)) else None)

    def read(self, row: Row, column: int, first_won: bool | None = None) -> Score:
        text = row.cell(column)
        if score := score_pair(text) or self._month_and_year(text):
            return in_range(score, row, column)
        day, month = _day_and_month(row, column)
        if first_won is not None:
            return (day, month) if (day > month) == first_won else (month, day)
        if not self._order and day != month:
            raise QuestionError(
                f"a spreadsheet turned this score into the date {quoted(text)}, "
                f"so it could be {day}-{month} or {month}-{day}",
                "scores",
                {"day-first": f"{day}-{month}", "month-first": f"{month}-{day}"},
            ).at(row.number, column + 1)
        return (day, month) if self._order == "day-first" else (month, day)

    def _month_and_year(self, text: str) -> Score | None:
        if (match := _MONTH_NUMBER.fullmatch(text)) and (month := month_number(match[1])):
            return month, int(match[2])
        day = readings(text)[0]
        if day and day.day == 1 and self._typed_in and day.year not in self._typed_in:
            return day.month, day.year % 100
        return None


def _day_and_month(row: Row, column: int) -> Score:
    text = row.cell(column)
    if (match := _DAY_MONTH.fullmatch(text)) and (month := month_number(match[2])):
        return int(match[1]), month
    day = next(filter(None, readings(text)), None)
    if day and day.day > 1:
        return day.day, day.month
    if day:
        raise row.fault(
            column,
            f"a spreadsheet turned this score into the date {quoted(text)}; "
            "make the column text, and type the score again",
        )
    raise row.fault(column, f"{quoted(text)} is not a score; write it like 21-7")
