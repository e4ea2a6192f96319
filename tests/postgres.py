"""A real, throwaway PostgreSQL on loopback."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.servers import PATIENCE, free_port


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


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def sql(url, statement):
    """Runs it outside Chalker, and gives its rows, if any."""
    with psycopg.connect(url, autocommit=True) as connection:
        done = connection.execute(statement)
        return done.fetchall() if done.description is not None else None


class Cluster:
    """Calling it makes an empty database, and gives its URL. Only `chalker` needs no password."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://chalker@127.0.0.1:{self.port}"
        self.log = folder / "log"

    def __call__(self, how=""):
        name = f"club_{secrets.token_hex(6)}"
        sql(f"{self.url}/postgres", f"CREATE DATABASE {name} {how}")
        return f"{self.url}/{name}"

    def run(self, program, *args):
        command = [programs() / program, "-D", "data", *args]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **owner())
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        # The tests kill Chalker, never the machine, so PostgreSQL need not wait for the disk.
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        # It has to look for a deadlock before a time-out on the lock hides it.
        options += " -c deadlock_timeout=20ms"
        self.run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self, how="immediate"):
        self.run("pg_ctl", "stop", "--wait", "-m", how)


@contextmanager
def running():
    # Not pytest's folder, which another user may not enter.
    with tempfile.TemporaryDirectory(prefix="chalker-postgres-") as folder:
        if who := owner():
            os.chown(folder, who["user"], who["group"])
        cluster = Cluster(Path(folder))
        cluster.run("initdb", "-U", "chalker", "-E", "UTF8", "--no-locale", "--no-sync")
        (cluster.folder / "data/pg_hba.conf").write_text(
            "local all all trust\nhost all chalker 127.0.0.1/32 trust\n"
            "host all all 127.0.0.1/32 password\n"
        )
        cluster.start()
        try:
            sql(f"{cluster.url}/template1", Path(__file__).with_name("lock_order.sql").read_text())
            yield cluster
        finally:
            cluster.stop()
