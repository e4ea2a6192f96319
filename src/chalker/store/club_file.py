"""A backup as a file that anyone may have changed: sealing one, and taking the rows out of one.

Nothing of the file's own schema is used. Its rows go into tables that Chalker has just made.
"""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import Table
from sqlalchemy.exc import IntegrityError, OperationalError

from ..referee.errors import ChalkerError
from .database import Database
from .errors import explain
from .migrate import known_revisions, migrate, tables_of

# Places in SQLite's header: https://sqlite.org/fileformat2.html#the_database_header
_HEADER = 100
_MAGIC = b"SQLite format 3\0"
_PAGE_SIZE, _WRITES, _PAGES = slice(16, 18), slice(24, 28), slice(28, 32)
_JOURNAL, _WRITE_AHEAD = slice(18, 19), b"\2"
_USER_VERSION, _APPLICATION_ID = slice(60, 64), slice(68, 72)
_SIZE_GOOD_AT = slice(92, 96)
_CHALKER = int.from_bytes(b"CHLK")

_KINDS = {str: "text", float: "real", int: "integer", bool: "integer"}
_SECONDS_A_MEGABYTE = 5  # far above what a real club takes
_NOT_THE_FILES_FAULT = tuple(
    f"SQLITE_{name}" for name in ("FULL", "IOERR", "CANTOPEN", "BUSY", "READONLY", "PERM")
)
_ANOTHER_COPY = "make another copy of it"


class NotAClubError(ChalkerError):
    """A file that cannot take a club's place. The message calls the file "it"."""


def damaged(cause: object) -> NotAClubError:
    return NotAClubError(f"it is damaged ({cause}); {_ANOTHER_COPY}")


def cause_of(error: NotAClubError) -> str:
    """Without the advice, which is for someone who was handed the file."""
    return error.message.removesuffix(f"; {_ANOTHER_COPY}")


def seal(path: Path, number: int) -> None:
    """SQLite cannot tell that a byte of a row has changed, so the header gets a checksum. That
    holds only until SQLite next writes to the file, which is not damage.

    `number` is its place among the club's backups, and is kept as SQLite's count of writes."""
    with path.open("rb+") as file:
        header = bytearray(file.read(_HEADER))
        header[_WRITES] = header[_SIZE_GOOD_AT] = (number % 2**32).to_bytes(4)
        header[_USER_VERSION], header[_APPLICATION_ID] = _checksum(file), _sealed_at(header)
        file.seek(0)
        file.write(header)


def _checksum(file: BinaryIO) -> bytes:
    total = 0
    while block := file.read(2**20):
        total = zlib.crc32(block, total)
    return total.to_bytes(4)


def _sealed_at(header: bytes | bytearray) -> bytes:
    return (_CHALKER ^ int.from_bytes(header[_WRITES])).to_bytes(4)


def number_of(path: Path) -> int | None:
    """From the header alone. It is 0 if the file is not sealed, and None if it is not whole."""
    try:
        with path.open("rb") as file:
            header = _header(file, path.stat().st_size)
    except (NotAClubError, OSError):
        return None
    return int.from_bytes(header[_WRITES]) if header[_APPLICATION_ID] == _sealed_at(header) else 0


def keeps_a_log(path: Path) -> bool:
    """A server's own database has its latest changes in a second file. A backup is whole."""
    with path.open("rb") as file:
        return file.read(_HEADER)[_JOURNAL] == _WRITE_AHEAD


def unpack(path: Path, copy: Database) -> None:
    """Fills an empty SQLite database from the file, and brings it up to this release."""
    _check_bytes(path)
    with _opened(path) as file:
        revision = _revision(file)
        migrate(copy, revision)
        (verdict,) = file.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise damaged(verdict.splitlines()[-1])
        _copy_rows(file, copy, room=2 * _size(file))
    try:
        migrate(copy)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise damaged("its rows cannot be brought up to this release") from None


def _header(file: BinaryIO, size: int) -> bytes:
    header = file.read(_HEADER)
    if not header:
        raise NotAClubError(f"it is empty; {_ANOTHER_COPY}")
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise NotAClubError("it is not a club's file or a backup, whose names end in .db")
    whole = int.from_bytes(header[_PAGES]) * int.from_bytes(header[_PAGE_SIZE])
    if size < max(whole, _HEADER):
        of = f" of its {whole:,}" if whole > size else ""
        raise NotAClubError(f"it is cut short, at {size:,}{of} bytes; {_ANOTHER_COPY}")
    return header


def _check_bytes(path: Path) -> None:
    with path.open("rb") as file:
        header = _header(file, path.stat().st_size)
        sealed = header[_APPLICATION_ID] == _sealed_at(header)
        if sealed and header[_USER_VERSION] != _checksum(file):
            raise damaged("it has changed since Chalker wrote it")


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    deadline = time.monotonic() + _SECONDS_A_MEGABYTE * (10 + path.stat().st_size / 1e6)
    try:
        with closing(sqlite3.connect(path)) as file:
            file.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
            file.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 50_000_000)
            for pragma in ("trusted_schema = OFF", "cell_size_check = ON", "query_only = ON"):
                file.execute(f"PRAGMA {pragma}")
            yield file
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise damaged(damage_in(error)) from None


def damage_in(error: Exception) -> str:
    """What reading a file found wrong with it. Raises if it is the machine that is at fault."""
    if getattr(error, "sqlite_errorname", "").startswith(_NOT_THE_FILES_FAULT):
        raise explain(OperationalError(None, None, error)) from None
    return str(error).partition(" with text")[0][:100]


def _size(file: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(file.execute(query).fetchone()[0])


def _tables(connection: sqlite3.Connection) -> dict[str, set[str]]:
    """Each plain table's columns. A view or a virtual table has no root page."""
    plain = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
    columns = "SELECT name FROM pragma_table_info(?)"
    names = [name for (name,) in connection.execute(plain)]
    return {name: {one for (one,) in connection.execute(columns, (name,))} for name in names}


def _revision(file: sqlite3.Connection) -> str:
    tables = _tables(file)
    if {"games", "settings"} <= {*tables} and "version_num" in tables.get("alembic_version", ()):
        for (found,) in file.execute("SELECT version_num FROM alembic_version LIMIT 1"):
            if found in known_revisions():
                return str(found)
            if str(found).isdigit():
                raise NotAClubError("it is from a newer version of Chalker; upgrade this one first")
    raise NotAClubError("it is another program's database, and holds no club")


def _copy_rows(file: sqlite3.Connection, copy: Database, room: int) -> None:
    """`room` bounds the text, since a column's default can make a small file read as a huge one."""
    theirs = _tables(file)
    with copy.write() as tx:
        for table in tables_of(tx):
            if set(table.c.keys()) != theirs.get(table.name):
                raise damaged(f"its table of {table.name} is missing or altered")
            room -= _checked_length(file, table)
            if room < 0:
                raise damaged("its rows are larger than the file")
            rows = file.execute(str(table.select().compile(copy.engine)))
            insert = str(table.insert().compile(copy.engine))
            tx.execute(table.delete())
            try:
                while some := rows.fetchmany(1000):
                    tx.connection.exec_driver_sql(insert, some)
            except IntegrityError as error:
                raise damaged(f"its {table.name} do not fit together: {error.orig}") from None


def _checked_length(file: sqlite3.Connection, table: Table) -> int:
    """SQLite lets any column hold any kind of value."""
    wrong, lengths = [], ["0"]
    for column in table.c:
        name, kind = f'"{column.name}"', _KINDS[column.type.python_type]
        wrong.append(f"typeof({name}) NOT IN ('null', '{kind}')")
        if kind == "text":
            lengths.append(f"total(length({name}))")
    query = f'SELECT total({" OR ".join(wrong)}), {" + ".join(lengths)} FROM "{table.name}"'
    misfits, length = file.execute(query).fetchone()
    if misfits:
        raise damaged(f"its {table.name} hold a value of the wrong kind")
    return int(length)
