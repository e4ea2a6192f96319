"""A real `chalker serve` under load, beside a bare FastAPI route that commits one SQLite row.

One part, briefly:  python -m benchmarks.live latency --seconds 5
"""

import argparse
import asyncio
import statistics
import time
from functools import partial
from pathlib import Path

import uvloop

from .common import report
from .load.client import Connection
from .load.games import store_games
from .load.latency import TVS, VIEWERS, bare_latency, room_latency
from .load.scorers import BOARDS, BareScorer, Scorer, scorers_at
from .load.servers import Server, bare_server, chalker_server, scratch_database

TURNS = 5
SEARCHES = {"newest games": "", "search, two players": "ann+zoe", "search, no match": "nobody"}


async def full_room(path: Path, seconds: float) -> None:
    async with chalker_server(path) as server:
        room = await room_latency(server, partial(asyncio.sleep, seconds))
    async with bare_server() as baseline:
        bare = await bare_latency(baseline, partial(asyncio.sleep, seconds / 3))
    report("play to viewer", room)
    report("bare route, to its own answer", bare)
    ratio = room.milliseconds(95) / bare.milliseconds(95)
    report("p95", f"{ratio:.1f} x the bare route (target: under 50 ms)")
    report("peak memory, with children", f"{server.peak_megabytes:.0f} MB (target: under 200)")


async def latency(options: argparse.Namespace) -> None:
    print(f"{BOARDS} boards at a play a second, {VIEWERS} viewers each, and {TVS} TVs")
    with scratch_database() as path:
        await full_room(path, options.seconds)


async def flat_out(server: Server, scorers: list[Scorer], seconds: float) -> tuple[float, float]:
    """Plays a second, and the server's CPU a play in ms. Rematches take time but do not count."""
    began, cpu = time.perf_counter(), server.cpu_seconds()

    async def keep_playing(scorer: Scorer) -> int:
        plays = 0
        while time.perf_counter() < began + seconds:
            if scorer.finished:
                await scorer.rematch()
            await scorer.play()
            plays += 1
        return plays

    async with asyncio.timeout(seconds + 30):
        plays = sum(await asyncio.gather(*map(keep_playing, scorers)))
    return plays / (time.perf_counter() - began), 1000 * (server.cpu_seconds() - cpu) / plays


async def saturation(options: argparse.Namespace) -> None:
    print(f"{BOARDS} scorers, each sending a play as soon as its last is answered")
    ours, bare, seconds = [], [], options.seconds / TURNS / 2
    with scratch_database() as path:
        async with (
            chalker_server(path) as server,
            bare_server() as baseline,
            scorers_at(server) as scorers,
            scorers_at(baseline, BareScorer) as bare_scorers,
        ):
            for _ in range(TURNS):  # taking turns, so that a busy moment hits both alike
                ours.append(await flat_out(server, scorers, seconds))
                bare.append(await flat_out(baseline, bare_scorers, seconds))
    medians = []
    for name, turns in (("durable plays", ours), ("bare route", bare)):
        rates, cpu = zip(*turns, strict=True)
        medians.append(rate := statistics.median(rates))
        spread = f"({min(rates):,.0f} to {max(rates):,.0f})"
        report(name, f"{rate:,.0f} a second {spread}  {statistics.median(cpu):.2f} ms of CPU each")
    ratio = medians[0] / medians[1]
    report("ratio", f"{ratio:.2f} (targets: 500 a second, at least 0.5, and toward 0.8)")


async def search(server: Server) -> None:
    connection = await Connection.open(server.port)
    for name, words in SEARCHES.items():
        times = []
        for _ in range(TURNS):
            began = time.perf_counter()
            await asyncio.wait_for(connection.get(f"/api/games?q={words}"), 30)
            times.append(1000 * (time.perf_counter() - began))
        report(name, f"{statistics.median(times):.1f} ms (slowest {max(times):.1f})")
    connection.close()


async def stored(options: argparse.Namespace) -> None:
    with scratch_database() as path:
        store_games(path, options.games)
        megabytes = path.stat().st_size / 2**20
        print(f"The full room, with {options.games:,} games stored in {megabytes:.0f} MB")
        await full_room(path, options.seconds)
        async with chalker_server(path) as server:
            await search(server)


def main() -> None:
    parts = {part.__name__: part for part in (latency, saturation, stored)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="the default is all of them")
    parser.add_argument("--seconds", type=float, default=30, help="of load in each part")
    parser.add_argument("--games", type=int, default=100_000, help="how many to store")
    options = parser.parse_args()
    for name in [options.part] if options.part else parts:
        uvloop.run(parts[name](options))


if __name__ == "__main__":
    main()
