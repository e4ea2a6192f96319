"""Any file or pasted text as one grid of text cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...referee.errors import ChalkerError, listed, quoted
from ...referee.sheet.lines import Decoder
from . import limits
from .export import as_written
from .questions import QuestionError
from .text import text_rows
from .workbook import is_workbook, workbook_sheets

_UNSEEN = re.compile("[\u200b\ufeff\u00ad]")
# Spreadsheets translate their errors: #REF! is also #BEZUG! and #¡REF!, and #N/A is #NV.
_ERROR = re.compile(r"#[¡¿]?[A-ZÀ-ÝА-Я][A-ZÀ-ÝА-Я/_0]+[!?]|#N/[ADB]|#NV|#Н/Д|Err:\d{3}|#{3,}")
_TOTAL = re.compile(
    r"(?:grand |sub)?(?:totals?|sum|average|count|summe|gesamt|totaal|totale|suma):?", re.IGNORECASE
)


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def saying(self, column: int, text: str) -> "Row":
        before = (self.cell(n) for n in range(column))
        return Row(self.number, [*before, text, *self.cells[column + 1 :]])

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def fault(self, column: int, message: str) -> ChalkerError:
        return ChalkerError(message).at(self.number, column + 1)

    def refuse_errors(self, columns: Iterable[int]) -> None:
        for column in columns:
            if is_error(text := self.cell(column)):
                problem = f"{quoted(text)} is a spreadsheet's error; mend it, or type the value"
                raise self.fault(column, problem)


class Skipped(NamedTuple):
    row: int
    why: str


@contextmanager
def in_file(name: str) -> Iterator[None]:
    """Puts the file's name on any error."""
    try:
        yield
    except ChalkerError as error:
        raise error.at(error.line or 1, error.column or 1, name) from None


def read_grid(
    content: bytes | str,
    sheet: str | None,
    wanted: Callable[[list[Row]], bool],
    decoder: Decoder | None,
) -> list[Row]:
    """The rows that are not empty. `wanted` tells a workbook's right sheet from its others."""
    if len(content) > limits.FILE_BYTES:
        raise limits.too_large()
    if isinstance(content, bytes) and is_workbook(content):
        sheets = {name: _rows(enumerate(rows, 1)) for name, rows in workbook_sheets(content)}
        rows = _chosen({name: rows for name, rows in sheets.items() if rows}, sheet, wanted)
    else:
        rows = _rows(text_rows(content, decoder or Decoder()))
    if not rows:
        raise ChalkerError("there is nothing in it; check that it is the right file, and saved")
    return rows


def _rows(found: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows, count = [], 0
    for number, cells in found:
        count += len(cells)
        limits.check_size(number, len(cells), count)
        row = Row(number, [cell and as_written(_UNSEEN.sub("", cell)).strip() for cell in cells])
        if (longest := max(map(len, row.cells), default=0)) > limits.CELL_CHARACTERS:
            raise row.fault(
                [len(cell) for cell in row.cells].index(longest),
                f"this cell has over {limits.CELL_CHARACTERS:,} characters; shorten it",
            )
        if longest:
            rows.append(row)
    return rows


def _chosen(
    sheets: dict[str, list[Row]], sheet: str | None, wanted: Callable[[list[Row]], bool]
) -> list[Row]:
    if sheet is not None and sheets:
        if sheet not in sheets:
            raise ChalkerError(f"no sheet {quoted(sheet)}; use {listed(map(quoted, sheets))}")
        return sheets[sheet]
    likely = [name for name, rows in sheets.items() if wanted(rows)] or list(sheets)
    if len(likely) > 1:
        raise QuestionError(
            f"the table could be on the sheet {listed(map(quoted, likely))}",
            "sheet",
            {name: name for name in likely},
        )
    return sheets[likely[0]] if likely else []


def body(rows: list[Row], header: Row | None, skipped: list[Skipped]) -> Iterator[Row]:
    """The rows that hold data. Each of the others is added to `skipped`."""
    for row in rows:
        if row is header:
            continue
        first, *rest = row.filled()
        if header and row.number < header.number:
            skipped.append(Skipped(row.number, "above the header"))
        elif header and row.cells == header.cells:
            skipped.append(Skipped(row.number, "the header again"))
        elif first.startswith("# ") or not "".join(row.cells).strip("-–—=_ "):
            skipped.append(Skipped(row.number, "a comment or a ruled line"))
        elif _TOTAL.fullmatch(first) and rest and not any(map(str.isalpha, "".join(rest))):
            skipped.append(Skipped(row.number, "a total"))
        elif header and any(row.cells[len(header.cells) :]):
            raise row.fault(
                len(header.cells),
                "this row has more cells than the header; "
                "put double quotes around anything that holds a comma",
            )
        else:
            yield row
