import queue
from contextlib import closing

from sqlalchemy import text

from chalker.store.database import Database, Notice
from chalker.store.listen import Listener


def tell(database, id):
    with database.write() as tx:
        tx.tell(Notice("game", id))


def test_other_servers_commits_are_heard_even_after_a_lost_connection(new_postgres):
    url, heard = new_postgres(), queue.Queue()
    with closing(Database(url)) as ours, closing(Database(url)) as theirs:
        listener = Listener(ours, heard.put)
        listener.start()
        try:
            assert heard.get(timeout=30) == Notice("anything")
            tell(ours, "known-already")
            tell(theirs, "one")
            assert heard.get(timeout=30) == Notice("game", "one")
            with theirs.write() as tx:
                tx.execute(
                    text(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                        "WHERE datname = current_database() AND query LIKE 'LISTEN%'"
                    )
                )
            assert heard.get(timeout=30) == Notice("anything")
            tell(theirs, "two")
            assert heard.get(timeout=30) == Notice("game", "two")
        finally:
            listener.stop()
