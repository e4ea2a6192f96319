"""Safe writes as macOS needs them, with its one extra call stood in for."""

import errno
import fcntl
import os
import sys

import pytest

from chalker.host import files


@pytest.fixture
def on_a_mac(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    return lambda answer: monkeypatch.setattr(fcntl, "fcntl", answer)


def test_the_contents_reach_the_disk_before_the_name_and_then_the_folder(on_a_mac, tmp_path):
    folder, seen = tmp_path / "new", []
    sheet, backup = folder / "game.chalk", folder / "backup.db"

    def full_sync(handle, command):
        assert command == fcntl.F_FULLFSYNC
        seen.append((os.fstat(handle).st_ino, sheet.exists() + backup.exists()))

    on_a_mac(full_sync)
    files.make_folder(folder)
    files.write_safely(sheet, b"rules: knock-off\n")
    (folder / "draft").write_bytes(b"a club")
    files.move_safely(folder / "draft", backup)
    order = [(tmp_path, 0), (sheet, 0), (folder, 1), (backup, 1), (folder, 2)]
    assert seen == [(path.stat().st_ino, named) for path, named in order]


def test_a_share_without_it_gets_a_plain_sync_and_a_failing_disk_does_not(
    on_a_mac, tmp_path, monkeypatch
):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    code, plain = errno.ENOTSUP, []
    on_a_mac(refuse)
    monkeypatch.setattr(os, "fsync", plain.append)
    files.write_safely(tmp_path / "game.chalk", b"old")
    assert len(plain) == 2

    code = errno.EIO
    with pytest.raises(OSError, match="Input/output"):
        files.write_safely(tmp_path / "game.chalk", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
