"""A running server's parts, and how a route reaches the services through them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import urlsplit

from starlette.requests import Request

from ..host.network import lan_addresses
from ..services import address, rerating, upkeep
from ..store.database import Database, Transaction
from ..store.errors import StoreError
from ..store.listen import Listener
from ..store.writer import Writer
from .coach import Coach
from .config import Config
from .hub import Hub
from .timekeeper import keep_time
from .worker import Worker, end_processes

T = TypeVar("T")
P = ParamSpec("P")
log = logging.getLogger("chalker")

_BACKUP_CHECK_SECONDS = 600
_ADDRESS_CHECK_SECONDS = 15
_RATING_CHECK_SECONDS = 0.5
_RATING_RETRY_SECONDS = 5


class Club:
    def __init__(self, database: Database, config: Config) -> None:
        self.database, self.config = database, config
        self.address, self.for_the_room = config.address, config.for_the_room
        self.hub = Hub(self.read)
        self.worker = Worker(database)
        self.coach = Coach()
        self.table = Coach()  # its own, so that a throw never waits for a solve
        self.backup_problem: str | None = None
        self._readers = ThreadPoolExecutor(4, "reader")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        self._writer = Writer(self.database, self.hub.publish)
        listener = None
        if self.database.path is None:
            listener = Listener(
                self.database, lambda notice: loop.call_soon_threadsafe(self.hub.publish, notice)
            )
            listener.start()
            await asyncio.to_thread(listener.listening.wait, 10)
        chores = (
            self.hub.keep_up(),
            self._back_up_daily(),
            self._follow_the_network(),
            self._keep_rating(),
            keep_time(self),
        )
        self._chores = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            self.stop_chores()
            self._writer.stop()
            self._readers.shutdown(cancel_futures=True)
            if listener:
                listener.stop()

    def stop_chores(self) -> None:
        """The chores first, or they would report their stopped worker as a failure."""
        for chore in self._chores:
            chore.cancel()
        self.coach.stop()
        self.table.stop()
        end_processes()

    async def read(
        self, use: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def work() -> T:
            with self.database.read() as tx:
                return use(tx, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    async def write(
        self, use: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._writer.run(lambda tx: use(tx, *args, **kwargs))

    async def _back_up_daily(self) -> None:
        while True:
            try:
                if upkeep.daily_backup_due(self.database):
                    await self.worker.run(upkeep.back_up_daily)
                self.backup_problem = None
            except (StoreError, OSError) as error:
                self.backup_problem = str(error)
                log.warning("Today's backup failed: %s", error)
            await asyncio.sleep(_BACKUP_CHECK_SECONDS)

    async def _keep_rating(self) -> None:
        worker = Worker(self.database)  # its own, so that ratings never queue behind an export
        failed = False
        while True:
            try:
                done, failed = await self._rate(worker), False
            except (StoreError, OSError) as error:
                if not failed:
                    log.warning("Ratings are not being updated: %s", error)
                done, failed = False, True
            await asyncio.sleep(_RATING_CHECK_SECONDS if done else _RATING_RETRY_SECONDS)

    async def _rate(self, worker: Worker) -> bool:
        """A few results are rated here, and more in the worker. False leaves a long run to the
        other server that is on it."""
        while step := await self.read(rerating.next_step, rerating.FEW):
            if not step.is_last:
                return await worker.run(rerating.catch_up)
            with suppress(rerating.OvertakenError):
                await self.write(rerating.take, step)
        return True

    async def _follow_the_network(self) -> None:
        while self.config.follows_the_network:
            await asyncio.sleep(_ADDRESS_CHECK_SECONDS)
            url, now = urlsplit(self.address), await asyncio.to_thread(lan_addresses)
            if now and url.hostname not in now:
                old, self.address = self.address, f"{url.scheme}://{now[0]}:{url.port}"
                if self.for_the_room:
                    log.warning(moved_warning(old, self.address))
                else:  # started before the hotspot was up
                    log.warning("Phones can now reach Chalker at %s", self.address)
                    self.for_the_room = True
                    with suppress(StoreError):
                        await self.write(address.announce_if_new, self.address)


def moved_warning(old: str, new: str) -> str:
    return (
        f"Warning: this server's address has changed from {old} to {new}, so QR cards printed "
        "before will not work. Print them again, or give this machine its old address back."
    )


def club_of(request: Request) -> Club:
    club: Club = request.app.state.club
    return club


def key_of(request: Request) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() or None if scheme.lower() == "bearer" else None


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


def address_of(request: Request) -> str:
    """The address for a QR code: the one given at the start, or else the one this caller used."""
    club = club_of(request)
    return club.address if club.for_the_room else str(request.base_url).rstrip("/")
