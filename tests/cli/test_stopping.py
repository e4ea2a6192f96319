"""An ordinary stop leaves the club in one file, and a start finds out if it is lost."""

import os
import pty
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from chalker.cli import rescue
from chalker.services.admin import upkeep
from tests.forks import forking
from tests.servers import Server, chalker


@pytest.fixture(scope="module")
def from_a_fork():
    with forking() as launch:
        yield launch


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_stop_leaves_one_whole_file(stop, tmp_path, from_a_fork):
    """A viewer and another program are reading, and the worker has just set out on the backup."""
    with Server(tmp_path, launch=from_a_fork) as server:
        game = server.new_game()
        server.play(game, "5", "3")
        with server.watch(game) as events, closing(sqlite3.connect(server.db)) as reader:
            assert next(events)["version"] == 2
            reader.execute("SELECT * FROM games").fetchall()
            server.process.send_signal(stop)
            server.stop(stop)  # a terminal that closes sends two
            shutil.copy(server.db, tmp_path / "alone.db")
        assert "Warning" not in server.log.read_text()
    with closing(sqlite3.connect(tmp_path / "alone.db")) as alone:
        assert alone.execute("SELECT plays FROM games").fetchall() == [("5\n3",)]


@pytest.fixture
def lost(tmp_path):
    with closing(upkeep.prepare(upkeep.find_database(str(tmp_path / "club.db")))) as database:
        upkeep.back_up_daily(database)
    database.path.write_bytes(b"")
    return database


def test_a_server_does_not_begin_a_new_club_in_a_lost_ones_place(lost):
    done = chalker("serve", "--port", 0, "--db", lost.path)
    assert done.returncode == 2
    assert f"The club's database is empty: {lost.path}" in done.stderr
    assert lost.path.read_bytes() == b""


def test_at_a_terminal_it_offers_to_restore(lost, monkeypatch, capsys):
    keyboard, terminal = pty.openpty()
    with os.fdopen(keyboard, "w") as typing, os.fdopen(terminal) as typed:
        monkeypatch.setattr(sys, "stdin", typed)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        print("y", file=typing, flush=True)
        rescue.before_serving(lost, afresh=False)
    assert "-daily.db." in capsys.readouterr().out
    assert lost.path.stat().st_size > 0
