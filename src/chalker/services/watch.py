"""A clock that decides nothing that it did not watch.

While a server is away, phones keep what they could not send. So whatever lapses with time asks
`Watch.now`, which has no answer until the server has been back long enough to hear from them.
"""

import time
from typing import NamedTuple

from ..host import stamps
from ..store import settings
from ..store.database import Transaction

LOOK_SECONDS = 2
GRACE_SECONDS = 30  # a pad tries again within seven, once it has the Wi-Fi back
_LONGEST_GAP_SECONDS = 3 * LOOK_SECONDS
_MOST_DRIFT_SECONDS = 2
_LAST_BREAK = "last-break"


class _Look(NamedTuple):
    wall: int
    seconds: float  # by the monotonic clock
    mark: tuple[str | None, str | None]  # the club's epoch, and the last break on any server

    def follows(self, last: "_Look") -> bool:
        """In a sleep the monotonic clock runs on, which is a gap, or stops, which is a jump."""
        gap = self.seconds - last.seconds
        drift = (self.wall - last.wall) / 1000 - gap
        return gap <= _LONGEST_GAP_SECONDS and abs(drift) <= _MOST_DRIFT_SECONDS


def _look(tx: Transaction) -> _Look:
    mark = settings.get(tx, "epoch"), settings.get(tx, _LAST_BREAK)
    return _Look(stamps.millis(), time.monotonic(), mark)


class Watch:
    """One server's. A start, a sleep, a stall, a jump of the clock or a loaded club breaks it."""

    def __init__(self) -> None:
        self._unbroken: tuple[_Look, _Look] | None = None  # the first look and the last

    def look(self, tx: Transaction) -> None:
        """Every `LOOK_SECONDS`, as a write, so that it is held up by whatever holds up a play."""
        look = _look(tx)
        if self._unbroken and look.follows(self._unbroken[1]):
            first = self._unbroken[0]
            self._unbroken = (first if first.mark == look.mark else look), look
            return
        if tx.database.path is None:  # the other servers wait for this one's pads too
            settings.put(tx, _LAST_BREAK, stamps.new_id())
            look = _look(tx)
        self._unbroken = look, look

    def lose(self) -> None:
        """Plays could not have been saved just now."""
        self._unbroken = None

    def now(self, tx: Transaction) -> int | None:
        """The time, if it has been watched. To act on it, ask after taking the locks."""
        if not (unbroken := self._unbroken):
            return None
        (first, last), look = unbroken, _look(tx)
        steady = look.follows(last) and look.mark == first.mark
        return look.wall if steady and last.seconds - first.seconds >= GRACE_SECONDS else None
