"""The phones at the boards."""

import asyncio
import json
import random
import secrets
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from .client import Connection
from .games import RULES, scripts
from .servers import ORGANISER_KEY, Server

BOARDS = 50


class Scorer:
    """Plays legal games on one named board, with the key from that board's QR code."""

    def __init__(self, connection: Connection, number: int) -> None:
        self.connection = connection
        self.game, self.version = "none", 0
        self._key = ""
        self._rules, self._rng = RULES[number % len(RULES)], random.Random(number)
        self._scripts = {first: scripts(self._rules, first) for first in "AB"}
        self._plays: deque[str] = deque()

    @property
    def finished(self) -> bool:
        return not self._plays

    async def begin(self) -> None:
        """Plays some way into a first game, so that the boards do not all finish together."""
        named = {"name": f"Board {secrets.token_hex(4)}"}
        board = json.loads(await self.connection.post("/api/boards", ORGANISER_KEY, named))
        self._key = board["key"]
        new = {"rules": self._rules, "players": [["Ann"], ["Bob"]], "board": board["id"]}
        self._follow(await self.connection.post("/api/games", self._key, new))
        for _ in range(self._rng.randrange(len(self._plays))):
            await self.play()

    async def play(self) -> None:
        play = {"id": secrets.token_hex(8), "version": self.version, "play": self._plays.popleft()}
        await self.connection.post(f"/api/games/{self.game}/plays", self._key, play)
        self.version += 1

    async def rematch(self) -> None:
        self._follow(await self.connection.post(f"/api/games/{self.game}/rematch", self._key, {}))

    def _follow(self, answer: bytes) -> None:
        game = json.loads(answer)
        self.game, self.version = game["id"], game["version"]
        self._plays = deque(self._rng.choice(self._scripts[game["view"]["first"]]))


class BareScorer(Scorer):
    """Sends the same plays to the bare route, which has no games to start."""

    async def begin(self) -> None:
        await self.rematch()
        await self.play()

    async def rematch(self) -> None:
        self._plays = deque(self._rng.choice(self._scripts["A"]))


@asynccontextmanager
async def scorers_at(server: Server, kind: type[Scorer] = Scorer) -> AsyncIterator[list[Scorer]]:
    scorers = [kind(await Connection.open(server.port), number) for number in range(BOARDS)]
    try:
        await asyncio.wait_for(asyncio.gather(*(scorer.begin() for scorer in scorers)), 60)
        yield scorers
    finally:
        for scorer in scorers:
            scorer.connection.close()
