"""Whether a server can do its job: read, write, and hear of other servers' changes."""

import asyncio
from collections.abc import Awaitable, Callable

from ...services import access
from ...store.database import Transaction
from ...store.errors import HeldUpError, StuckError
from ...store.listen import Listener

_PATIENCE_SECONDS = 5
_Work = Callable[[Transaction], object]


class HealthCheck:
    def __init__(
        self,
        read: Callable[[_Work], Awaitable[object]],
        write: Callable[[_Work, bool], Awaitable[object]],
        listener: Listener | None,
    ) -> None:
        self._read, self._write, self._listener = read, write, listener
        self._probe: asyncio.Task[Exception | None] | None = None
        self._trouble = ""

    async def check(self) -> None:
        """Callers share a probe, so that they cannot pile up behind a writer that is stuck."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._try_out())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PATIENCE_SECONDS)
        if not probe.done() or isinstance(probe.result(), HeldUpError):
            raise StuckError(self._trouble)
        if error := probe.result():
            raise error
        if self._listener and not self._listener.is_well:
            raise StuckError("the listener is stuck, so other servers' changes are heard late")

    async def _try_out(self) -> Exception | None:
        """The error is returned, since by then nobody may be waiting to catch it."""
        try:
            self._trouble = "the database does not answer"
            await self._read(access.casual_games_open)
            self._trouble = "the writers are stuck, so changes are not being saved"
            for one_game in (True, False):
                await self._write(lambda _: None, one_game)
        except Exception as error:
            return error
        return None
