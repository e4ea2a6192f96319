"""Writes to PostgreSQL, off the event loop, each in a transaction of its own."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from .database import Database, Notice, Transaction
from .errors import HeldUpError
from .turns import REQUEST, NeedsClubError

T = TypeVar("T")

PATIENCE_SECONDS = 4.25  # longer than a frozen server can keep a lock
_LEAST_WAIT = 0.05  # for one that spent its patience in the queue


class PostgresqlWriter:
    """Changes to one game have their own threads, so they never queue for the club's lock."""

    def __init__(self, database: Database, publish: Callable[[Notice], None]) -> None:
        self._database, self._publish = database, publish
        self._loop = asyncio.get_running_loop()
        self._games = ThreadPoolExecutor(4, "writer")
        self._club = ThreadPoolExecutor(1, "club-writer")

    async def run(self, work: Callable[[Transaction], T], one_game: bool = False) -> T:
        write = partial(self._write, work, time.monotonic() + PATIENCE_SECONDS)
        if one_game:
            try:
                return await self._loop.run_in_executor(self._games, write, True)
            except NeedsClubError:
                pass
        return await self._loop.run_in_executor(self._club, write, False)

    def stop(self) -> None:
        self._games.shutdown()
        self._club.shutdown()

    def _write(self, work: Callable[[Transaction], T], deadline: float, one_game: bool) -> T:
        while True:
            wait = REQUEST.wait if time.monotonic() < deadline else _LEAST_WAIT
            try:
                with self._database.write(REQUEST._replace(wait=wait, one_game=one_game)) as tx:
                    result = work(tx)
            except HeldUpError:
                if time.monotonic() >= deadline:
                    raise
            else:
                for notice in tx.notices:
                    self._loop.call_soon_threadsafe(self._publish, notice)
                return result
