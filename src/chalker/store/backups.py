"""Copying a database to and from a backup, which is a SQLite file whichever database is in use."""

import os
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy.exc import DataError, OperationalError

from .club_file import damaged, seal
from .database import Database, Transaction
from .errors import StoreError
from .migrate import migrate, revision_of, tables_of

_TRIES_AT_LOCKING = 75


def create_private(path: Path) -> None:
    """A database holds keys, so it is for its owner's eyes only."""
    path.parent.mkdir(parents=True, exist_ok=True)
    os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def copy_to_file(database: Database, path: Path) -> None:
    """One moment of the database, taken while others write to it. `path` must be new."""
    create_private(path)
    if database.path:
        with database.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
    else:
        with closing(Database(path)) as copy:
            migrate(copy, revision_of(database) or "head")
            with database.read() as source, copy.write() as target:
                replace_rows(source, target)
    seal(path)
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def hold_still(tx: Transaction) -> None:
    """Until the transaction ends, others can read and cannot write. On SQLite it is so already."""
    if tx.database.path:
        return
    names = ", ".join(f'"{table.name}"' for table in tables_of(tx))
    # Writers reach the tables in any order, so this lets go and tries again before any deadlock.
    tx.connection.exec_driver_sql("SET LOCAL lock_timeout = '200ms'")
    for _ in range(_TRIES_AT_LOCKING):
        with suppress(OperationalError), tx.connection.begin_nested():
            tx.connection.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            return
    raise StoreError("another server is holding the database")


def replace_rows(source: Transaction, target: Transaction) -> None:
    """Both are at one revision, which may be older than today's tables."""
    tables = tables_of(source)
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        for rows in source.execute(table.select().execution_options(yield_per=1000)).partitions():
            try:
                target.execute(table.insert(), [row._asdict() for row in rows])
            except DataError:
                raise damaged(f"its {table.name} hold a value that PostgreSQL cannot") from None


def use_write_ahead_log(database: Database) -> None:
    if database.path:
        with database.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
