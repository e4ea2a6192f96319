"""Copying a database to and from a backup, which is a SQLite file whichever database is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData

from .database import Database, Transaction
from .errors import StoreError
from .migrate import migrate, revision_of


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
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        return
    with closing(Database(path)) as copy:
        migrate(copy, revision_of(database) or "head")
        with database.read() as source, copy.write() as target:
            replace_rows(source, target)


def replace_rows(source: Transaction, target: Transaction) -> None:
    """Both are at one revision, which may be older than today's tables."""
    found = MetaData()
    found.reflect(source.connection, only=lambda name, _: name != "alembic_version")
    for table in reversed(found.sorted_tables):
        target.execute(table.delete())
    for table in found.sorted_tables:
        for rows in source.execute(table.select().execution_options(yield_per=1000)).partitions():
            target.execute(table.insert(), [row._asdict() for row in rows])


def check_whole(path: Path) -> None:
    """Refuses a file that is not a sound SQLite database."""
    try:
        with closing(sqlite3.connect(path)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check").fetchone()
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise StoreError(f"it is damaged, or not a database: {verdict.splitlines()[-1]}")


def use_write_ahead_log(database: Database) -> None:
    if database.path:
        with database.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
