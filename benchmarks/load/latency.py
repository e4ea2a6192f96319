"""A full room: every board plays once a second, with its viewers and the TVs watching.

Times run from when a play was due to be sent, so a server that falls behind is charged for it.
"""

import asyncio
import gc
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from .client import Viewer
from .scorers import BareScorer, Scorer, scorers_at
from .servers import Server

VIEWERS = 20
TVS = 10
_GRACE_SECONDS = 2  # after the end, for what is still on its way
_LONGEST_WORK_SECONDS = 300

Work = Callable[[], Awaitable[object]]


@dataclass
class Latency:
    delays: list[float]  # seconds; infinite for a receipt that never came
    plays: int
    cpu_seconds: float  # the server's, without its children

    @property
    def lost(self) -> int:
        return self.delays.count(math.inf)

    def milliseconds(self, percentile: float) -> float:
        return 1000 * sorted(self.delays)[math.ceil(len(self.delays) * percentile / 100) - 1]

    def __str__(self) -> str:
        spread = "  ".join(f"p{p} {self.milliseconds(p):5.1f}" for p in (50, 95, 99))
        return (
            f"{spread} ms  {self.lost:,} of {len(self.delays):,} never received"
            f"  {1000 * self.cpu_seconds / self.plays:.2f} ms of CPU a play"
        )


class _Board:
    """Times each play until the scorer has its answer."""

    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._answered: list[float] = []

    async def play(self) -> None:
        await self.scorer.play()
        self._answered.append(time.perf_counter())

    async def rematch(self) -> None:
        await self.scorer.rematch()

    def receipts(self, number: int) -> list[float]:
        return self._answered[number : number + 1] or [math.inf]


class _WatchedBoard(_Board):
    """Times each play until each viewer has it. Viewers follow a rematch on new streams."""

    def __init__(self, scorer: Scorer, port: int, tvs: list[Viewer]) -> None:
        super().__init__(scorer)
        self.viewers: list[Viewer] = []
        self._port, self._tvs = port, tvs
        self._sent: list[tuple[str, int, list[Viewer]]] = []

    async def watch(self) -> None:
        path, before = f"/api/games/{self.scorer.game}/stream", self.viewers
        self.viewers = await _viewers(self._port, path, VIEWERS)
        for viewer in before:
            viewer.close()

    async def play(self) -> None:
        self._sent.append((self.scorer.game, self.scorer.version + 1, self.viewers))
        await self.scorer.play()

    async def rematch(self) -> None:
        await self.scorer.rematch()
        await self.watch()

    def receipts(self, number: int) -> list[float]:
        if number >= len(self._sent):
            return [math.inf] * (VIEWERS + TVS)
        game, version, viewers = self._sent[number]
        return [viewer.saw(game, version) for viewer in viewers + self._tvs]


async def room_latency(server: Server, work: Work) -> Latency:
    """Fills a room, then keeps it playing for as long as `work()` takes.

    The work shares the generator's event loop, so it must only wait: on a request, or a process.
    """
    async with scorers_at(server) as scorers:
        tvs = await _viewers(server.port, "/api/stream", TVS)
        boards = [_WatchedBoard(scorer, server.port, tvs) for scorer in scorers]
        try:
            for board in boards:
                await board.watch()
            return await _measure(server, boards, work)
        finally:
            for viewer in tvs + [viewer for board in boards for viewer in board.viewers]:
                viewer.close()


async def bare_latency(server: Server, work: Work) -> Latency:
    """The same plays at the same pace, until the bare route's own answer."""
    async with scorers_at(server, BareScorer) as scorers:
        return await _measure(server, [_Board(scorer) for scorer in scorers], work)


async def _viewers(port: int, path: str, count: int) -> list[Viewer]:
    async with asyncio.timeout(30):
        return await asyncio.gather(*(Viewer.watch(port, path) for _ in range(count)))


async def _measure(server: Server, boards: list[_Board], work: Work) -> Latency:
    gc.collect()
    gc.freeze()  # the generator's own pauses would count against the server
    began, end, cpu = time.perf_counter(), math.inf, server.cpu_seconds()
    starts = [began + number / len(boards) for number in range(len(boards))]

    async def keep_playing(board: _Board, due: float) -> None:
        while True:
            if board.scorer.finished:
                await _until(due - 0.5)
                await board.rematch()
            await _until(due)
            if due >= end:
                return
            await board.play()
            due += 1

    playing = asyncio.gather(*map(keep_playing, boards, starts))
    try:
        await asyncio.wait_for(work(), _LONGEST_WORK_SECONDS)
        end = time.perf_counter()
        await asyncio.sleep(_GRACE_SECONDS)
    finally:
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing  # raises if the server refused anything
        gc.unfreeze()
    cpu = server.cpu_seconds() - cpu
    plays = [
        [at - (start + number) for at in board.receipts(number)]
        for board, start in zip(boards, starts, strict=True)
        for number in range(math.ceil(end - start))
    ]
    return Latency([delay for delays in plays for delay in delays], len(plays), cpu)


async def _until(moment: float) -> None:
    while (left := moment - time.perf_counter()) > 0:  # a timer can fire early
        await asyncio.sleep(left)
