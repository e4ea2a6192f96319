"""An .ods spreadsheet's sheets as rows of cells.

Calamine reads these too, but it spells out every repeated row first, and drops error cells.
"""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from . import limits

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES = {_TEXT + "s": " ", _TEXT + "tab": " ", _TEXT + "line-break": "\n"}
_DURATION = re.compile(r"PT(\d{1,7})H(\d\d?)M[\d.]+S")


def ods_sheets(xml: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """The name and the rows of each sheet that is not hidden. A damaged one is a ValueError."""
    if b"<!ENTITY" in xml:
        raise ValueError("no spreadsheet declares entities")
    hidden = set()
    rows: list[list[str]] = []
    above = cells = characters = 0  # repeats cost a file nothing, so the last two count every sheet
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag == _STYLE + "style":
            if any(part.get(_TABLE + "display") == "false" for part in element):
                hidden.add(element.get(_STYLE + "name"))
        elif element.tag == _TABLE + "table-row":
            times = _times(element, "rows")
            if row := _cells(element, above + 1):
                cells += times * len(row) + above - len(rows)
                characters += times * sum(map(len, row))
                limits.check_size(above + times, len(row), cells)
                limits.check_unpacked(characters)
                rows += [[]] * (above - len(rows)) + [row] * times
            above += times
            element.clear()
        elif element.tag == _TABLE + "table":
            if element.get(_TABLE + "style-name") not in hidden:
                # A column with no heading is still inside the table, as it is in Excel.
                width = max(map(len, rows), default=0)
                cells += sum(width - len(row) for row in rows)
                limits.check_size(len(rows), width, cells)
                padded = [row + [""] * (width - len(row)) for row in rows]
                yield element.get(_TABLE + "name", ""), padded
            rows, above = [], 0


def _times(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))


def _cells(row: Element, number: int) -> list[str]:
    """Up to the last that is filled, since the empty ones may run to the edge of the sheet."""
    cells: list[str] = []
    before = 0
    for cell in row:
        times = _times(cell, "columns")
        if text := _text(cell):
            limits.check_size(number, before + times, 0)
            cells += [""] * (before - len(cells)) + [text] * times
        before += times
    return cells


def _text(cell: Element) -> str:
    kind = cell.get(_CALC_TYPE) or cell.get(_OFFICE + "value-type")
    if kind in ("float", "percentage", "currency"):
        return repr(float(cell.get(_OFFICE + "value", ""))).removesuffix(".0")
    if kind == "date":
        return cell.get(_OFFICE + "date-value", "").partition("T")[0]
    if kind == "boolean":
        return cell.get(_OFFICE + "boolean-value", "").title()
    if kind == "time" and (time := _DURATION.fullmatch(cell.get(_OFFICE + "time-value", ""))):
        return f"{int(time[1])}:{int(time[2]):02}"
    shown = "\n".join("".join(_pieces(line)) for line in cell.iterfind(_TEXT + "p"))
    return shown or cell.get(_OFFICE + "string-value") or cell.get(_OFFICE + "time-value", "")


def _pieces(element: Element) -> Iterator[str]:
    yield _SPACES.get(element.tag) or element.text or ""
    for part in element:
        yield from _pieces(part)
        yield part.tail or ""
