"""A process for the coach's work, and the queue of jobs for it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from operator import countOf
from typing import Any, NamedTuple, ParamSpec, TypeVar

from cachetools import LRUCache, TTLCache

from ...services.refusals import BusyError
from .worker import close, new_process

T = TypeVar("T")
P = ParamSpec("P")

_SHARE = 0.5  # of the process's time, which one asker may go on using
_MOST_OWED = 30  # seconds beyond that, after which it may ask only one thing at a time
_MOST_EACH = 16
_MOST_WAITING = 256
_MOST_KEPT = 1_000
_KEPT_SECONDS = 30


class Asker(NamedTuple):
    """An `urgent` job is one that a game in play is waiting for."""

    address: str
    urgent: bool = False


class JobQueue:
    """The process starts with the first job, and stays while it has what was solved."""

    def __init__(self, idle_seconds: float = 1_800) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._idle_seconds = idle_seconds
        self._stopped = False
        self._line: dict[asyncio.Event, Asker] = {}  # the one whose event is set has its turn
        self._paid_off_at = LRUCache[Asker, float](_MOST_KEPT)
        # Each key has answers of its own type.
        self._begun: dict[Hashable, asyncio.Future[Any]] = {}
        self._done: TTLCache[Hashable, asyncio.Future[Any]] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)

    async def ask(self, asker: Asker, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Urgent jobs go first, and then those of whoever has had least of the process lately."""
        most = _MOST_EACH if self._owed(asker) < _MOST_OWED else 1
        if countOf(self._line.values(), asker) >= most or len(self._line) >= _MOST_WAITING:
            raise BusyError("the coach has too much to work out; ask again in a moment", 2)
        self._line[turn := asyncio.Event()] = asker
        if len(self._line) == 1:
            turn.set()
        try:
            await turn.wait()
            return await self._charged(asker, partial(job, *args, **kwargs))
        finally:
            del self._line[turn]
            if turn.is_set() and self._line:
                min(self._line, key=self._place).set()

    async def shared(
        self, key: Hashable, work: Callable[[], Awaitable[T]], seconds: float
    ) -> T | None:
        """One answer for all who ask the same. None if it is not ready in time, and it goes on."""
        answer: asyncio.Future[T] | None = self._begun.get(key) or self._done.get(key)
        if not answer:
            answer = self._begun[key] = asyncio.ensure_future(work())
            answer.add_done_callback(partial(self._keep, key))
        await asyncio.wait([answer], timeout=seconds)
        return answer.result() if answer.done() and not answer.cancelled() else None

    def stop(self) -> None:
        for answer in self._begun.values():
            answer.cancel()
        self._stopped = True

    def _keep(self, key: Hashable, answer: asyncio.Future[Any]) -> None:
        del self._begun[key]
        if not answer.cancelled() and not answer.exception():
            self._done[key] = answer

    def _owed(self, asker: Asker) -> float:
        return max(0, self._paid_off_at.get(asker, 0) - time.monotonic())

    def _place(self, turn: asyncio.Event) -> tuple[bool, float]:
        asker = self._line[turn]
        return not asker.urgent, self._paid_off_at.get(asker, 0)

    async def _charged(self, asker: Asker, job: Callable[[], T]) -> T:
        began, owed = time.monotonic(), self._owed(asker)
        try:
            return await self._run(job)
        finally:
            self._paid_off_at[asker] = began + owed + (time.monotonic() - began) / _SHARE

    async def _run(self, job: Callable[[], T]) -> T:
        if self._stopped:
            raise BusyError("the server is stopping; ask again when it is back")
        if self._idle:
            self._idle.cancel()
        try:
            self._pool = self._pool or new_process()
            return await asyncio.wrap_future(self._pool.submit(job))
        except BrokenProcessPool:
            self._rest()
            raise BusyError("the coach stopped before it had finished; ask again") from None
        finally:
            self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, self._rest)

    def _rest(self) -> None:
        if self._pool:
            close(self._pool)
            self._pool = None
