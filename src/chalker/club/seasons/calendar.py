"""Nights or fixtures as iCalendar (RFC 5545). Times are in UTC, so every calendar agrees."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

import icalendar

_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Entry(NamedTuple):
    uid: str
    revision: int  # a calendar replaces its copy when this rises
    changed: datetime
    starts: datetime
    ends: datetime
    title: str
    place: str
    url: str
    off: Literal["Cancelled", "Postponed"] | None


def feed(name: str, entries: Iterable[Entry]) -> bytes:
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Chalker//Seasons//EN")
    calendar.add("name", icalendar.vText(_text(name)))
    calendar.add("x-wr-calname", icalendar.vText(_text(name)))
    calendar.add("refresh-interval", icalendar.vDuration(timedelta(hours=6)), {"VALUE": "DURATION"})
    for entry in entries:
        calendar.add_component(_event(entry))
    return bytes(calendar.to_ical())


def _event(entry: Entry) -> icalendar.Event:
    return icalendar.Event.new(
        uid=entry.uid,
        sequence=entry.revision,
        stamp=entry.changed,
        start=entry.starts,
        end=entry.ends,
        # Some calendars show a cancelled entry like any other, so the title says it too.
        summary=(f"{entry.off}: " if entry.off else "") + _text(entry.title),
        status=icalendar.STATUS.CANCELLED if entry.off else icalendar.STATUS.CONFIRMED,
        location=_text(entry.place) or None,
        url=entry.url,
    )


def _text(text: str) -> str:
    """The library escapes a newline, and lets other breaks and control characters through."""
    return _CONTROL.sub(" ", _BREAK.sub("\n", text))
