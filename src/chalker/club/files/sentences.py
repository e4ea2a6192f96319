"""Results as people type them in a message."""

import re

from .grid import Row
from .results_columns import Columns

_DATE = r"(?:(?P<date>\d{1,4}[-./]\d{1,2}[-./]\d{1,4})[:,]? )?"
_SCORE = r"(?P<x>-?\d{1,4}) ?[-–—:] ?(?P<y>-?\d{1,4})"
_SENTENCES = [
    re.compile(_DATE + form, re.IGNORECASE)
    for form in (
        rf"(?P<a>.+?) (?:vs?\.?|[-–]|(?P<won>beat|bt|def\.?)) (?P<b>.+?)[:,]? {_SCORE}",
        rf"(?P<a>.+?) {_SCORE} (?P<b>.+)",
        r"(?P<a>.+?) (?P<x>-?\d{1,4})(?:,| vs?\.?| [-–])? (?P<b>\D.*?) (?P<y>-?\d{1,4})",
        r"(?P<a>.+?) vs?\.? (?P<b>.+)",
    )
]
SENTENCE = Columns(([(0,)], [(1,)]), (2, 3), date=4, winner=5)


def as_sentence(row: Row) -> Row | None:
    """A line like `Ann 21-7 Bob`, laid out in the columns of SENTENCE."""
    line = " ".join(", ".join(row.filled()).split())
    if len(row.filled()) < 3 and len(line) < 450:
        for form in _SENTENCES:
            if match := form.fullmatch(line):
                said = match.groupdict("")
                cells = [said.get(part, "") for part in ("a", "b", "x", "y", "date")]
                return Row(row.number, [*cells, said["a"] if said.get("won") else ""])
    return None
