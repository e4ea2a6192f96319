"""Dates in any spelling, with no guess at which number is the month."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache

from ...referee.errors import quoted
from .grid import Row
from .numbers import is_blank
from .questions import Order, QuestionError

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_ORDERS: tuple[Order, Order] = ("day-first", "month-first")
_TIME = re.compile(r"(?:t|,? (?:at )?)\d{1,2}:\d\d.*")
_NOISE = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bof\b")
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_DAY_ZERO = date(1899, 12, 30)  # a spreadsheet counts days from here


def month_number(word: str) -> int | None:
    fits = (n for n, month in enumerate(_MONTHS, 1) if month.lower().startswith(word.lower()))
    return next(fits, None) if len(word) >= 3 else None


def spelt(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[date | None, date | None]:
    """The date if the day comes first, and if the month does. For most spellings they agree."""
    text = _NOISE.sub(" ", _TIME.sub("", unicodedata.normalize("NFKC", text[:80]).lower()))
    if serial := _SERIAL.fullmatch(text):
        day = _DAY_ZERO + timedelta(int(serial[1]))
        return day, day
    parts = re.findall(r"[0-9]+|[a-z]+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    if len(parts) != 3:
        return None, None
    a, b, c = parts
    if len(a) == 4 and a.isdigit():
        return _date(a, b, c), _date(a, b, c)
    if a.isdigit() and b.isdigit():
        return _date(c, b, a), _date(c, a, b)
    named = _date(c, b, a) or _date(c, a, b)
    return named, named


def _date(year: str, month: str, day: str) -> date | None:
    try:
        full = int(year) + ((2000 if int(year) < 70 else 1900) if len(year) == 2 else 0)
        found = date(full, month_number(month) or int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if 1900 < full < 2200 else None


def read_dates(
    played: list[Row], everything: list[Row], column: int | None, order: Order | None
) -> list[date | None]:
    """The date of each played row. Any row of the file may show which way round its dates go."""
    if column is None:
        return [None] * len(played)
    because = ""
    for row in everything:
        both = readings(row.cell(column))
        if not order and both.count(None) == 1:
            order, because = _ORDERS[both[0] is None], f" as in row {row.number}"
    days = []
    for row in played:
        text = row.cell(column)
        first, second = both = readings(text)
        if not order and first and second and first != second:
            raise QuestionError(
                f"the date {quoted(text)} could be {spelt(first)} or {spelt(second)}",
                "dates",
                {"day-first": spelt(first), "month-first": spelt(second)},
            ).at(row.number, column + 1)
        day = both[order == "month-first"]
        if day is None and not is_blank(text):
            how = f" when read {order}{because}" if any(both) else ""
            raise row.fault(column, f"{quoted(text)} is not a date{how}; write it like 2024-03-19")
        days.append(day)
    return days
