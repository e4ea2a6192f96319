"""Where the lines of a chart go. The template draws them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...club.ratings import START
from ...referee.game import Game

WIDTH, HEIGHT = 480, 240
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 16, 14, 28
_DIGIT = 9  # the width of one in a label
_MOST_POINTS = WIDTH  # more could not be seen

Point = tuple[float, float]


class Chart(NamedTuple):
    lines: list[list[Point]]
    levels: list[tuple[float, int]]  # a height, and the value there
    steps: list[tuple[float, int]]
    goal: float | None
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = WIDTH - _RIGHT


def line_chart(
    series: Sequence[Sequence[float]], goal: int | None = None, shown: Sequence[float] = ()
) -> Chart:
    """`shown` are values that the chart has room for, wherever its lines go."""
    values = [*(value for line in series for value in line), *shown, *([0, goal] if goal else [])]
    low, high, last = math.floor(min(values)), math.ceil(max(values)), len(series[0]) - 1
    left = max(_LEFT, _DIGIT * max(len(str(high)), len(str(low))) + 10)
    drawn = [*range(0, last, max(1, math.ceil(last / _MOST_POINTS))), last]

    def x(step: int) -> float:
        return round(left + (WIDTH - left - _RIGHT) * step / max(last, 1), 1)

    def y(value: float) -> float:
        return round(_TOP + (HEIGHT - _TOP - _BOTTOM) * (high - value) / max(high - low, 1), 1)

    rise, run = _round_step(high - low, 5), _round_step(last, 12 if last < 100 else 6)
    levels = list(range(math.ceil(low / rise) * rise, high + 1, rise))
    if goal:
        levels = [value for value in levels if abs(value - goal) > rise / 2] + [goal]
    return Chart(
        [[(x(step), y(line[step])) for step in drawn] for line in series],
        [(y(value), value) for value in levels],
        [(x(step), step) for step in range(run, last + 1, run)],
        y(goal) if goal else None,
        left=left,
    )


def _round_step(span: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that cuts the span into no more than `most` parts."""
    steps: list[int] = [n * 10**power for power in range(9) for n in (1, 2, 5)]
    return next(step for step in steps if step * most >= span)


def score_chart(game: Game) -> Chart | None:
    scores = [game.start, *(settled.score for settled in game.rounds)]
    goal = None if game.rules.rounds else game.rules.target
    return line_chart(list(zip(*scores, strict=True)), goal, (0,)) if game.rounds else None


def rating_chart(history: Sequence[float]) -> Chart:
    """From the starting rating on. A few points' drift is not stretched into a cliff."""
    return line_chart([[START, *history]], shown=(START - 100, START + 100))
