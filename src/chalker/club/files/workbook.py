"""An Excel or OpenDocument workbook as rows of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from xml.etree.ElementTree import ParseError

from ...referee.errors import ChalkerError
from . import limits
from .opendocument import ods_sheets

Sheets = Iterator[tuple[str, list[list[str]]]]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>"""
)
_ERROR_TYPE = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])""")
# A cell's style, where its number may be one that no date or time is.
_STYLE_OF_ODD_NUMBER = re.compile(
    rb"""\ss=["']\d+["'](?=[^<>]*(?<!/)>\s*(?:<(?:\w+:)?f\b[^<]*(?:</(?:\w+:)?f>\s*)?)?"""
    rb"""<(?:\w+:)?v>\s*(?:-|\d{7}|[\d.]+[eE]\+?0*(?:[6-9]|[1-9]\d)|(?i:inf|nan)))"""
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_sheets(content: bytes) -> Sheets:
    """The name and the rows of each sheet that is not hidden."""
    try:
        yield from _zipped(content) if content.startswith(_ZIP) else _excel_sheets(content)
    except ChalkerError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        ParseError,
        RuntimeError,
        ValueError,
    ):
        raise _not_a_workbook() from None


def _zipped(content: bytes) -> Sheets:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.check_unpacked(sum(part.file_size for part in archive.infolist()))
        parts = {name: archive.read(name) for name in archive.namelist()}
    if "xl/workbook.xml" in parts:
        return _excel_sheets(_fit_for_calamine(parts))
    if b".spreadsheet" not in parts.get("mimetype", b""):
        raise _not_a_workbook()
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise _has_a_password()
    return ods_sheets(parts.get("content.xml", b""))


def _fit_for_calamine(parts: dict[str, bytes]) -> bytes:
    """Calamine makes an error an empty cell, and a number out of range for its date format midnight
    or a panic. As text and as a plain number, each is refused where it stands, if it is read."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            if b"sheetData" in part:
                _check_extent(part)
                part = _STYLE_OF_ODD_NUMBER.sub(b"", _ERROR_TYPE.sub(rb"\1str", part))
            archive.writestr(name, part)
    return packed.getvalue()


def _check_extent(sheet: bytes) -> None:
    """Calamine sets memory aside for the whole rectangle, so one far cell could take all of it."""
    rows = columns = 0
    for cell in _FILLED_CELL.finditer(sheet):
        column = 0
        for letter in cell[1]:
            column = column * 26 + letter - ord("A") + 1
        rows, columns = max(rows, int(cell[2])), max(columns, column)
        limits.check_size(rows, columns, rows * columns)


def _excel_sheets(content: bytes) -> Sheets:
    import python_calamine as calamine  # most files are text

    try:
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
        raise _has_a_password() from None
    except calamine.CalamineError:
        raise _not_a_workbook() from None
    except BaseException as error:
        # A panic in Rust is no Exception, and its class cannot be imported.
        if not isinstance(error, OverflowError) and type(error).__name__ != "PanicException":
            raise
        raise ChalkerError(
            "a date or time in it is out of range, or it is damaged; save it as .xlsx or as CSV"
        ) from None


def _has_a_password() -> ChalkerError:
    return ChalkerError("the workbook has a password; save a copy without one")


def _not_a_workbook() -> ChalkerError:
    return ChalkerError(
        "this is damaged, or is not an Excel workbook or an .ods spreadsheet; "
        "save it again as .xlsx or as CSV"
    )


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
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
