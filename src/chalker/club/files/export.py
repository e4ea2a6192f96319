"""A grid as CSV that a spreadsheet opens correctly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Text that already starts with apostrophes gets one more, so that reading back loses none.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@])")


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """Pass numbers as numbers: the text "-3" is kept as text. None is an empty cell."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # without the BOM, Excel garbles accents


def _as_text(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    text = str(cell)
    return "'" + text if _FORMULA.match(text) else text


def as_written(cell: str) -> str:
    """A cell without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
