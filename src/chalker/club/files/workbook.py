"""An Excel workbook as rows of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from ...referee.errors import ChalkerError
from . import limits

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>"""
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_sheets(content: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """The name and the rows of each sheet that is not hidden."""
    import python_calamine as calamine  # most files are text

    try:
        if content.startswith(_ZIP):
            _check_unpacked(content)
        with calamine.load_workbook(io.BytesIO(content)) as book:
            for about in book.sheets_metadata:
                shown = about.visible == calamine.SheetVisibleEnum.Visible
                if shown and about.typ == calamine.SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(about.name)
                    rows, columns = (last + 1 for last in sheet.end or (0, 0))
                    limits.check_size(rows, columns, rows * columns)
                    cells = sheet.to_python(skip_empty_area=False)
                    yield about.name, [[_text(cell) for cell in row] for row in cells]
    except calamine.PasswordError:
        raise ChalkerError("the workbook has a password; save a copy without one") from None
    except ChalkerError:
        raise
    except (
        calamine.CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ):
        raise _not_excel() from None


def _check_unpacked(content: bytes) -> None:
    """Calamine sets memory aside for the whole rectangle, so one far cell could take all of it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise ChalkerError(
                f"the workbook unpacks to over {limits.UNPACKED_BYTES // 10**6} MB; "
                "copy the table to a new one, or save it as CSV"
            )
        if "xl/workbook.xml" not in archive.namelist():
            raise _not_excel()
        for part in parts:
            rows = columns = 0
            for cell in _FILLED_CELL.finditer(archive.read(part)):
                column = 0
                for letter in cell[1]:
                    column = column * 26 + letter - ord("A") + 1
                rows, columns = max(rows, int(cell[2])), max(columns, column)
                limits.check_size(rows, columns, rows * columns)


def _not_excel() -> ChalkerError:
    return ChalkerError(
        "this is damaged, or is not an Excel workbook; save it again as .xlsx or as CSV"
    )


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime):
        return cell.date().isoformat()
    if isinstance(cell, date):
        return cell.isoformat()
    # A score typed as 21:7 becomes a time of day, and 25:7 a length of time.
    if isinstance(cell, time):
        return f"{cell.hour}:{cell.minute:02}"
    if isinstance(cell, timedelta):
        return "{}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
    return str(cell)
