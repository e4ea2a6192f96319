"""Copying a database to and from a backup, which is a SQLite file whichever database is in use."""

import os
from contextlib import closing
from pathlib import Path

from sqlalchemy.exc import DataError

from ..host.files import make_folder
from .club_file import damaged, seal
from .database import Database, Transaction
from .migrate import migrate, revision_of, tables_of


def create_private(path: Path) -> None:
    """A database holds keys, so it is for its owner's eyes only."""
    make_folder(path.parent)
    os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def copy_to_file(database: Database, path: Path, number: int) -> None:
    """One moment of the database, taken while others write to it. `path` must be new."""
    if not database.path:
        copy_row_by_row(database, path, number)
        return
    create_private(path)
    with database.connect() as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
    seal(path, number)


def copy_row_by_row(database: Database, path: Path, number: int) -> None:
    """Slower, but a damaged index stays behind, and so do bytes that are not text."""
    create_private(path)
    with closing(Database(path)) as copy:
        migrate(copy, revision_of(database) or "head")
        with database.read() as source, copy.write() as target:
            replace_rows(source, target)
    seal(path, number)


def hold_still(tx: Transaction) -> None:
    """Until the transaction ends, others can read and cannot write. On SQLite it is so already."""
    if tx.database.path is None:  # plays begin there, and all else waits for the club's lock
        tx.connection.exec_driver_sql("LOCK TABLE games IN EXCLUSIVE MODE")


def replace_rows(source: Transaction, target: Transaction) -> None:
    """Both are at one revision, which may be older than today's tables."""
    tables = tables_of(source)
    if target.database.path:
        target.connection.exec_driver_sql("REINDEX")  # a damaged index would stop the deletes
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        for rows in source.execute(table.select().execution_options(yield_per=1000)).partitions():
            try:
                target.execute(table.insert(), [row._asdict() for row in rows])
            except DataError:
                raise damaged(f"its {table.name} hold a value that PostgreSQL cannot") from None
