"""The nights as an iCalendar feed (RFC 5545). Times are in UTC, so every calendar agrees."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

_LINE_BYTES = 75
_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


class Entry(NamedTuple):
    uid: str
    revision: int  # a calendar replaces its copy when this rises
    changed: datetime
    starts: datetime
    ends: datetime
    title: str
    place: str
    url: str
    cancelled: bool


def feed(name: str, entries: Iterable[Entry]) -> bytes:
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Chalker//Seasons//EN",
        f"NAME:{_text(name)}",
        f"X-WR-CALNAME:{_text(name)}",
        "REFRESH-INTERVAL;VALUE=DURATION:PT6H",
        *(line for entry in entries for line in _event(entry)),
        "END:VCALENDAR",
    ]
    return b"".join(map(_folded, lines))


def _event(entry: Entry) -> Iterator[str]:
    yield "BEGIN:VEVENT"
    yield f"UID:{_text(entry.uid)}"
    yield f"SEQUENCE:{entry.revision}"
    yield f"DTSTAMP:{_utc(entry.changed)}"
    yield f"DTSTART:{_utc(entry.starts)}"
    yield f"DTEND:{_utc(entry.ends)}"
    # Some calendars show a cancelled entry like any other, so the title says it too.
    yield f"SUMMARY:{'Cancelled: ' if entry.cancelled else ''}{_text(entry.title)}"
    yield f"STATUS:{'CANCELLED' if entry.cancelled else 'CONFIRMED'}"
    if entry.place:
        yield f"LOCATION:{_text(entry.place)}"
    yield f"URL:{_CONTROL.sub('', entry.url)}"
    yield "END:VEVENT"


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    escaped = re.sub(r"[\\;,]", r"\\\g<0>", text)
    return _CONTROL.sub(" ", _BREAK.sub(r"\\n", escaped))


def _folded(line: str) -> bytes:
    """The limit is in bytes, but a character is never split."""
    parts = [b""]
    for character in line:
        encoded = character.encode(errors="replace")
        if len(parts[-1]) + len(encoded) > _LINE_BYTES:
            parts.append(b" ")
        parts[-1] += encoded
    return b"\r\n".join(parts) + b"\r\n"
