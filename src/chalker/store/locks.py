"""Locks on more than a row: between servers, and between a server and a restore."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import func, select

from .database import Database, Transaction
from .errors import StoreError

# PostgreSQL's advisory locks.
MIGRATING = 0x43_48_4B_01  # for servers that start together
SERVING = 0x43_48_4B_02  # shared by servers, and exclusive for a restore
EVENTS = 0x43_48_4B_03


def hold(tx: Transaction, lock: int) -> None:
    """Until the transaction ends. SQLite has but one writer, and needs none."""
    if tx.database.path is None:
        tx.execute(select(func.pg_advisory_xact_lock(lock)))


@contextmanager
def alone(database: Database, otherwise: str) -> Iterator[None]:
    """Holds the database against servers and restores. The lock dies with its process."""
    busy = StoreError(f"Chalker is already using {database}; {otherwise}")
    if database.path:
        database.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{database.path.resolve()}.lock", thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise busy from None
        try:
            yield
        finally:
            lock.release()
        return
    with database.connect() as connection:
        if not connection.scalar(select(func.pg_try_advisory_xact_lock(SERVING))):
            raise busy
        yield
