"""A long job's writing, in turns that are short enough for a play to wait behind."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from ..store.database import Database, Transaction
from ..store.errors import CutShortError, DiskFullError, StoreError

T = TypeVar("T")

_A_TURN = 0.004  # seconds of work
# SQLite's lock is not fair: whoever waits tries again now and then, and has to find it free.
_REST = 0.012
_FIRST, _MOST = 8, 200  # items in a turn


def in_turns(
    database: Database, items: Iterable[T], write: Callable[[Transaction, list[T]], object]
) -> Iterator[None]:
    """Yields after each commit. Items are read between turns, and as many go in a turn as fit."""
    left, size, rested = iter(items), _FIRST, 0.0
    while batch := list(islice(left, size)):
        time.sleep(max(0, rested - time.perf_counter()))
        with database.write() as tx:
            began = time.perf_counter()
            write(tx, batch)
            took = time.perf_counter() - began
        rested = time.perf_counter() + _REST
        size = min(_MOST, size + size // 4 + 1) if took < _A_TURN else max(1, size * 3 // 4)
        yield


def cut_short(error: StoreError, saved: str) -> CutShortError:
    cause = "the disk is full" if isinstance(error, DiskFullError) else "the database failed"
    return CutShortError(
        f"{cause} after {saved} had been saved; "
        "once that is mended, import the file again for the rest, as nothing counts twice"
    )
