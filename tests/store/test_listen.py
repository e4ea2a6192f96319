import queue
from contextlib import closing

from sqlalchemy import text

from chalker.store.database import Database, Notice
from chalker.store.listen import Listener
from tests.postgres import eventually, sql
from tests.servers import PATIENCE


def tell(database, id):
    with database.write() as tx:
        tx.tell(Notice("game", id))


def test_other_servers_commits_are_heard_even_after_a_lost_connection(new_postgres):
    url, heard = new_postgres(), queue.Queue()
    with closing(Database(url)) as ours, closing(Database(url)) as theirs:
        listener = Listener(ours, heard.put)
        listener.start()
        try:
            assert heard.get(timeout=PATIENCE) == Notice("anything")
            tell(ours, "known-already")
            tell(theirs, "one")
            assert heard.get(timeout=PATIENCE) == Notice("game", "one")
            with theirs.write() as tx:
                tx.execute(
                    text(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                        "WHERE datname = current_database() AND pid IN "
                        "(SELECT pid FROM pg_locks WHERE objsubid > 0 AND mode = 'ShareLock')"
                    )
                )
            assert heard.get(timeout=PATIENCE) == Notice("anything")
            tell(theirs, "two")
            assert heard.get(timeout=PATIENCE) == Notice("game", "two")
        finally:
            listener.stop()


def test_a_listener_that_cannot_connect_says_why_once_and_goes_on_trying(new_postgres, caplog):
    with closing(Database(f"{new_postgres.url}/not_yet")) as database:
        listener = Listener(database, lambda _: None)
        listener.start()
        try:
            eventually(lambda: new_postgres.log.read_text().count('"not_yet" does not') > 1)
            assert not listener.is_well
            sql(f"{new_postgres.url}/postgres", "CREATE DATABASE not_yet")
            eventually(lambda: listener.is_well)
        finally:
            listener.stop()
    failed, mended = caplog.messages
    assert failed.startswith("Cannot hear other servers' changes")
    assert failed.endswith('database "not_yet" does not exist')
    assert mended == "Hearing other servers' changes again."
