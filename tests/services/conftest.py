from contextlib import closing

import pytest

from chalker.services.admin import upkeep


@pytest.fixture
def database(db, monkeypatch):
    monkeypatch.delenv("CHALKER_ADMIN_KEY", raising=False)
    with closing(upkeep.prepare(upkeep.find_database(db))) as database:
        yield database


@pytest.fixture
def write(database):
    def run(use, *args):
        with database.write() as tx:
            return use(tx, *args)

    return run
