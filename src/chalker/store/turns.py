"""The one order in which writers take PostgreSQL's locks, and how long they may hold or wait.

The club's lock comes first. Every change takes it as it begins, and may then touch any row in any
order. The exception is a change to one game, such as most plays: it takes that game's row, writes
only that row and its log, and waits for nothing else. If it finds that it needs more, it lets go
and begins again with the club's lock. So no two writers can each hold what the other wants.

A frozen server keeps its connections open, so PostgreSQL ends a transaction that falls silent.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, text

CLUB = 0x43_48_4B_03  # an advisory lock
_BEAT_SECONDS = 0.25
_LIMIT = text(
    "SELECT set_config('lock_timeout', :wait, true),"
    " set_config('idle_in_transaction_session_timeout', :silence, true),"
    " set_config('tcp_user_timeout', :silence, true)"  # for one frozen while it is sent rows
)


class Turn(NamedTuple):
    """The seconds that a transaction may wait for a lock, and may say nothing."""

    wait: float
    silence: float
    one_game: bool = False


# A frozen server gets no lock later than `wait` after it froze, and keeps none for over `silence`.
REQUEST = Turn(wait=0.5, silence=3)
# An import, a restore or a migration. It may queue behind another, and is dearer to lose.
LONG_JOB = Turn(wait=3600, silence=15)


class NeedsClubError(Exception):
    """A change to one game has to begin again, with the club's lock."""


@contextmanager
def taken(connection: Connection, turn: Turn) -> Iterator[None]:
    """For the start of a transaction. Its locks and limits last until it ends."""
    limits = {"wait": f"{turn.wait * 1000:.0f}", "silence": f"{turn.silence * 1000:.0f}"}
    connection.execute(_LIMIT, limits)
    if turn.one_game:
        yield
        return
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({CLUB})")
    with _heartbeat(connection):
        yield


@contextmanager
def _heartbeat(connection: Connection) -> Iterator[None]:
    """So that silence means a frozen process, and never a slow draw or a backup being written."""
    import psycopg  # an extra

    driver, over = connection.connection.driver_connection, threading.Event()
    assert driver

    def beat() -> None:
        while not over.wait(_BEAT_SECONDS):
            try:
                driver.execute("", prepare=False)  # which even a failed transaction accepts
            except psycopg.Error:
                return  # the transaction's own next statement reports it

    heart = threading.Thread(target=beat, name="heartbeat", daemon=True)
    heart.start()
    try:
        yield
    finally:
        over.set()
        heart.join()
