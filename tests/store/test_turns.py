import asyncio
import time
from contextlib import closing

import psycopg
import pytest

from chalker.services.admin import upkeep
from chalker.services.games import games, scoring
from chalker.store import games as stored
from chalker.store import postgresql_writer, settings
from chalker.store.database import Database
from chalker.store.errors import HeldUpError, StoreError
from chalker.store.postgresql_writer import PATIENCE_SECONDS, PostgresqlWriter
from chalker.store.tables.games import settings as table
from chalker.store.turns import REQUEST, Turn


@pytest.fixture(scope="module")
def database(new_postgres):
    with closing(Database(new_postgres())) as database:
        yield upkeep.prepare(database)


def new_game(database):
    with database.write() as tx:
        return games.start(tx, None, "knock-off", options={"target": 4})


def test_a_frozen_servers_locks_are_gone_before_a_change_gives_up_which_is_within_5_seconds():
    assert REQUEST.wait + REQUEST.silence < PATIENCE_SECONDS
    assert PATIENCE_SECONDS + REQUEST.wait < 5


def test_a_write_out_of_order_fails_in_any_test(database):
    one, other = new_game(database)["id"], new_game(database)["id"]
    one_game = REQUEST._replace(one_game=True)
    with pytest.raises(StoreError, match="INSERT on settings"), database.write(one_game) as tx:
        settings.put(tx, "name", "value")
    with database.write(one_game) as tx:
        stored.set_key(tx, one, "a new key")
        with pytest.raises(Exception, match="out of order: UPDATE on games"):
            stored.set_key(tx, other, "a new key")
        tx.connection.rollback()


def test_a_slow_job_outlasts_the_time_out_that_ends_a_silent_one(database):
    with database.write(Turn(wait=30, silence=1.5)) as tx:
        settings.put(tx, "slow", "kept")
        with pytest.raises(StoreError), database.write(Turn(30, 2, one_game=True)):
            time.sleep(2.5)
    with database.read() as tx:
        assert settings.get(tx, "slow") == "kept"


def test_many_rows_are_never_sent_down_a_pipeline_which_has_no_time_out(database, monkeypatch):
    monkeypatch.delattr(psycopg.Connection, "pipeline")
    monkeypatch.delattr(psycopg.Cursor, "executemany")
    with database.write() as tx:
        tx.execute(table.insert(), [{"name": name, "value": "old"} for name in "ab"])
        tx.execute(table.update().where(table.c.name == "a"), [{"value": v} for v in "12"])
        assert [settings.get(tx, name) for name in "ab"] == ["2", "old"]


def test_behind_a_long_job_a_play_goes_on_and_a_win_is_refused_until_it_is_over(
    database, monkeypatch
):
    monkeypatch.setattr(postgresql_writer, "PATIENCE_SECONDS", 0)
    game, told = new_game(database), []

    async def night():
        writer = PostgresqlWriter(database, told.append)

        def play(version, play):
            asked = scoring.Request("play", play, version, None, {"play": play})
            return writer.run(lambda tx: scoring.change(tx, game["key"], game["id"], asked), True)

        with database.write():
            assert (await play(0, "A1"))["version"] == 1
            with pytest.raises(HeldUpError, match="nothing was saved; try again"):
                await play(1, "AH")
        assert (await play(1, "AH"))["status"] == "finished"
        writer.stop()

    asyncio.run(night())
    assert [notice.view["version"] for notice in told if notice.view] == [1, 2]
