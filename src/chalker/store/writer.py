"""Writes, queued off the event loop. Each is answered only once it is on disk."""

import asyncio
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from .database import Database, Notice, Transaction
from .errors import StoreError

T = TypeVar("T")

_LARGEST_BATCH = 64
_POSTGRESQL_WRITERS = 4
_DEADLOCK = "40P01"


class _Job(NamedTuple):
    work: Callable[[Transaction], object]
    answer: asyncio.Future[Any]


class _Done(NamedTuple):
    result: object = None
    error: Exception | None = None
    notices: tuple[Notice, ...] = ()


class Writer:
    """SQLite has one writer, so jobs that wait together share one commit. On PostgreSQL each has
    its own transaction, as a batch would hold many rows' locks against the other servers."""

    def __init__(self, database: Database, publish: Callable[[Notice], None]) -> None:
        self._database, self._publish = database, publish
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._threads = [
            threading.Thread(target=self._serve, name="writer", daemon=True)
            for _ in range(1 if database.path else _POSTGRESQL_WRITERS)
        ]
        for thread in self._threads:
            thread.start()

    def run(self, work: Callable[[Transaction], T]) -> asyncio.Future[T]:
        job = _Job(work, self._loop.create_future())
        self._jobs.put(job)
        return job.answer

    def stop(self) -> None:
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join(20)

    def _serve(self) -> None:
        while job := self._jobs.get():
            batch = [job]
            with suppress(queue.Empty):
                while self._database.path and len(batch) < _LARGEST_BATCH:
                    if (job := self._jobs.get_nowait()) is None:
                        self._jobs.put(None)
                        break
                    batch.append(job)
            try:
                done = self._together(batch) if len(batch) > 1 else [self._alone(batch[0])]
            except Exception as error:
                done = [_Done(error=error)] * len(batch)
            self._loop.call_soon_threadsafe(self._answer, batch, done)

    def _alone(self, job: _Job, tries: int = 3) -> _Done:
        try:
            with self._database.write() as tx:
                result = job.work(tx)
        except StoreError as error:
            if tries > 1 and _lost_a_race(error):
                return self._alone(job, tries - 1)
            raise
        return _Done(result, notices=tuple(tx.notices))

    def _together(self, batch: list[_Job]) -> list[_Done]:
        done = []
        with self._database.write() as tx:
            for job in batch:
                tx.notices.clear()
                tx.connection.exec_driver_sql("SAVEPOINT job")
                try:
                    done.append(_Done(job.work(tx), notices=tuple(tx.notices)))
                except SQLAlchemyError:
                    raise  # SQLite may have rolled back the whole batch
                except Exception as error:
                    tx.connection.exec_driver_sql("ROLLBACK TO job")
                    done.append(_Done(error=error))
        return done

    def _answer(self, batch: list[_Job], done: list[_Done]) -> None:
        for job, (result, error, notices) in zip(batch, done, strict=True):
            if not job.answer.cancelled():
                job.answer.set_exception(error) if error else job.answer.set_result(result)
            for notice in notices:
                self._publish(notice)


def _lost_a_race(error: StoreError) -> bool:
    cause = error.__cause__
    state = getattr(getattr(cause, "orig", None), "sqlstate", None)
    return isinstance(cause, IntegrityError) or state == _DEADLOCK
