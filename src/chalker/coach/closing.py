"""Sweeping until the bounds on every chance meet, or until it is plain that they will not."""

from collections.abc import Callable

import numpy as np

from .arrays import Floats

_CLOSED = 1e-8
# A stand-off, where both sides do best to throw away for ever, keeps the bounds apart by the
# chance of coming to it. A remote one must not cost a whole game its odds.
_CLOSE_ENOUGH = 0.01
_MOST_STEPS = 2_000_000_000  # a few seconds' worth


def open_bounds(*shape: int) -> Floats:
    bounds = np.zeros((*shape, 2))
    bounds[..., 1] = 1
    return bounds


def close(sweep: Callable[[], None], gaps: Callable[[], Floats], steps: int) -> None:
    """`steps` is the work in one sweep."""
    before = gaps()
    for left in range(min(max(_MOST_STEPS // steps, 30), 20_000), 0, -1):
        sweep()
        now = gaps()
        # Each gap is judged by itself: scores that can never finish must not stop those that can.
        closing = (now > _CLOSED) & ((before - now) * left * 10 > now)
        if not closing.any():
            return
        before = now


def midpoints(bounds: Floats) -> Floats:
    """Not a number where the bounds stayed apart."""
    low, high = bounds[..., 0], bounds[..., 1]
    return np.where(high - low < _CLOSE_ENOUGH, (low + high) / 2, np.nan)
