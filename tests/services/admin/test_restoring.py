"""What counts as a backup, and what becomes of a club that is damaged or lost."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from chalker.cli import rescue
from chalker.services import access
from chalker.services.admin import moving, restoring, shelf, upkeep
from chalker.services.games import games
from chalker.store import census, own_file
from chalker.store.errors import StoreError

on_sqlite_only = pytest.mark.parametrize("db", ["sqlite"], indirect=True)


def add_game(database):
    with database.write() as tx:
        games.start(tx, None, "knock-off", players=("Zoë", "Bob"))


def games_in(database):
    with closing(database), database.read() as tx:
        return census.contents(tx)["games"]


def key_of(database):
    with database.read() as tx:
        return access.organiser_key(tx)


def change_a_byte(database):
    """Of a game's id, in its row and not in the indexes."""
    with database.read() as tx:
        id, key = tx.connection.exec_driver_sql("SELECT id, key FROM games").first()
    database.close()
    whole, row = database.path.read_bytes(), f"{id}{key}".encode()
    assert row in whole
    database.path.write_bytes(whole.replace(row, b"0" + row[1:]))


def spoil_a_row(database):
    with database.write() as tx:
        tx.connection.exec_driver_sql("UPDATE games SET plays = 'Q'")


def set_the_clock(monkeypatch, *when):
    now = staticmethod(lambda: datetime(*when).astimezone())
    monkeypatch.setattr(shelf, "datetime", clock := type("Clock", (), {"now": now}))
    monkeypatch.setattr(upkeep, "datetime", clock)


def spoil_a_table(database):
    with database.write() as tx:
        tx.connection.exec_driver_sql("UPDATE games SET version = 'one'")


@on_sqlite_only
@pytest.mark.parametrize("spoil", [change_a_byte, spoil_a_table])
def test_a_copy_that_would_not_load_is_no_backup_and_prunes_nothing(
    database, spoil, tmp_path, monkeypatch
):
    monkeypatch.setattr(shelf, "DAILY_BACKUPS", 1)
    add_game(database)
    set_the_clock(monkeypatch, 2026, 3, 1)
    upkeep.back_up_daily(database)
    (good,) = shelf.newest_first(database)
    spoil(database)
    set_the_clock(monkeypatch, 2026, 3, 2)
    for attempt in (
        lambda: upkeep.back_up_daily(database),
        lambda: upkeep.back_up_daily(database),
        lambda: upkeep.back_up(database, tmp_path / "stick.db"),
        lambda: moving.save(database, tmp_path / "download.db"),
    ):
        with pytest.raises(StoreError, match="it is damaged"):
            attempt()
    assert not (tmp_path / "stick.db").exists()
    assert shelf.newest_first(database) == [good]
    assert [path.name for path in (good.parent / shelf.SET_ASIDE).iterdir()] == ["daily.db"]
    assert upkeep.daily_backup_due(database)
    assert "failed its check" in shelf.problem(database)

    report = moving.load(database, key_of(database), good, preview=False)
    assert shelf.SET_ASIDE in report["backup"]
    assert shelf.problem(database) is None
    upkeep.back_up_daily(database)
    assert not good.exists()


@on_sqlite_only
def test_the_command_restores_a_copy_with_one_bad_row_and_says_so(database):
    add_game(database)
    spoil_a_row(database)
    restored = restoring.restore(database, upkeep.keep(database, "before-upgrade"))
    assert "cannot be read" in restored.flaw
    assert games_in(database) == 1


@on_sqlite_only
def test_backups_keep_their_order_whatever_the_clock_says(database, monkeypatch):
    monkeypatch.setattr(shelf, "DAILY_BACKUPS", 2)
    made = []
    for day in [(2026, 3, 1), (2040, 1, 1), (2040, 1, 2), (2001, 1, 2), (2001, 1, 1), (2001, 1, 2)]:
        set_the_clock(monkeypatch, *day, len(made))
        assert upkeep.daily_backup_due(database)
        upkeep.back_up_daily(database)
        made.insert(0, f"{day[0]}-{day[1]:02}-{day[2]:02}-{len(made):02}0000-daily.db")
        assert [path.name for path in shelf.newest_first(database)] == made[:2]
        assert not upkeep.daily_backup_due(database)


@on_sqlite_only
def test_a_file_that_is_cut_short_is_not_shown_as_a_backup(database):
    good = upkeep.back_up(database)
    for size in (0, 50, 20_000):
        good.with_name(f"2099-01-01-{size:06}-before-restore.db").write_bytes(
            good.read_bytes()[:size]
        )
    assert shelf.newest_first(database) == [good]


LOSSES = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "damaged (file is not a database)": lambda path: path.write_bytes(b"?" * 9000),
    "damaged (database disk": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "damaged (": lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"?" * 4096),
}


@on_sqlite_only
def test_a_lost_database_offers_its_newest_good_backup_and_is_kept(database, capsys):
    add_game(database)
    good, rotten = upkeep.back_up(database), upkeep.back_up(database, reason="daily")
    rotten.write_bytes(rotten.read_bytes().replace(b"Bob", b"Rob"))
    for fault, lose in LOSSES.items():
        database.close()
        lose(database.path)
        left = database.path.read_bytes() if database.path.exists() else None
        with pytest.raises(StoreError, match="--afresh"):
            rescue.before_serving(database, afresh=False)
        said = capsys.readouterr().err
        assert f"The club's database is {fault}" in said
        assert f"chalker restore {good} --db {database}\n" in said
        assert database.path.exists() == (left is not None)

        kept = restoring.restore(database, good).kept
        assert (kept and kept.read_bytes()) == (left or None)
        assert games_in(database) == 1
        assert set(shelf.newest_first(database)) == {good, rotten}


@on_sqlite_only
def test_an_emptied_file_keeps_its_log_and_a_new_club_can_be_chosen(database):
    add_game(database)
    good, log = upkeep.back_up(database), own_file.log_of(database.path).read_bytes()
    database.close()
    database.path.write_bytes(b"")
    own_file.log_of(database.path).write_bytes(log)
    with pytest.raises(StoreError, match="--afresh"):
        rescue.refuse_if_lost(database, must_exist=False)
    rescue.before_serving(database, afresh=True)
    (kept,) = (good.parent / shelf.SET_ASIDE).glob("*-wal")
    assert kept.read_bytes() == log
    assert games_in(upkeep.prepare(database)) == 0

    add_game(database)
    rescue.before_serving(database, afresh=True)  # a sound club is never given up
    assert games_in(database) == 1


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_an_emptied_postgresql_database_is_noticed(database, capsys):
    add_game(database)
    good = upkeep.back_up(database)
    with database.write() as tx:
        tx.connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    with pytest.raises(StoreError, match="--afresh"):
        rescue.before_serving(database, afresh=False)
    assert f"The newest good one is {good.name}" in capsys.readouterr().err
    assert restoring.restore(database, good) == (None, None)
    assert games_in(database) == 1


@on_sqlite_only
def test_a_new_club_has_its_own_daily_backups_and_leaves_the_old_clubs(database, monkeypatch):
    monkeypatch.setattr(shelf, "DAILY_BACKUPS", 1)
    add_game(database)
    upkeep.back_up_daily(database)
    database.close()
    database.path.unlink()
    rescue.before_serving(database, afresh=True)
    assert upkeep.daily_backup_due(upkeep.prepare(database))
    upkeep.back_up_daily(database)
    _, old = shelf.newest_first(database)
    assert old.name.endswith("-old-club.db")
    moving.load(database, key_of(database), old, preview=False)
    assert games_in(database) == 1


@on_sqlite_only
def test_a_folder_that_takes_no_backup_is_named_and_stops_a_restore(database, tmp_path):
    good = upkeep.back_up(database, tmp_path / "stick.db")
    add_game(database)
    (folder := shelf.folder_of(database)).write_text("in the way")
    with pytest.raises(StoreError) as daily:
        upkeep.back_up_daily(database)
    assert daily.value.message.startswith(f"a backup could not be made in {folder}: ")
    with pytest.raises(StoreError, match="nothing was changed, since a backup could not be made"):
        restoring.restore(database, good)
    assert games_in(database) == 1


@on_sqlite_only
def test_slight_damage_is_told_and_does_not_stop_the_night(database):
    add_game(database)
    upkeep.back_up(database)
    change_a_byte(database)
    rescue.before_serving(database, afresh=False)
    restoring.note_damage(database)
    assert "the club's database is damaged (row 1 missing from index" in shelf.problem(database)


@on_sqlite_only
def test_a_restore_takes_no_file_from_under_another_program(database):
    good = upkeep.back_up(database)
    add_game(database)
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("SELECT * FROM games").fetchall()
        with pytest.raises(StoreError, match="busy"):
            restoring.restore(database, good)
    assert games_in(database) == 1
