"""The day of each game, where a date may be written once a night, or with no year."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...referee.errors import ChalkerError, quoted
from .dates import ANY_YEAR, readings, spelt, yearless
from .grid import Row
from .numbers import is_blank
from .questions import Answers, Order, QuestionError

_ORDERS: tuple[Order, Order] = ("day-first", "month-first")
_DITTO = ("", '"', "''", "”", "〃", "ditto", "same")
_LABEL = re.compile(r"^(?:(?:week|night|round|day) ?\d{1,2}\b[-–:,( ]+|date:? ?)", re.IGNORECASE)
_YEAR = 366  # days in ANY_YEAR


class Written(NamedTuple):
    """What a row says of its date."""

    row: int
    column: int
    text: str
    year: int | None = None  # from a column of its own

    def both(self) -> tuple[date | None, date | None]:
        return readings(self.text) if self.is_whole() else yearless(self.text)

    def is_whole(self) -> bool:
        return any(readings(self.text))

    def fault(self, message: str) -> ChalkerError:
        return ChalkerError(message).at(self.row, self.column + 1)


def lone_date(row: Row) -> Written | None:
    """A row that holds only the date of the games below it."""
    if len(cells := row.filled()) > 2 or (len(cells) == 2 and not _is_one_date(*cells)):
        return None
    text = _LABEL.sub("", ", ".join(cells)).rstrip(":)")
    written = Written(row.number, row.cells.index(cells[0]), text)
    return written if any(written.both()) and not re.search(r"\d:\d\d$", text[:5]) else None


def _is_one_date(first: str, second: str) -> bool:
    """A date with a comma is two cells, when it is pasted with no quotes."""
    return first.lower().endswith("day") or (len(second) == 4 and second.isdigit())


def days_of(
    written: Sequence[Written], played: Collection[int], answers: Answers, today: date | None
) -> tuple[dict[int, date], list[str]]:
    """The date of each played row that has one, and notes on what was taken for granted.

    With no `today` the dates are not going to be kept, so nobody is asked for a missing year.
    """
    source = _filled_down(written, played)
    notes = []
    if own := [one.row for one in written if not one.text and one.row in source]:
        notes.append(f"A game with no date, as in row {own[0]}, has the last date above it.")
    used = list(dict.fromkeys(source.values()))
    if used and not (today or answers.year or any(one.is_whole() or one.year for one in used)):
        for one in used:
            if not any(one.both()):
                raise _no_date(one, "")
        return {}, ["The dates have no year, so they are not read."]
    days = _day_and_month(used, written, answers.dates)
    if not all(one.is_whole() for one in used):
        days = _in_years(used, days, answers.year, today)
        notes.append(f"Some dates have no year. The games are taken to be {_span(days)}.")
    for one, day in zip(used, days, strict=True):
        if today and day > today:
            raise one.fault(f"{spelt(day)} is in the future; correct the date")
    found = dict(zip(used, days, strict=True))
    return {row: found[one] for row, one in source.items()}, notes


def _filled_down(written: Sequence[Written], played: Collection[int]) -> dict[int, Written]:
    source, last = {}, None
    for one in written:
        if one.text.lower() not in _DITTO:
            said = one.row in played and not is_blank(one.text)
            last = one if said or any(one.both()) else None
        if last and one.row in played:
            source[one.row] = last
    return source


def _day_and_month(
    used: list[Written], written: Sequence[Written], order: Order | None
) -> list[date]:
    """Any row of the file may show which way round its dates go."""
    because = ""
    for one in written:
        if not order and (both := one.both()).count(None) == 1:
            order, because = _ORDERS[both[0] is None], f" as in row {one.row}"
    days = []
    for one in used:
        first, second = both = one.both()
        if not order and first and second and first != second:
            this, that = spelt(first, one.is_whole()), spelt(second, one.is_whole())
            raise QuestionError(
                f"the date {quoted(one.text)} could be {this} or {that}",
                "dates",
                {"day-first": this, "month-first": that},
            ).at(one.row, one.column + 1)
        if (day := both[order == "month-first"]) is None:
            raise _no_date(one, f" when read {order}{because}" if any(both) else "")
        days.append(day)
    return days


def _no_date(one: Written, how: str) -> ChalkerError:
    return one.fault(f"{quoted(one.text)} is not a date{how}; write it like 2024-03-19")


def _in_years(
    used: list[Written], days: list[date], year: int | None, today: date | None
) -> list[date]:
    """A date that has a year gives it to those below it, and the first to those above it too."""
    known = {
        n: found
        for n, one in enumerate(used)
        if (found := days[n].year if one.is_whole() else one.year)
    }
    if year and 0 not in known:
        known = {0: year, **known}
    if not known:
        assert today
        raise _which_year(used, days, today)
    years = []
    for start, stop in pairwise([*known, len(used)]):
        years += [known[start] + turn for turn in _turns(used[start:stop], days[start:stop])]
    if first := min(known):
        *turns, own = _turns(used[: first + 1], days[: first + 1])
        years[:0] = [known[first] + turn - own for turn in turns]
    return list(map(_in_year, used, days, years))


def _in_year(one: Written, day: date, year: int) -> date:
    try:
        if one.is_whole() or 1900 < year < 2200:
            return day.replace(year=year)
    except ValueError:
        pass
    raise one.fault(f"{quoted(one.text)} is not a date in {year}; correct it, or the year")


def _turns(used: list[Written], days: list[date]) -> list[int]:
    """How many New Years lie between the first day and each one."""
    places = [(day.replace(year=ANY_YEAR) - date(ANY_YEAR, 1, 1)).days for day in days]
    if places == sorted(places):
        return [0] * len(places)
    # Days within half a year of each other are one stretch of play, in whatever order they come.
    ring = sorted(set(places))
    gap, start = max(((b - a) % _YEAR, b) for a, b in pairwise([*ring, ring[0]]))
    if gap > _YEAR // 2:
        return [(place < start) - (places[0] < start) for place in places]
    # A longer log runs one way, oldest or newest first, with perhaps a game entered late.
    steps = [(b - a) % _YEAR for a, b in pairwise(places)]
    backward = sum(step > _YEAR // 2 for step in steps) * 2 > sum(map(bool, steps))
    moves = []
    for one, step in zip(used[1:], steps, strict=True):
        onward = -step % _YEAR if backward else step
        if _YEAR * 2 // 3 < onward < _YEAR - 31:
            raise one.fault(f"{quoted(one.text)} is out of order and has no year; add the year")
        move = onward - _YEAR if onward >= _YEAR - 31 else onward
        moves.append(-move if backward else move)
    return [place // _YEAR for place in accumulate(moves, initial=places[0])]


def _which_year(used: list[Written], days: list[date], today: date) -> ChalkerError:
    turns = _turns(used, days)
    choices: dict[str, str] = {}
    for year in range(today.year, today.year - max(turns) - 9, -1):
        try:
            dated = list(map(_in_year, used, days, (year + turn for turn in turns)))
        except ChalkerError:
            continue  # it has no 29 February
        if max(dated) <= today and len(choices) < 5:
            choices[str(year)] = _span(dated)
    first = used[0]
    problem = f"the date {quoted(first.text)} has no year"
    return QuestionError(problem, "year", choices).at(first.row, first.column + 1)


def _span(days: list[date]) -> str:
    first, last = spelt(min(days)), spelt(max(days))
    return f"on {first}" if first == last else f"from {first} to {last}"
