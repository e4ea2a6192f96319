"""Each visitor's share of the server's time. A busy thread delays every play, so work that is
done while other games are being played earns a rest, and long work earns a far longer one.

A whole bar may share one address. So when an address has run up too much, only what ran it up is
held back: requests about a very long game, and the kinds of request that have been costly.
"""

import asyncio
import math
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from ...services import access
from ...services.games.replays import is_long
from ...services.refusals import BusyError
from ...store.database import Transaction
from .config import Limits

T = TypeVar("T")
P = ParamSpec("P")

# In seconds: for each second of processor time past the first figure, a rest of the second.
_RESTS = ((0, 5), (0.02, 50))
_LONGEST_REST = 30
_ADDRESS_CREDIT = 5  # of rest, which may be run up without a wait
_KIND_CREDIT = 2
_PATIENCE = 2  # a longer wait is refused
_COSTLY_FOR = 60
_PLAYING_FOR = 1  # after a change to a game
_QUICK_SWITCH = 0.0001

_MOST_WAITING = 16
_READS_AT_ONCE, _WRITES_AT_ONCE = 2, 8
_MOST_KNOWN = 10_000


class _Turns:
    """What one address's requests wait for."""

    def __init__(self) -> None:
        self.reads = asyncio.Semaphore(_READS_AT_ONCE)
        self.writes = asyncio.Semaphore(_WRITES_AT_ONCE)
        self.costly = asyncio.Lock()
        self.waiting = 0


class Shares:
    """Only the event loop uses it."""

    def __init__(self, rate: int) -> None:
        self._scale = min(1, Limits.rate / rate)  # a higher --max-rate shortens the rests too
        self._rests_until = LRUCache[Hashable, float](_MOST_KNOWN)
        self._played_in, self._played_at, self._played_elsewhere_at = "", -math.inf, -math.inf
        self._reading, self._usual_switch = 0, sys.getswitchinterval()
        self.costly: TTLCache[Hashable, None] = TTLCache(_MOST_KNOWN, _COSTLY_FOR)
        self.organisers: TTLCache[bytes, None] = TTLCache(10, _COSTLY_FOR)
        self.turns = WeakValueDictionary[str, _Turns]()

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """A play needs the interpreter dozens of times, and each time waits for a busy reader."""
        if not self._reading:
            self._usual_switch = sys.getswitchinterval()
            sys.setswitchinterval(_QUICK_SWITCH)
        self._reading += 1
        try:
            yield
        finally:
            self._reading -= 1
            if not self._reading:
                sys.setswitchinterval(self._usual_switch)

    def played(self, game: str) -> None:
        if game != self._played_in:
            self._played_in, self._played_elsewhere_at = game, self._played_at
        self._played_at = time.monotonic()

    def others_play(self, game: str, since: float) -> bool:
        last = self._played_elsewhere_at if game == self._played_in else self._played_at
        return last > since - _PLAYING_FOR

    def owed(self, address: str) -> float:
        return max(0, self._rests_until.get(address, -math.inf) - time.monotonic())

    def charge(self, address: str, kind: Hashable, rest: float) -> None:
        self._add(address, rest, _ADDRESS_CREDIT)
        if self._add(kind, rest, _KIND_CREDIT) or kind in self.costly:
            self.costly[kind] = None

    def _add(self, debtor: Hashable, rest: float, credit: float) -> bool:
        """Whether its credit is gone."""
        now = time.monotonic()
        until = max(self._rests_until.get(debtor, -math.inf), now - credit) + rest * self._scale
        self._rests_until[debtor] = until
        return until > now


class Visit:
    """One request. A key that has worked is a scorer's `own_key`, with a record of its own."""

    def __init__(
        self, shares: Shares, address: str, path: str, key: bytes, own_key: bool = False
    ) -> None:
        self._shares, self._address, self._key = shares, address, key
        _, feature, id, part, *_ = *path.removeprefix("/api").split("/"), "", "", ""
        self.game = id if feature == "games" else ""
        self._kind = address, key if own_key else bool(key), feature, bool(id), part
        self._began = time.monotonic()
        self._in_threads = self._on_the_loop = self._charged = 0.0
        self._organiser = self._has_turn = False

    @asynccontextmanager
    async def turn(self, writing: bool = False) -> AsyncIterator[None]:
        """Around a use of the readers or the writer, or around several that go together."""
        if self._has_turn or self._is_the_organisers():
            yield
            return
        turns = self._shares.turns.get(self._address) or _Turns()
        self._shares.turns[self._address] = turns
        held = await self._wait(turns, turns.writes if writing else turns.reads)
        self._has_turn = True
        try:
            with nullcontext() if held is turns.writes else self._shares.giving_way():
                yield
        finally:
            self._has_turn = False
            self._pay()
            held.release()

    def timed(
        self, use: Callable[Concatenate[Transaction, P], T], key: str | None
    ) -> Callable[Concatenate[Transaction, P], T]:
        def work(tx: Transaction, /, *args: P.args, **kwargs: P.kwargs) -> T:
            began = time.thread_time()
            try:
                self._organiser = self._organiser or access.is_organiser(tx, key)
                return use(tx, *args, **kwargs)
            finally:
                self._in_threads += time.thread_time() - began

        return work

    async def serve(self, answer: Callable[[], Awaitable[None]]) -> None:
        """One that is held back waits before its body is read, which is work too."""

        def count(seconds: float) -> None:
            self._on_the_loop += seconds

        async with self.turn() if self._is_held() else nullcontext():
            try:
                await _Stopwatch(answer(), count)
            finally:
                self._pay()

    def _pay(self) -> None:
        if self._organiser:
            self._shares.organisers[self._key] = None
        elif self._shares.others_play(self.game, self._began):
            spent = self._in_threads + self._on_the_loop
            rest = min(_LONGEST_REST, sum(max(0, spent - free) * times for free, times in _RESTS))
            if rest > self._charged:
                self._shares.charge(self._address, self._kind, rest - self._charged)
                self._charged = rest

    def _is_the_organisers(self) -> bool:
        return self._key in self._shares.organisers

    def _is_held(self) -> bool:
        costly = self._kind in self._shares.costly and self._shares.owed(self._address)
        return bool(costly or is_long(self.game)) and not self._is_the_organisers()

    async def _wait(
        self, turns: _Turns, usual: asyncio.Semaphore
    ) -> asyncio.Semaphore | asyncio.Lock:
        if not self._is_held():
            await usual.acquire()
            if not self._is_held():  # those ahead of it may have shown what it is like
                return usual
            usual.release()
        if turns.waiting < _MOST_WAITING and self._shares.owed(self._address) <= _PATIENCE:
            turns.waiting += 1
            try:
                async with asyncio.timeout(_PATIENCE):
                    return await self._after_the_rest(turns.costly)
            except TimeoutError:
                pass
            finally:
                turns.waiting -= 1
        raise BusyError(
            "too much slow work has been asked for from this address, and the games in play come "
            "first; ask again in a moment",
            max(1, math.ceil(self._shares.owed(self._address))),
        )

    async def _after_the_rest(self, one_at_a_time: asyncio.Lock) -> asyncio.Lock:
        await one_at_a_time.acquire()
        try:
            await asyncio.sleep(self._shares.owed(self._address))
        except asyncio.CancelledError:
            one_at_a_time.release()
            raise
        return one_at_a_time


class _Stopwatch(Generator[Any, Any, None]):
    """Awaits something, and counts the processor time of its own steps alone."""

    def __init__(self, work: Awaitable[None], count: Callable[[float], None]) -> None:
        self._steps, self._count = work.__await__(), count

    def __await__(self) -> Generator[Any, Any, None]:
        return self

    def send(self, value: object) -> object:
        return self._step(self._steps.send, value)

    def throw(self, *error: object) -> object:
        return self._step(self._steps.throw, *error)

    def _step(self, step: Callable[..., object], *given: object) -> object:
        began = time.thread_time()
        try:
            return step(*given)
        finally:
            self._count(time.thread_time() - began)
