"""Writes to SQLite, queued off the event loop. Each is answered only once it is on disk."""

import asyncio
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from .database import Database, Notice, Transaction
from .prepared import on_sqlite

T = TypeVar("T")

_LARGEST_BATCH = 64


class _Job(NamedTuple):
    work: Callable[[Transaction], object]
    answer: asyncio.Future[Any]


class _Done(NamedTuple):
    result: object = None
    error: Exception | None = None
    notices: tuple[Notice, ...] = ()


class Writer:
    """SQLite has one writer, so jobs that wait together share one commit."""

    def __init__(self, database: Database, publish: Callable[[Notice], None]) -> None:
        self._database, self._publish = database, publish
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    def run(self, work: Callable[[Transaction], T], one_game: bool = False) -> asyncio.Future[T]:
        """Only PostgreSQL treats a change to `one_game` apart."""
        job = _Job(work, self._loop.create_future())
        self._jobs.put(job)
        return job.answer

    def stop(self) -> None:
        self._jobs.put(None)
        self._thread.join(20)

    def _serve(self) -> None:
        while job := self._jobs.get():
            batch = [job]
            with suppress(queue.Empty):
                while len(batch) < _LARGEST_BATCH:
                    if (job := self._jobs.get_nowait()) is None:
                        self._jobs.put(None)
                        break
                    batch.append(job)
            try:
                done = self._together(batch) if len(batch) > 1 else [self._alone(batch[0])]
            except Exception as error:
                done = [_Done(error=error)] * len(batch)
            self._loop.call_soon_threadsafe(self._answer, batch, done)

    def _alone(self, job: _Job) -> _Done:
        with self._database.write() as tx:
            result = job.work(tx)
        return _Done(result, notices=tuple(tx.notices))

    def _together(self, batch: list[_Job]) -> list[_Done]:
        done = []
        with self._database.write() as tx:
            for job in batch:
                tx.notices.clear()
                on_sqlite(tx, "SAVEPOINT job")
                try:
                    done.append(_Done(job.work(tx), notices=tuple(tx.notices)))
                except SQLAlchemyError:
                    raise  # SQLite may have rolled back the whole batch
                except Exception as error:
                    on_sqlite(tx, "ROLLBACK TO job")
                    done.append(_Done(error=error))
                on_sqlite(tx, "RELEASE job")  # or each later write would be copied for it too
        return done

    def _answer(self, batch: list[_Job], done: list[_Done]) -> None:
        for job, (result, error, notices) in zip(batch, done, strict=True):
            if not job.answer.cancelled():
                job.answer.set_exception(error) if error else job.answer.set_result(result)
            for notice in notices:
                self._publish(notice)
