"""Jobs that share a commit on SQLite, and the statements that go straight to its driver."""

import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import bindparam, select

from chalker.services.admin import upkeep
from chalker.store import prepared
from chalker.store.database import Database, Notice
from chalker.store.errors import StoreError
from chalker.store.tables.games import settings
from chalker.store.writer import Writer

ADD = settings.insert()
OURS = select(settings.c.name).where(settings.c.value == "ours").order_by(settings.c.name)


@pytest.fixture
def database(db):
    with closing(Database(db)) as database:
        upkeep.prepare(database)
        yield database


def adding(name, then=None):
    def work(tx):
        prepared.run(tx, ADD, {"name": name, "value": "ours"})
        tx.tell(Notice("game", name))
        if then:
            raise then
        return name

    return work


def in_one_batch(database, *jobs):
    """Each job's result or error, the notices that were published, and the names that were kept."""
    told, busy, queued = [], threading.Event(), threading.Event()

    async def write():
        writer = Writer(database, lambda notice: told.append(notice.id))
        ahead = writer.run(lambda _: busy.set() or queued.wait())
        busy.wait()
        answers = [writer.run(job) for job in jobs]
        queued.set()
        _, *results = await asyncio.gather(ahead, *answers, return_exceptions=True)
        writer.stop()
        return results

    results = asyncio.run(write())
    with database.read() as tx:
        return results, told, tx.execute(OURS).scalars().all()


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_refused_job_takes_back_only_its_own_writes(database):
    no = ValueError("no")
    jobs = adding("a"), adding("b", no), adding("c"), adding("d", no), adding("b")
    assert in_one_batch(database, *jobs) == (["a", no, "c", no, "b"], list("acb"), list("abc"))


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_nothing_is_acknowledged_when_the_database_fails_a_batch(database):
    results, told, kept = in_one_batch(database, adding("a"), adding("b"), adding("a"))
    assert [type(result) for result in results] == [StoreError] * 3
    assert told == kept == []


def test_a_prepared_statement_goes_by_its_values_names(database):
    change = settings.update().where(settings.c.name == bindparam("was"))
    with database.write() as tx:
        rows = [{"name": "Zoë's ?", "value": "ours"}, {"name": "b", "value": "theirs"}]
        prepared.run_many(tx, ADD, rows)
        prepared.run(tx, ADD, {"value": "ours", "name": "c"})
        assert prepared.run(tx, change, {"was": "b", "value": "ours"}) == []
        prepared.run(tx, change, {"name": "d", "was": "c"})
        assert sorted(prepared.run(tx, OURS, {})) == [("Zoë's ?",), ("b",), ("d",)]
