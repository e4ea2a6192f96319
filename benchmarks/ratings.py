"""Correcting the oldest result in a big club while the room plays, beside the same room at rest.

Briefly:  python -m benchmarks.ratings --games 10000 --seconds 5
"""

import argparse
import asyncio
import random
import time
from contextlib import closing
from functools import partial

import uvloop

from chalker.services.admin import upkeep
from chalker.services.players import players, rerating, results
from chalker.store.database import Database
from chalker.store.results import Result

from .common import report
from .load.latency import Latency, room_latency
from .load.servers import chalker_server, scratch_database

PLAYERS = 500


def fill(database: Database, games: int) -> Result:
    """A rated history in one sport, half of it doubles. Returns its oldest result."""
    dice = random.Random(1)
    with database.write() as tx:
        ids = [players.find_or_add(tx, f"Player {number}").id for number in range(PLAYERS)]
        history = []
        for number in range(games):
            four, size = dice.sample(ids, 4), 1 + number % 2
            teams = four[:size], four[2 : 2 + size]
            history.append(Result(f"past-{number}", "washers", teams, (21, 12), 0, number * 60_000))
        results.add_history(tx, history)
    rerating.catch_up(database)
    return history[0]


async def correct(database: Database, old: Result) -> None:
    """Gives the game to the other side, and waits for the server to re-rate all that follows."""

    def write() -> None:
        with database.write() as tx:
            results.record(tx, old.id, old.sport, old.teams, (12, 21), 1, 0)

    def behind() -> bool:
        with database.read() as tx:
            return rerating.is_behind(tx)

    began = time.perf_counter()
    await asyncio.to_thread(write)
    report("correction saved in", f"{1000 * (time.perf_counter() - began):.1f} ms")
    while await asyncio.to_thread(behind):
        await asyncio.sleep(0.25)
    report("ratings caught up in", f"{time.perf_counter() - began:.1f} s")


def with_slowest(room: Latency) -> str:
    return f"{room}  slowest {room.milliseconds(100):.0f} ms"


async def measure(database: Database, oldest: Result, seconds: float) -> None:
    async with chalker_server(database.path) as server:
        rest = await room_latency(server, partial(asyncio.sleep, seconds))
    report("play to viewer, at rest", with_slowest(rest))
    async with chalker_server(database.path) as server:
        busy = await room_latency(server, partial(correct, database, oldest))
    report("play to viewer, re-rating", with_slowest(busy))
    report("peak memory, with children", f"{server.peak_megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="how many results to store")
    parser.add_argument("--seconds", type=float, default=30, help="of the room at rest")
    options = parser.parse_args()
    print(f"{options.games:,} results among {PLAYERS} players", flush=True)
    with scratch_database() as path, closing(upkeep.prepare(Database(path))) as database:
        uvloop.run(measure(database, fill(database, options.games), options.seconds))


if __name__ == "__main__":
    main()
