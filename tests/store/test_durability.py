"""An acknowledged play is never lost. CHALKER_TEST_KILLS sets how often the server is killed."""

import os
import random
import resource
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.servers import PATIENCE, Server

KILLS = int(os.environ.get("CHALKER_TEST_KILLS", "3"))


def miss(server, game, version):
    body = {"id": f"play-{version}", "version": version, "play": "0x"[version % 2]}
    return server.call("POST", f"/api/games/{game['id']}/plays", body, game["key"])


def score_until_killed(server, game, progress):
    acknowledged = 0
    while True:
        try:
            assert miss(server, game, acknowledged).json()["applied"] == acknowledged + 1
        except httpx.TransportError:
            return acknowledged
        acknowledged += 1
        progress.release()


def test_kill_9_loses_no_acknowledged_play(tmp_path):
    rng, total = random.Random(1), {}
    with Server(tmp_path) as server, ThreadPoolExecutor(6) as phones:
        for _ in range(KILLS):
            games, progress = [server.new_game() for _ in range(6)], threading.Semaphore(0)
            scoring = [phones.submit(score_until_killed, server, game, progress) for game in games]
            for _ in range(rng.randint(10, 120)):
                assert progress.acquire(timeout=PATIENCE)
            server.stop(signal.SIGKILL)
            counts = [phone.result() for phone in scoring]
            server.start()
            for game, acknowledged in zip(games, counts, strict=True):
                assert server.get(game)["version"] in (acknowledged, acknowledged + 1)
                # The play in flight counts once, whether or not it got there.
                assert miss(server, game, acknowledged).json()["version"] == acknowledged + 1
                total[game["id"]] = acknowledged + 1
        for id, plays in total.items():
            assert server.plays({"id": id}) == ["0x"[n % 2] for n in range(plays)]
    with closing(sqlite3.connect(tmp_path / "club.db")) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    print(f"{KILLS} kills, {sum(total.values())} plays")


def test_a_full_disk_acknowledges_nothing_and_recovers(tmp_path):
    with Server(tmp_path) as server:
        game = server.new_game()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        room = (tmp_path / "club.db-wal").stat().st_size + 100_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
        saved = next(n for n in range(100) if miss(server, game, n).status_code != 200)
        assert saved > 0
        refused = miss(server, game, saved)
        assert refused.status_code == 507
        assert "disk is full" in refused.json()["detail"]
        with server.watch(game) as events:
            assert next(events)["version"] == saved

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert miss(server, game, saved).json()["applied"] == saved + 1
        server.stop(signal.SIGKILL)
        assert len(server.start().plays(game)) == saved + 1
