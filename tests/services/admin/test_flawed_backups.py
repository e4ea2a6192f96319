"""A club with one bad row is still backed up each day, and its good backups are kept."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from chalker.cli import rescue
from chalker.services.admin import moving, restoring, shelf, upkeep
from chalker.services.games import games
from chalker.store.database import Database
from chalker.store.errors import StoreError
from tests.services.admin.test_moving import RELEASED
from tests.services.admin.test_restoring import (
    add_game,
    games_in,
    key_of,
    on_sqlite_only,
    set_the_clock,
    spoil_a_row,
)


def kept(database):
    return [path.name.removeprefix("2026-03-") for path in shelf.newest_first(database)]


def test_flawed_backups_make_way_only_for_each_other(database, monkeypatch):
    monkeypatch.setattr(shelf, "DAILY_BACKUPS", 2)
    add_game(database)
    set_the_clock(monkeypatch, 2026, 3, 1)
    upkeep.back_up_daily(database)
    with database.read() as tx:
        bad = tx.connection.exec_driver_sql("SELECT id FROM games").scalar()
    spoil_a_row(database)
    for day, hour in [(2, 0), (3, 0), (4, 0), (4, 1)]:
        add_game(database)
        set_the_clock(monkeypatch, 2026, 3, day, hour)
        with pytest.raises(StoreError, match=f"the game '{bad}' in it cannot be read"):
            upkeep.back_up_daily(database)
    flawed = ["04-010000-daily-flawed.db", "03-000000-daily-flawed.db"]
    assert kept(database) == [*flawed, "01-000000-daily.db"]
    assert f"The rest is backed up in 2026-03-{flawed[0]}" in shelf.problem(database)

    add_game(database)
    report = moving.load(database, key_of(database), shelf.newest_first(database)[0], preview=False)
    assert bad in report["flaw"]
    assert games_in(database) == 5

    with database.write() as tx:
        games.delete(tx, key_of(database), bad)
    assert upkeep.daily_backup_due(database)
    upkeep.back_up_daily(database)
    assert shelf.problem(database) is None


def change_bytes(old, new):
    def change(database):
        database.close()
        whole = database.path.read_bytes()
        assert old in whole
        database.path.write_bytes(whole.replace(old, new))

    return change


def lose_an_index(database):
    """It is left with the entries of another column."""
    with database.write() as tx:
        run = tx.connection.exec_driver_sql
        run("CREATE INDEX spare ON games (created)")
        run("PRAGMA writable_schema = ON")
        run("UPDATE sqlite_master SET sql = replace(sql, 'created', 'key') WHERE name = 'spare'")
    database.close()


@on_sqlite_only
@pytest.mark.parametrize("spoil", [spoil_a_row, lose_an_index, change_bytes(b"Bob", b"B\xffb")])
def test_a_lost_club_is_offered_its_latest_games_with_a_warning(database, spoil, tmp_path, capsys):
    upkeep.back_up(database)
    add_game(database)
    spoil(database)
    moving.save(database, tmp_path / "download.db")
    assert "the club is damaged" in shelf.problem(database)
    assert moving.load(database, None, tmp_path / "download.db", preview=True)["holds"]["games"]
    with pytest.raises(upkeep.FailedCheckError, match="the club is damaged") as failed:
        upkeep.back_up(database)
    assert failed.value.path.name.endswith("-manual-flawed.db")

    database.close()
    database.path.unlink()
    with pytest.raises(StoreError, match="--afresh"):
        rescue.before_serving(database, afresh=False)
    said = capsys.readouterr().err
    assert f"chalker restore {failed.value.path}" in said
    assert "Warning: " in said
    restoring.restore(database, failed.value.path)
    assert games_in(database) == 1


def test_a_released_club_with_bad_rows_is_brought_up_to_date(tmp_path):
    with closing(upkeep.prepare(Database(shutil.copy(RELEASED, tmp_path / "sound.db")))) as sound:
        expected = games_in(sound)
    path = shutil.copy(RELEASED, tmp_path / "club.db")
    with closing(sqlite3.connect(path)) as file:
        file.executescript(
            "UPDATE events SET facts = '[]' WHERE rowid = 1; UPDATE seasons SET settings = '{';"
            "UPDATE games SET setup = '{', team_a = 'Ann & Bob' WHERE rowid = 1"
        )
    with closing(upkeep.prepare(Database(path))) as database:
        assert games_in(database) == expected
        (before,) = shelf.newest_first(database)
        assert before.name.endswith("-before-upgrade-flawed.db")
