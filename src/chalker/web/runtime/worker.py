"""Long work, in a process of its own: even a busy thread would hold up every play."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

from ...services import jobs
from ...store.database import Database
from ...store.errors import CutShortError

T = TypeVar("T")
P = ParamSpec("P")

_pools: WeakSet[ProcessPoolExecutor] = WeakSet()
_closer = ThreadPoolExecutor(1, "closer")


def new_process(low_priority: bool = True) -> ProcessPoolExecutor:
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(1, spawn, jobs.settle_in, (low_priority,))
    _pools.add(pool)
    return pool


def close(pool: ProcessPoolExecutor) -> Future[None]:
    """In a thread, since a pool that is shut down without waiting can never be waited for."""
    return _closer.submit(pool.shutdown, cancel_futures=True)


def end_processes() -> None:
    """Waits for each pool, whose locks would otherwise outlive a server ended by a signal."""
    for process in multiprocessing.active_children():
        process.terminate()
    for pool in list(_pools):
        close(pool).result()


class Worker:
    """One job at a time. The process lives only as long as its job, so at rest it costs nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self.is_writing = False

    async def run(
        self, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """At low priority."""
        return await self._do(partial(jobs.run, self._database.where, job, *args, **kwargs), False)

    async def write(
        self, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """At the server's priority, or it would hold the lock while it waited for a core."""
        return await self._do(partial(jobs.run, self._database.where, job, *args, **kwargs), True)

    async def _do(self, job: Callable[[], T], writes: bool) -> T:
        async with self._turn:
            pool, self.is_writing = new_process(low_priority=not writes), writes
            try:
                return await asyncio.wrap_future(pool.submit(job))
            except BrokenProcessPool:
                raise CutShortError(
                    "the server's worker stopped part way, and anything that it had saved is kept; "
                    "do it again for the rest, as nothing counts twice"
                ) from None
            finally:
                self.is_writing = False
                close(pool)
