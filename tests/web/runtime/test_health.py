import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing

import psycopg
import pytest

from chalker.services.admin import upkeep
from chalker.store import postgresql_writer
from chalker.store.database import Database
from chalker.store.errors import StuckError
from chalker.store.locks import SERVING
from chalker.web.runtime import health
from chalker.web.runtime.config import Config
from chalker.web.runtime.parts import Runtime
from tests.postgres import eventually, sql
from tests.servers import PATIENCE, ok


@asynccontextmanager
async def serving(db):
    with closing(upkeep.prepare(Database(db))) as database:
        runtime = Runtime(database, Config("http://127.0.0.1", frozenset()))
        async with runtime.running([]):
            yield runtime


async def trouble(runtime):
    try:
        return await runtime.health.check()
    except StuckError as error:
        return error.message


async def becomes(runtime, wanted):
    async with asyncio.timeout(PATIENCE):
        while await trouble(runtime) != wanted:
            await asyncio.sleep(0.02)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(health, "_PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(postgresql_writer, "PATIENCE_SECONDS", 0.1)


def test_a_server_that_is_well_says_so(api):
    assert ok(api.call("GET", "/healthz")) == {"status": "ok"}


def test_writers_that_are_stuck_are_noticed(db):
    async def night():
        async with serving(db) as runtime:
            await becomes(runtime, None)
            with closing(Database(db)) as other, other.write():
                await becomes(runtime, "the writers are stuck, so changes are not being saved")
            await becomes(runtime, None)

    asyncio.run(night())


def test_a_listener_that_cannot_get_back_is_noticed(new_postgres):
    db = new_postgres()
    holders = "FROM pg_locks JOIN pg_database ON oid = database WHERE datname = current_database()"
    holders += f" AND objid = {SERVING}"

    async def night():
        async with serving(db) as runtime:
            await becomes(runtime, None)
            with psycopg.connect(db) as restore, ThreadPoolExecutor() as thread:
                thread.submit(restore.execute, f"SELECT pg_advisory_lock({SERVING})")
                eventually(lambda: sql(db, f"SELECT pid {holders} AND NOT granted"))
                sql(db, f"SELECT pg_terminate_backend(pid) {holders} AND mode = 'ShareLock'")
                await becomes(
                    runtime, "the listener is stuck, so other servers' changes are heard late"
                )
            await becomes(runtime, None)

    asyncio.run(night())
