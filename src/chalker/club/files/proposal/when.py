"""Which columns say when a game was played."""

import re

from ..dates import readings, yearless
from ..headings import OCCASIONS, words
from .columns import Column
from .doubts import Doubt, Given, Option, called, plainly
from .sides import Named

_STAMP = re.compile(
    r"stamp|submit|creat|enter|modif|updat|sent|record|logged|added|start time|completion"
    r"|zeitstempel|horodat|marca temporal",
    re.IGNORECASE,
)
_OF_A_FORM = re.compile(r"start time|zeitstempel|horodat|marca temporal", re.IGNORECASE)
_NOT_PLAYED_THEN = re.compile(r"birth|born|\bdob\b|join|paid|due|\bid\b", re.IGNORECASE)


def find_date(columns: list[Column], taken: set[int]) -> Doubt:
    """The day of play, which is not the day that a form was sent."""
    free = [one for one in columns if one.place not in taken]
    free = [one for one in free if not _NOT_PLAYED_THEN.search(one.heading)]
    parts = {one.heading.lower(): one.place for one in free if one.holds in ("numbers", "names")}
    found = [one for one in free if "date" in words(one.heading) or _holds_dates(one)]
    if not found and "day" in parts and "month" in parts:
        return plainly({parts["day"]: "date", parts["month"]: "date"})
    found = [one for one in found if one.filled()] or found
    stamps = [one for one in found if _STAMP.search(one.heading)]
    own = [one for one in found if one not in stamps]
    said = [one for one in own if "date" in words(one.heading)]
    found = [one for one in own if one.heading.lower() == "date"] or said or own
    if stamps and not said:
        found += [one for one in stamps if "date" in words(one.heading)]
        found = found or [one for one in stamps if _OF_A_FORM.match(one.heading)]
    days = [[readings(cell) for cell in one.cells] for one in found]
    options = [
        Option({one.place: "date"}, f"The games' dates are in {called(one)}") for one in found
    ]
    if all(one == days[0] for one in days):
        return Doubt(options[:1] or [Option({})])
    problem = f"the games' dates could be in {called(found[0])} or {called(found[1])}"
    return Doubt(options[:4], problem, found[0].place)


def _holds_dates(column: Column) -> bool:
    cells = column.filled()
    if column.holds == "dates":
        return (
            not column.heading or not all(cell.isdigit() for cell in cells) or not column.is_aside
        )
    when = not column.is_aside or bool({"day", "night", "on", "when"} & set(column.marks))
    return (
        column.holds == "scores"
        and when
        and column.kind != "score"
        and not column.game
        and all(any(yearless(cell)) and ":" not in cell for cell in cells)
    )


def find_occasion(columns: list[Column], named: Named | None, taken: set[int]) -> Doubt:
    roles: Given = {}
    for word in (*OCCASIONS, "sport"):
        for one in [one for one in columns if words(one.heading) == [word]][:1]:
            roles[one.place] = word if word in ("year", "sport") else "occasion"
    if named and not named.known:
        # A number in front that repeats is a season or a week. One that does not only counts rows.
        for one in columns[: min(one.place for one in named.columns())]:
            if one.holds == "numbers" and len(set(one.cells[:2])) == 1:
                roles.setdefault(one.place, "occasion")
    return plainly({place: role for place, role in roles.items() if place not in taken})
