"""A backup, a restore and a load are killed at each step, and run out of disk at each."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from chalker.services import access
from chalker.services.admin import checking, moving, restoring, shelf, upkeep
from chalker.services.games import games
from chalker.store import backups, club_file, locks, tables
from chalker.store.database import Database
from tests.services.admin import mishaps

pytestmark = pytest.mark.parametrize("kind", ["kill", "full disk"])


def add_game(database, name):
    with database.write() as tx:
        games.start(tx, None, "knock-off", players=(name, "Bob"))


def rows(database):
    with closing(database), database.read() as tx:
        return {
            table.name: {tuple(row) for row in tx.execute(table.select()) if row[0] != "epoch"}
            for table in tables.metadata.sorted_tables
        }


class Club:
    """It has a `backup` of the `new` rows, and has since become `old`. On SQLite its last game is
    only in the log, as after a crash."""

    def __init__(self, database, spare):
        self.database, self.spare, self.folder = database, spare, shelf.folder_of(database)
        add_game(database, "Ann")
        self.backup, self.new = upkeep.back_up(database, spare / "new.db"), rows(database)
        add_game(database, "Zoë")
        upkeep.back_up(database, spare / "old.db")
        with database.read() as tx:
            self.key = access.organiser_key(tx)
        if database.path:
            for end in ("", "-wal"):
                shutil.copy(f"{database.path}{end}", spare / f"crashed{end}")
        self.old = rows(database)

    def reset(self, now):
        shutil.rmtree(self.folder, ignore_errors=True)
        if self.database.path:
            for end in ("-shm", "-journal"):
                self.database.path.with_name(self.database.path.name + end).unlink(missing_ok=True)
            for end in ("", "-wal"):
                shutil.copy(self.spare / f"crashed{end}", f"{self.database.path}{end}")
        elif now != self.old:
            old = Database(self.spare / "old.db")
            with closing(old), old.read() as source, self.database.write() as target:
                backups.replace_rows(source, target)

    def listed(self):
        """Whatever has a backup's name is whole, and is the old club."""
        found = list(self.folder.glob("*.db"))
        assert sorted(found) == sorted(shelf.newest_first(self.database))
        assert not (self.folder / shelf.SET_ASIDE).exists()
        for path in found:
            club_file._check_bytes(path)
            assert rows(Database(path)) == self.old
        return found

    def after_each_mishap(self, kind, job, before=lambda: None):
        """Gives how each ended and the club's rows, last of all with no mishap."""
        now, outcomes = self.old, set()
        for step in count():
            self.reset(now)
            before()
            outcomes.add(outcome := mishaps.run(job, self.database, kind, step))
            assert outcome != 1, f"step {step} ended in the wrong error"
            self.settle()
            now = rows(self.database)
            assert now in (self.old, self.new), step
            yield outcome, now
            if outcome == mishaps.UNTOUCHED:
                break
        assert step >= 4
        assert (mishaps.KILLED if kind == "kill" else mishaps.REFUSED) in outcomes

    def settle(self):
        if self.database.path:
            with closing(sqlite3.connect(self.database.path)) as file:
                assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        else:  # PostgreSQL takes a moment to notice that a process has gone
            with self.database.connect() as connection:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({locks.SERVING})")
            with self.database.write():
                pass


@pytest.fixture
def club(database, tmp_path, kind, monkeypatch):
    if kind == "kill":  # a backup's check is slow, and has no step outside its scratch folder
        monkeypatch.setattr(checking, "check", lambda *_: None)
    (tmp_path / "spare").mkdir()
    return Club(database, tmp_path / "spare")


def test_a_backup_is_whole_or_absent_and_only_then_prunes(club, kind, monkeypatch):
    monkeypatch.setattr(shelf, "DAILY_BACKUPS", 1)

    def yesterdays():
        club.folder.mkdir(parents=True)
        shutil.copy(club.spare / "old.db", club.folder / "2020-01-01-120000-daily.db")

    job = lambda: upkeep.back_up_daily(club.database)  # noqa: E731
    for outcome, now in club.after_each_mishap(kind, job, yesterdays):
        assert now == club.old
        assert club.listed()
        if outcome in (mishaps.DONE, mishaps.UNTOUCHED):
            assert len(club.listed()) == 1
            assert not upkeep.daily_backup_due(club.database)
        if outcome == mishaps.REFUSED:
            assert "could not be made" in shelf.problem(club.database)
            assert not list(club.folder.glob(".*"))


@pytest.mark.parametrize("how", ["restore", "load"])
def test_the_club_is_the_old_one_or_the_new_one_whole(club, kind, how):
    def job():
        if how == "restore":
            restoring.restore(club.database, club.backup)
        else:
            moving.load(club.database, club.key, club.backup, preview=False)

    for outcome, now in club.after_each_mishap(kind, job):
        kept = club.listed()
        assert kept or now == club.old
        if outcome != mishaps.KILLED:
            assert now == (club.old if outcome == mishaps.REFUSED else club.new)
