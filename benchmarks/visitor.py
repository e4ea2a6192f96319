"""The full room of `live`, at rest and then while one visitor asks for the costliest things.

The visitor has only casual games' keys, shares the room's address, and ignores Retry-After.
One kind of request, briefly:  python -m benchmarks.visitor rounds --seconds 5
"""

import argparse
import asyncio
import itertools
import json
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import uvloop

from chalker.web.runtime.config import Limits

from .common import report
from .load.client import Connection, RefusedError
from .load.latency import Latency, room_latency
from .load.servers import Server, chalker_server, scratch_database

CONNECTIONS = 24
PLAYS = 9_980
FRAME = " ".join(f"{'AB'[n % 2]}@{100 + 2.5 * n},{n % 7 - 3}.125" for n in range(40))
HOLES = {str(hole): 1 for hole in range(1, 12)}  # with one more, it is refused without a search
PADDED = ["Ann".center(1_000, "\u3000"), "Bob".center(1_000, "\u3000")]

Ask = Callable[[Connection], Awaitable[object]]


class Game:
    @classmethod
    async def start(cls, connection: Connection, rules: str, **options: object) -> "Game":
        new = {"rules": rules, "players": ["Ann", "Bob"], "options": options}
        game, begun = cls(), json.loads(await connection.post("/api/games", "", new))
        game.path, game.key, game.version = f"/api/games/{begun['id']}", begun["key"], 0
        return game

    async def change(self, route: str, body: dict[str, Any], connection: Connection) -> None:
        version = self.version
        body = {"id": secrets.token_hex(8), "version": version, **body}
        await connection.post(f"{self.path}/{route}", self.key, body)
        self.version = version + 1


def getting(path: str) -> Ask:
    return lambda connection: connection.get(path)


def posting(path: str, body: dict[str, Any], key: str = "") -> Ask:
    return lambda connection: connection.post(path, key, body)


async def long_game(connection: Connection) -> Game:
    game = await Game.start(connection, "washers-classic", throws=20)
    taps = [{"kind": "rest-missed"}] * (PLAYS // 20)
    await game.change("unsent", {"taps": taps, "place": "after"}, connection)
    return game


async def rounds(connection: Connection) -> list[Ask]:
    options = {"throws": 20, "holes": list(range(1, 13)), "target": 1_000, "order": "most-points"}
    game = await Game.start(connection, "washers-classic", **options)
    # Each is new, so that no answer can be remembered.
    others = itertools.cycle(map(Counter, itertools.combinations_with_replacement(HOLES, 6)))

    def ask(connection: Connection) -> Awaitable[None]:
        return game.change("round", {"holes": [HOLES, next(others)]}, connection)

    return [ask]


async def corrections(connection: Connection) -> list[Ask]:
    game = await long_game(connection)
    return [
        partial(game.change, "correct", {"number": 1, "play": "x"}),
        partial(game.change, "correct", {"number": 1}),
        partial(game.change, "setup", {"swap": True}),
        posting(
            f"{game.path}/unsent/preview",
            {"since": 0, "taps": [{"kind": "rest-missed", "wanted": False}] * 499},
            game.key,
        ),
    ]


async def frames(connection: Connection) -> list[Ask]:
    game = await Game.start(connection, "knock-off", weights=20)
    for _ in range(5):
        taps = [{"kind": "play", "play": FRAME}] * 50
        await game.change("unsent", {"taps": taps, "place": "after"}, connection)
    return [partial(game.change, "plays", {"play": FRAME}), partial(game.change, "undo", {})]


async def padding(connection: Connection) -> list[Ask]:
    game = await Game.start(connection, "knock-off")
    return [
        partial(game.change, "setup", {"players": PADDED}),
        posting(f"{game.path}/unsent", {"taps": [{"kind": "round", "holes": [7] * 30}] * 500}),
    ]


async def pages(connection: Connection) -> list[Ask]:
    game = await long_game(connection)
    paths = [game.path + part for part in ("", "/plays", "/sheet", "/odds", "/preview?before=1")]
    paths += [game.path.removeprefix("/api"), "/games?q=may+ann+1+2+3", "/rules", "/openapi.json"]
    short = await Game.start(connection, "knock-off")
    return [*map(getting, paths), lambda connection: connection.get(f"{short.path}/key", short.key)]


async def coach(_: Connection) -> list[Ask]:
    odds = [{"rules": "washers-classic", "options": {"target": n}} for n in range(40, 44)]
    return [*(posting("/api/odds", one) for one in odds), posting("/api/shots/best", {})]


KINDS = {kind.__name__: kind for kind in (rounds, corrections, frames, padding, pages, coach)}


async def pester(
    server: Server, kinds: list[list[Ask]], seconds: float, answers: Counter[str]
) -> None:
    """Together, its connections send as many requests as one address is allowed."""

    async def keep_asking(number: int) -> None:
        connection, asks = await Connection.open(server.port), kinds[number % len(kinds)]
        try:
            for turn in itertools.count(number // len(kinds)):
                pause = asyncio.create_task(asyncio.sleep(CONNECTIONS / Limits.rate))
                try:
                    await asks[turn % len(asks)](connection)
                    answers["2xx"] += 1
                except RefusedError as refusal:
                    answers[str(refusal)[:3]] += 1
                await pause
        finally:
            connection.close()

    done, asking = await asyncio.wait(
        [asyncio.create_task(keep_asking(number)) for number in range(CONNECTIONS)], timeout=seconds
    )
    for task in asking:
        task.cancel()
    await asyncio.gather(*done)  # raises whatever stopped one


async def room(name: str, kinds: list[str], seconds: float) -> Latency:
    answers = Counter[str]()
    with scratch_database() as path:
        async with chalker_server(path) as server:
            connection = await Connection.open(server.port)
            asks = [await KINDS[kind](connection) for kind in kinds]
            connection.close()
            visitor = partial(pester, server, asks, seconds, answers)
            found = await room_latency(server, visitor if asks else partial(asyncio.sleep, seconds))
    report(name, found)
    if asks:
        got = ", ".join(f"{count:,} x {status}" for status, count in sorted(answers.items()))
        report("  the visitor's answers", got)
        report("  peak memory, with children", f"{server.peak_megabytes:.0f} MB")
    return found


async def compare(options: argparse.Namespace) -> None:
    at_rest = await room("at rest", [], options.seconds)
    runs = {kind: [kind] for kind in options.kinds or KINDS}
    if not options.kinds:
        runs["all of them"] = list(KINDS)
    worst = max(
        [
            (await room(name, kinds, options.seconds)).milliseconds(95)
            for name, kinds in runs.items()
        ]
    )
    ratio = worst / at_rest.milliseconds(95)
    report("worst p95", f"{worst:.1f} ms, {ratio:.1f} x at rest (target: under 50 ms)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help=f"of {', '.join(KINDS)}; or each, and then all")
    parser.add_argument("--seconds", type=float, default=20, help="of load in each run")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"there is no kind of request called {unknown.pop()}")
    uvloop.run(compare(options))


if __name__ == "__main__":
    main()
