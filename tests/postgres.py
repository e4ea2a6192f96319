"""A real, throwaway PostgreSQL on loopback."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.servers import free_port


def programs():
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = shutil.which("initdb") or next(iter(packaged), None)
    assert initdb, "these tests need PostgreSQL's initdb; ./check installs it"
    return Path(initdb).resolve().parent


def owner():
    """PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    users = {user.pw_name: user for user in pwd.getpwall()}
    user = users.get("postgres") or users["nobody"]
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


@contextmanager
def running():
    """Gives a function that makes an empty database and returns its URL."""
    who, port = owner(), free_port()
    url = f"postgresql://chalker@127.0.0.1:{port}"

    def run(program, *args):
        command = [programs() / program, "-D", "data", *args]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **who)
        assert done.returncode == 0, done.stdout + done.stderr

    def new_database():
        name = f"club_{secrets.token_hex(6)}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{url}/{name}"

    # Not pytest's folder, which another user may not enter.
    with tempfile.TemporaryDirectory(prefix="chalker-postgres-") as folder:
        if who:
            os.chown(folder, who["user"], who["group"])
        run("initdb", "-U", "chalker", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        # The tests kill Chalker, never the machine, so PostgreSQL need not wait for the disk.
        options = f"-h 127.0.0.1 -p {port} -k '' -c fsync=off"
        run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)
        try:
            yield new_database
        finally:
            run("pg_ctl", "stop", "--wait", "-m", "immediate")
