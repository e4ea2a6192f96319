"""Results as people type them in a message."""

import re

from .dates import readings, yearless
from .grid import Row

SENTENCE_ROLES = ("player-a", "player-b", "score-a", "score-b", "date", "result-a")

_BEAT = r"(?P<won>beats?|bt|def\.?|defeated|won against)|(?P<lost>lost to)"
_SCORE = r"(?P<x>-?\d{1,4}) ?[-–—:] ?(?P<y>-?\d{1,4})"
_SENTENCES = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?P<a>.+?) (?:vs?\.?|[-–]|{_BEAT}) (?P<b>.+?)[:,]? \(?{_SCORE}\)?\.?",
        rf"(?P<a>.+?) {_SCORE} (?P<b>.+)",
        r"(?P<a>.+?) (?P<x>-?\d{1,4})(?:,| vs?\.?| [-–])? (?P<b>\D.*?) (?P<y>-?\d{1,4})",
        rf"(?P<a>.+?) (?:vs?\.?|{_BEAT}) (?P<b>.+)",
    )
]
_NOT_A_NAME = re.compile(rf" (?:vs?\.?|{_BEAT}) |\d ?[-–:] ?\d", re.IGNORECASE)
_DATE_FIRST = re.compile(r"(\d{1,4}[-./]\d{1,2}[-./]\d{1,4})[:,]? (.+)|(.{3,30}?)[:,] (.+)")


def as_sentence(row: Row) -> Row | None:
    """A line like `Ann 21-7 Bob`, laid out in the columns of SENTENCE_ROLES."""
    line = " ".join(", ".join(row.filled()).split())
    if len(row.filled()) > 2 or len(line) >= 450:
        return None
    day, line = _date_apart(line)
    for form in _SENTENCES:
        if match := form.fullmatch(line):
            said = match.groupdict("")
            a, b, x, y = (said.get(part, "") for part in "abxy")
            mark = "W" if said.get("won") else "L" if said.get("lost") else ""
            if (x or mark) and (_NOT_A_NAME.search(a) or _NOT_A_NAME.search(b)):
                return None
            if x and mark == "L":  # people put either score first
                x, y = sorted((x, y), key=int)
            return Row(row.number, [a, b, x, y, day, mark])
    return None


def _date_apart(line: str) -> tuple[str, str]:
    if (match := _DATE_FIRST.fullmatch(line)) and (match[1] or _is_date(match[3])):
        return match[1] or match[3], match[2] or match[4]
    rest, _, last = line.rpartition(" on ")
    return (last, rest) if rest and _is_date(last) else ("", line)


def _is_date(text: str) -> bool:
    return any(readings(text)) or any(yearless(text))
