"""Mending a big club's record while the room plays, beside the same room at rest.

The oldest result is corrected, and an import of 5,000 results is undone.

Briefly:  python -m benchmarks.ratings undo --games 10000 --seconds 5
"""

import argparse
import asyncio
import json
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
from .load.client import Connection
from .load.latency import Latency, room_latency
from .load.servers import ORGANISER_KEY, Server, chalker_server, scratch_database

PLAYERS = 500
IMPORTED, NEWCOMERS = 5_000, 500  # the most that one import adds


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


def add_import(database: Database, games: int) -> str:
    """Newcomers against the club's players, dated all through its history. Returns its id."""
    dice = random.Random(2)
    with database.write() as tx:
        old = [players.find_or_add(tx, f"Player {number}").id for number in range(PLAYERS)]
        new = [players.find_or_add(tx, f"Newcomer {number}").id for number in range(NEWCOMERS)]
        rows = []
        for number in range(IMPORTED):
            size, at = 1 + number % 2, dice.randrange(max(games, 1)) * 60_000
            teams = dice.sample(old, size), dice.sample(new, size)
            rows.append(Result(f"past-file-{number}", "washers", teams, (21, 12), 0, at))
        added = results.add_import(tx, "wrong.csv", rows, new)
    rerating.catch_up(database)
    return added.id


async def undo(server: Server, id: str) -> None:
    connection, began = await Connection.open(server.port), time.perf_counter()
    left = json.loads(await connection.delete(f"/api/imports/{id}", ORGANISER_KEY))
    assert (left["status"], left["results"], left["players"]) == ("undone", 0, 0), left
    report("import undone in", f"{time.perf_counter() - began:.1f} s")
    connection.close()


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


def beside(name: str, busy: Latency, rest: Latency) -> None:
    ratio = busy.milliseconds(95) / rest.milliseconds(95)
    report(f"play to viewer, {name}", with_slowest(busy))
    report("p95", f"{ratio:.1f} x the room at rest (target: under 50 ms)")


async def measure(database: Database, oldest: Result, options: argparse.Namespace) -> None:
    async with chalker_server(database.path) as server:
        rest = await room_latency(server, partial(asyncio.sleep, options.seconds))
    report("play to viewer, at rest", with_slowest(rest))
    if options.part != "undo":
        async with chalker_server(database.path) as server:
            busy = await room_latency(server, partial(correct, database, oldest))
        beside("re-rating", busy, rest)
        report("peak memory, with children", f"{server.peak_megabytes:.0f} MB")
    if options.part != "correct":
        id = add_import(database, options.games)
        # Without the long re-rating that follows, which would hide a bad moment in the undo.
        async with chalker_server(database.path) as server:
            beside("undoing", await room_latency(server, partial(undo, server, id)), rest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("correct", "undo"), help="the default is both")
    parser.add_argument("--games", type=int, default=100_000, help="how many results to store")
    parser.add_argument("--seconds", type=float, default=30, help="of the room at rest")
    options = parser.parse_args()
    print(f"{options.games:,} results among {PLAYERS} players", flush=True)
    with scratch_database() as path, closing(upkeep.prepare(Database(path))) as database:
        uvloop.run(measure(database, fill(database, options.games), options))


if __name__ == "__main__":
    main()
