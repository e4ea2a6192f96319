"""Figures from a sample of games, each with its 95% interval."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from ..referee.sides import Side

_Z = 1.96


class Played(NamedTuple):
    """One game. Throws and busts are 0 in a sport that is played a frame at a time."""

    first: Side
    winner: Side
    rounds: int
    throws: int = 0
    busts: int = 0


class Figure(NamedTuple):
    value: float
    low: float
    high: float


def share(count: int, of: int) -> Figure:
    """Wilson's interval, which holds near 0 and 1 too."""
    p, pull = count / of, _Z**2 / of
    middle = (p + pull / 2) / (1 + pull)
    reach = math.sqrt(p * (1 - p) * pull + pull**2 / 4) / (1 + pull)
    return Figure(p, max(middle - reach, 0), min(middle + reach, 1))


def mean(values: Sequence[float]) -> Figure:
    middle, reach = fmean(values), _Z * stdev(values) / math.sqrt(len(values))
    return Figure(middle, max(middle - reach, 0), middle + reach)
