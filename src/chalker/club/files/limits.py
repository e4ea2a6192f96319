"""Limits far above a club's use, so that a wrong file is refused quickly. See docs/importing.md."""

from ...referee.errors import ChalkerError

FILE_BYTES = 10_000_000
UNPACKED_BYTES = 50_000_000
ROWS = 100_000
COLUMNS = 200
CELLS = 3_000_000  # the empty ones among them too
CELL_CHARACTERS = 10_000
ENTRIES = 2_000
TITLE_ROWS = 30


def too_large() -> ChalkerError:
    return ChalkerError(f"the file is over {FILE_BYTES // 10**6} MB; split it")


def check_unpacked(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise ChalkerError(
            f"the workbook unpacks to over {UNPACKED_BYTES // 10**6} MB; "
            "copy the table to a new one, or save it as CSV"
        )


def check_size(rows: int, columns: int, cells: int) -> None:
    if rows > ROWS:
        raise ChalkerError(f"the table has over {ROWS:,} rows; split it").at(ROWS + 1, 1)
    if columns > COLUMNS or cells > CELLS:
        raise ChalkerError(
            f"the table has over {COLUMNS} columns or {CELLS:,} cells; "
            "copy the columns that matter to a new file"
        ).at(rows, columns)
