"""Importing 5,000 rated sheets, and 5,000 results, while the room plays, beside the room at rest.

The import and the re-rating after it are timed apart, so that neither hides the other.

Briefly:  python -m benchmarks.imports sheets --games 1000 --seconds 5
"""

import argparse
import asyncio
import json
import random
import time
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from urllib.request import ProxyHandler, Request, build_opener

import uvloop

import chalker
from chalker.referee.rules import SPORTS
from chalker.services.admin import upkeep
from chalker.services.players import rerating
from chalker.store import ratings
from chalker.store.database import Database

from .common import report
from .load.client import HOST
from .load.games import RULES, finish
from .load.latency import room_latency
from .load.servers import ORGANISER_KEY, Server, chalker_server, scratch_database
from .ratings import PLAYERS, beside, fill, with_slowest

NAMES = [f"Player {number}" for number in range(PLAYERS)]


def day(dice: random.Random) -> str:
    return str(date(2020, 1, 1) + timedelta(dice.randrange(1_500)))


def sheets(count: int) -> tuple[str, str]:
    dice, written = random.Random(1), []
    for number in range(count):
        details = {"id": f"sheet-{number}", "date": day(dice)}
        game = chalker.new_game(dice.choice(RULES), dice.sample(NAMES, 2), details=details)
        written.append(chalker.write_sheet(finish(game, dice)))
    return "/api/sheets", "\n".join(written)


def results(count: int) -> tuple[str, str]:
    dice, lines = random.Random(2), ["Date,Player A,Player B,Score A,Score B"]
    for _ in range(count):
        old, new = dice.choice(NAMES), f"Newcomer {dice.randrange(400)}"
        lines.append(f"{day(dice)},{old},{new},21,{dice.randrange(20)}")
    return "/api/imports/results?sport=washers", "\n".join(lines)


PARTS = {"sheets": sheets, "results": results}


async def upload(server: Server, route: str, text: str, count: int) -> None:
    def send() -> int:
        key = {"Authorization": f"Bearer {ORGANISER_KEY}", "Content-Type": "text/plain"}
        request = Request(f"http://{HOST}:{server.port}{route}", text.encode(), key)
        with build_opener(ProxyHandler({})).open(request) as answer:
            return json.load(answer)["added"]

    began = time.perf_counter()
    assert await asyncio.to_thread(send) == count
    report("imported in", f"{time.perf_counter() - began:.1f} s")


async def rate_again(database: Database) -> None:
    """From the start, since the server had begun on it before this room filled."""

    def mark() -> None:
        with database.write() as tx:
            for sport in SPORTS:
                ratings.mark(tx, sport, 0)

    def behind() -> bool:
        with database.read() as tx:
            return rerating.is_behind(tx)

    began = time.perf_counter()
    await asyncio.to_thread(mark)
    while await asyncio.to_thread(behind):
        await asyncio.sleep(0.25)
    report("ratings caught up in", f"{time.perf_counter() - began:.1f} s")


async def measure(database: Database, part: str, options: argparse.Namespace) -> None:
    print(f"{options.games:,} {part}, into a club with as many results", flush=True)
    route, text = PARTS[part](options.games)
    async with chalker_server(database.path) as server:
        rest = await room_latency(server, partial(asyncio.sleep, options.seconds))
    report("play to viewer, at rest", with_slowest(rest))
    async with chalker_server(database.path) as server:
        work = partial(upload, server, route, text, options.games)
        beside("importing", await room_latency(server, work), rest)
    async with chalker_server(database.path) as server:
        beside("re-rating", await room_latency(server, partial(rate_again, database)), rest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: both")
    parser.add_argument("--games", type=int, default=5_000, help="how many to import")
    parser.add_argument("--seconds", type=float, default=30, help="of the room at rest")
    options = parser.parse_args()
    for part in [options.part] if options.part else PARTS:
        with scratch_database() as path, closing(upkeep.prepare(Database(path))) as database:
            fill(database, options.games)
            uvloop.run(measure(database, part, options))


if __name__ == "__main__":
    main()
