import queue
from contextlib import closing
from urllib.parse import quote

import pytest
from sqlalchemy import text

from chalker.services.admin import upkeep
from chalker.store import settings
from chalker.store.database import Database, Notice
from chalker.store.errors import StoreError
from chalker.store.listen import Listener
from chalker.store.locks import alone
from tests.postgres import sql
from tests.servers import PATIENCE, free_port

PASSWORD = 'open sésame+@:/?#%41&,\\"'


@pytest.fixture(scope="module")
def parts(new_postgres):
    url = new_postgres()
    sql(url, f"CREATE ROLE odd LOGIN PASSWORD '{PASSWORD}'; CREATE ROLE ann LOGIN PASSWORD 'a b,c'")
    sql(url, "CREATE ROLE \"bo@club\" LOGIN PASSWORD 'a+b'")
    return {
        "at": f"127.0.0.1:{new_postgres.port}",
        "down": f"127.0.0.1:{free_port()}",
        "port": new_postgres.port,
        "name": url.rpartition("/")[2],
        "password": quote(PASSWORD, safe=""),
        "folder": quote(str(new_postgres.folder), safe=""),
    }


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://odd:{password}@{at}/{name}",
        "postgresql://ann:a b,c@{at}/{name}",
        "postgresql://{at}/{name}?user=bo@club&password=a+b",
        "postgres://{at}/{name}?user=odd&password={password}",
        "postgresql://chalker@{at}/{name}?options=-c%20work_mem%3D8MB&connect_timeout=30",
        "postgresql+psycopg://chalker@/{name}?host={folder}&port={port}",
        "postgresql://chalker@{folder}:{port}/{name}",
        "postgresql://odd:{password}@{down},{at}/{name}?target_session_attrs=read-write",
        "postgresql://chalker@/{name}?host={down}&host={at}",
        "postgresql://chalker@{down},127.0.0.1:{port}?dbname={name}",
    ],
)
def test_any_url_serves_the_pool_the_listener_and_the_workers(parts, form):
    heard = queue.Queue()
    with closing(Database(form.format(**parts))) as ours, closing(Database(ours.where)) as theirs:
        listener = Listener(ours, heard.put)
        listener.start()
        try:
            assert heard.get(timeout=PATIENCE) == Notice("anything")
            with theirs.write() as tx:
                assert tx.execute(text("SELECT current_database()")).scalar() == parts["name"]
                memory = tx.execute(text("SHOW work_mem")).scalar()
                assert (memory == "8MB") == ("options" in form)
                tx.tell(Notice("game", "one"))
            assert heard.get(timeout=PATIENCE) == Notice("game", "one")
            with pytest.raises(StoreError, match="already using") as busy, alone(theirs, "stop"):
                pass
            assert "same" not in str(busy.value)
        finally:
            listener.stop()


@pytest.mark.parametrize("url", ["postgresql://a@b:port/c", "postgresql:///c?host=a,b&port=x,y"])
def test_a_url_that_cannot_be_read_says_so(url):
    with pytest.raises(StoreError, match="cannot read the database URL"):
        Database(url)


def test_a_sql_ascii_database_keeps_any_name(new_postgres):
    with closing(Database(new_postgres("ENCODING SQL_ASCII TEMPLATE template0"))) as database:
        with upkeep.prepare(database).write() as tx:
            settings.put(tx, "name", "Łucja 李 🎯")
        with database.read() as tx:
            assert settings.get(tx, "name") == "Łucja 李 🎯"
