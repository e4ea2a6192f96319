"""The coach's process, and the queue of questions for it."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any
from weakref import WeakValueDictionary

from ...services import jobs
from ...services.refusals import BusyError
from .worker import new_process

_MOST_EACH = 16
_MOST_WAITING = 256
_MOST_KEPT = 1_000
_KEPT_SECONDS = 30
_IDLE_SECONDS = 1_800


class Coach:
    """The process starts with the first question, and stays while it has what was solved."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._stopped = False
        self._turn = asyncio.Lock()
        self._client_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()
        self._answers: dict[Hashable, asyncio.Future[Any]] = {}

    async def ask(self, client: str, job: str, *args: object) -> Any:
        """`job` names a function in `services`. Clients take turns, one question each."""
        if self._waiting[client] >= _MOST_EACH or self._waiting.total() >= _MOST_WAITING:
            raise BusyError("the coach has too much to work out; ask again in a moment")
        self._waiting[client] += 1
        own_turn = self._client_turns.setdefault(client, asyncio.Lock())
        try:
            async with own_turn, self._turn:
                return await self._run(job, args)
        finally:
            self._waiting -= Counter([client])

    async def shared(
        self, key: Hashable, work: Callable[[], Awaitable[Any]], seconds: float
    ) -> Any:
        """One answer for all who ask the same. None if it is not ready in time, and it goes on."""
        if key not in self._answers:
            if len(self._answers) >= _MOST_KEPT:
                self._answers = {k: one for k, one in self._answers.items() if not one.done()}
            self._answers[key] = asyncio.ensure_future(work())
            self._answers[key].add_done_callback(lambda done: self._forget_soon(key, done))
        done, _ = await asyncio.wait([self._answers[key]], timeout=seconds)
        return next((answer.result() for answer in done if not answer.cancelled()), None)

    def stop(self) -> None:
        for answer in self._answers.values():
            answer.cancel()
        self._stopped = True

    def _forget_soon(self, key: Hashable, answer: "asyncio.Future[Any]") -> None:
        failed = answer.cancelled() or answer.exception()
        answer.get_loop().call_later(0 if failed else _KEPT_SECONDS, self._forget, key, answer)

    def _forget(self, key: Hashable, answer: "asyncio.Future[Any]") -> None:
        if self._answers.get(key) is answer:
            del self._answers[key]

    async def _run(self, job: str, args: tuple[object, ...]) -> Any:
        if self._stopped:
            raise BusyError("the server is stopping; ask again when it is back")
        if self._idle:
            self._idle.cancel()
        try:
            self._pool = self._pool or new_process()
            return await asyncio.wrap_future(self._pool.submit(jobs.call, job, args))
        except BrokenProcessPool:
            self._rest()
            raise BusyError("the coach stopped before it had finished; ask again") from None
        finally:
            self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
