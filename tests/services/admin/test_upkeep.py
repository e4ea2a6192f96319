"""Migrations, backups and restores."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from chalker.services.admin import restoring, shelf, upkeep
from chalker.services.games import games
from chalker.store import migrate, tables
from chalker.store.database import Database
from chalker.store.errors import StoreError
from tests.servers import Server, chalker


def add_game(database):
    with database.write() as tx:
        games.start(tx, None, "knock-off", players=("Zoë", "Bob"))


def rows(where):
    """Everything but the epoch."""
    with closing(Database(where)) as database, database.read() as tx:
        return {
            table.name: sorted(
                tuple(row) for row in tx.execute(table.select()) if row[0] != "epoch"
            )
            for table in tables.metadata.sorted_tables
        }


def test_the_migrations_make_todays_tables(database):
    with database.read() as tx:
        assert compare_metadata(MigrationContext.configure(tx.connection), tables.metadata) == []


def test_a_newer_database_is_refused_untouched(database):
    add_game(database)
    with database.write() as tx:
        tx.connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    database.close()
    contents = database.path.read_bytes if database.path else lambda: rows(database.where)
    before = contents()
    done = chalker("serve", "--port", 0, "--db", database.where)
    assert done.returncode == 2
    assert "newer version of Chalker" in done.stderr
    assert contents() == before


def test_another_programs_file_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("not a database " * 100)
    for name, says in (("theirs.db", "another program"), ("notes.txt", "not a database")):
        before = (tmp_path / name).read_bytes()
        with closing(Database(tmp_path / name)) as database, pytest.raises(StoreError, match=says):
            upkeep.prepare(database)
        assert (tmp_path / name).read_bytes() == before


def test_a_migration_comes_after_a_backup_and_happens_whole_or_not_at_all(
    database, tmp_path, monkeypatch
):
    add_game(database)
    head = migrate.known_revisions()[-1]
    folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(migrate, "MIGRATIONS", folder)
    step = (
        f"from alembic import op\nrevision, down_revision = '9000', '{head}'\n"
        "def upgrade():\n    op.execute('CREATE TABLE extra (n INTEGER)')\n"
    )
    (folder / "versions/9000_extra.py").write_text(step + "    op.execute('NONSENSE')\n")
    with pytest.raises(StoreError):
        upkeep.prepare(database)
    assert "extra" not in inspect(database.engine).get_table_names()

    (folder / "versions/9000_extra.py").write_text(step)
    assert migrate.revision_of(upkeep.prepare(database)) == "9000"
    backup = max(shelf.folder_of(database).glob("*-before-upgrade.db"))
    assert rows(backup) == rows(database.where)
    with closing(Database(backup)) as copy:
        assert migrate.revision_of(copy) == head

    restoring.restore(database, backup)  # an older backup is brought up to date
    database.close()
    assert migrate.revision_of(database) == "9000"


def test_fourteen_daily_backups_are_kept(database):
    folder = shelf.folder_of(database)
    folder.mkdir(parents=True)
    old = [f"2020-01-{day:02}-120000-daily.db" for day in range(1, 21)]
    for name in (*old, "2019-01-01-120000-manual.db", ".killed.tmp", ".running.tmp"):
        (folder / name).touch()
    os.utime(folder / ".killed.tmp", (0, 0))
    assert upkeep.daily_backup_due(database)
    upkeep.back_up_daily(database)
    assert not upkeep.daily_backup_due(database)
    *kept, today = sorted(path.name for path in folder.iterdir())
    assert kept == [".running.tmp", "2019-01-01-120000-manual.db", *old[-13:]]
    assert rows(folder / today) == rows(database.where)
    assert (folder / today).stat().st_mode & 0o777 == 0o600


def test_a_server_makes_the_daily_backup(api):
    api.call("GET", "/api/sheets", key=api.organiser)  # waits its turn behind the backup
    overview = api.call("GET", "/api/organiser", key=api.organiser).json()
    assert overview["backup_problem"] is None
    assert overview["last_backup"].endswith("-daily.db")


def test_backup_works_while_serving_and_restore_does_not(db, tmp_path):
    backup = tmp_path / "copy.db"
    with Server(tmp_path, db=db) as server, ThreadPoolExecutor(1) as terminal:
        game = server.new_game()
        server.play(game, "5")
        backing_up = terminal.submit(chalker, "backup", "--db", db, backup)
        busy = server.new_game()
        while not backing_up.done():
            server.play(busy, "0")
            server.change(busy, "undo")
        assert backing_up.result().stdout == f"{backup}\n"
        copied = rows(backup)
        assert len(copied["changes"]) == sum(row[5] + 1 for row in copied["games"])
        server.play(game, "3")

        refused = chalker("restore", "--db", db, backup)
        assert refused.returncode == 2
        assert "stop the server" in refused.stderr
        server.stop()
        kept = chalker("restore", "--db", db, backup).stdout.split()[-1]
        assert "5\n3" in [row[7] for row in rows(kept)["games"]]

        assert server.start().plays(game) == ["5"]
        assert server.get(game)["epoch"] != game["epoch"]
        assert server.change(game, "plays", play="1", epoch=game["epoch"]).status_code == 409
        assert server.play(game, "1")["version"] == 2


def test_a_backup_moves_from_sqlite_to_postgresql_and_back(tmp_path, new_postgres):
    places = [tmp_path / "first.db", new_postgres(), tmp_path / "last.db"]
    with closing(upkeep.prepare(Database(places[0]))) as first:
        add_game(first)
        backup = upkeep.back_up(first)
    for place in places[1:]:
        with closing(Database(place)) as database:
            assert restoring.restore(database, backup).kept is None
            backup = upkeep.back_up(database)
        assert rows(place) == rows(places[0])
    assert len(rows(places[2])["games"]) == 1


def test_a_bad_backup_replaces_nothing(database, tmp_path):
    add_game(database)
    good, before = upkeep.back_up(database), rows(database.where)
    with pytest.raises(StoreError, match="already there"):
        upkeep.back_up(database, good)
    for content in (b"", b"rules: knock-off\n" * 100, good.read_bytes()[:20_000]):
        (tmp_path / "bad.db").write_bytes(content)
        with pytest.raises(StoreError, match="cannot restore"):
            restoring.restore(database, tmp_path / "bad.db")
    with pytest.raises(StoreError, match="no backup at"):
        restoring.restore(database, tmp_path / "none.db")
    assert rows(database.where) == before
