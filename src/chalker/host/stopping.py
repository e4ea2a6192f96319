"""The ordinary ways to stop a program: Ctrl-C, `kill`, and closing its terminal."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

_STOPS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def on_a_stop(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    with ExitStack() as undo:
        for stop in _STOPS:
            if signal.getsignal(stop) != signal.SIG_IGN:  # as `nohup` leaves SIGHUP
                undo.callback(signal.signal, stop, signal.signal(stop, handler))
        yield


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """A stop unwinds the block, and only then has its usual effect. A second one waits for that."""
    stops: list[int] = []

    def unwind(stop: int, _: FrameType | None) -> None:
        stops.append(stop)
        if len(stops) == 1:
            raise SystemExit(128 + stop)

    try:
        with on_a_stop(unwind):
            yield
    finally:
        if stops:
            signal.raise_signal(stops[0])
