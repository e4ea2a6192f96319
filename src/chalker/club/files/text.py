"""CSV and pasted text as rows of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ...referee.errors import ChalkerError, NotationError
from ...referee.sheet.lines import Decoder
from . import limits

_SAVE_AGAIN = "save it as 'CSV UTF-8' or as an Excel workbook"
_END = "\0"  # on a line after the last, to show up a quote that is never closed
_NAMED_SEPARATOR = re.compile(r'"?sep=([;,|\t])"?[ \t;,]*(?=\n)', re.IGNORECASE)
_DECORATION = re.compile(r"^(?:```.*|\|[-:| ]+)$", re.MULTILINE)  # Markdown's fences and rules


def text_rows(content: bytes | str, decoder: Decoder) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it starts on."""
    text = content if isinstance(content, str) else _decoded(content, decoder)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if _END in text:
        raise _not_text(text.count("\n", 0, text.index(_END)) + 1, decoder)
    limits.check_size(text.count("\n") + 1, 0, 0)
    if text.startswith(('{"', "{\n", "[{", '["', "[\n", "<?xml", "<html", "<!DOCTYPE", "%PDF")):
        raise ChalkerError(f"this is not a table; {_SAVE_AGAIN}").at(1, 1)
    text = _DECORATION.sub("", text)
    if named := _NAMED_SEPARATOR.match(text):
        text = text[named.end() :]
    lines = [*io.StringIO(text + "\n"), _END]
    separator = named[1] if named else max("\t;|,", key=lambda mark: _fit(lines, mark))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise ChalkerError("a cell here is far too long; look for a stray quote").at(
            line, 1
        ) from None
    raise ChalkerError("a quote opens here and is not closed; close it or remove it").at(line, 1)


def _fit(lines: list[str], separator: str) -> float:
    """The share of the first rows that this separator cuts into the same number of cells."""
    try:
        rows = list(islice(csv.reader(lines[:-1], delimiter=separator, skipinitialspace=True), 100))
    except csv.Error:
        return 0
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    # A comma is the last resort, since a bar or a semicolon in one name parts nothing.
    share = max(widths.values(), default=0) / max(1, sum(map(bool, rows)))
    return share if separator == "," else share if share > 0.3 else -1


def _decoded(content: bytes, decoder: Decoder) -> str:
    lines: list[str] = []
    try:
        for line in islice(decoder.lines(io.BytesIO(content.rstrip(b"\x1a"))), limits.ROWS + 1):
            lines.append(line)  # one at a time, to know the line at fault
    except NotationError:
        raise _not_text(len(lines) + 1, decoder) from None
    limits.check_size(len(lines), 0, 0)
    return "".join(lines)


def _not_text(line: int, decoder: Decoder) -> ChalkerError:
    tried = decoder.encoding or "UTF-8, UTF-16 or Windows-1252"
    problem = f"this is damaged, or is not text in {tried}; name its encoding, or {_SAVE_AGAIN}"
    return ChalkerError(problem, key="encoding").at(line, 1)
