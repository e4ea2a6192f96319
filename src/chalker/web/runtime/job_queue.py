"""A process for the coach's work, and the queue of jobs for it."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from ...services.refusals import BusyError
from .worker import close, new_process

T = TypeVar("T")
P = ParamSpec("P")

_MOST_EACH = 16
_MOST_WAITING = 256
_MOST_KEPT = 1_000
_KEPT_SECONDS = 30
_IDLE_SECONDS = 1_800


class JobQueue:
    """The process starts with the first job, and stays while it has what was solved."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._stopped = False
        self._turn = asyncio.Lock()
        self._client_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()
        # Each key has answers of its own type.
        self._begun: dict[Hashable, asyncio.Future[Any]] = {}
        self._done: TTLCache[Hashable, asyncio.Future[Any]] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)

    async def ask(self, client: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Clients take turns, one job each."""
        if self._waiting[client] >= _MOST_EACH or self._waiting.total() >= _MOST_WAITING:
            raise BusyError("the coach has too much to work out; ask again in a moment")
        self._waiting[client] += 1
        own_turn = self._client_turns.setdefault(client, asyncio.Lock())
        try:
            async with own_turn, self._turn:
                return await self._run(partial(job, *args, **kwargs))
        finally:
            self._waiting -= Counter([client])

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
            self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        if self._pool:
            close(self._pool)
            self._pool = None
