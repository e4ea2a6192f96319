"""Weights sliding and colliding, from one event to the next.

Friction is constant, so between events a weight runs straight and slows evenly. The next stop,
fall or collision is solved for, and there is no time step. Spin is not modelled.
"""

import math
from typing import NamedTuple

from ..arrays import Floats
from ..compiled import inlined, lean
from .surface import Surface

# A weight is a row: its place, its heading as a unit vector, its speed, and its side.
DISTANCE, OFFSET, ALONG, ACROSS, SPEED, SIDE = range(6)
COLUMNS = 6
# In place of a speed, and below 0 for a weight that is out. Also what can happen to a weight.
AT_REST, OFF_THE_END, IN_THE_GUTTER, SHORT = 0, -1, -2, -3
_COLLIDES = 1

_NEAR = 1e-9  # inches: closer than this is touching
_CREEP = 1e-3  # inches a second: a slower bump is elastic, or a cluster would chatter for ever
_HOP = 2e-3  # seconds
_CHATTER = 100  # events, after each run of which those two grow, so that a jam works loose
_MOST_EVENTS = 20_000  # far more than any shot has been seen to need


class Board(NamedTuple):
    """A surface, as the kernels read it."""

    deceleration: float
    restitution: float
    diameter: float
    length: float
    half_width: float
    short: float  # a weight at rest this far from the end, or more, is lifted


def board_of(surface: Surface) -> Board:
    rules = surface.rules
    sizes = rules.diameter, rules.length, rules.width / 2, rules.foul_line - rules.diameter / 2
    return Board(surface.deceleration, float(surface.restitution), *map(float, sizes))


@lean
def slide(table: Floats, count: int, board: Board, runs: Floats | None) -> int:
    """Runs the first `count` rows until all is still, and lifts those that are short.

    Each new run of a weight's path goes into `runs` while there is room, as its row's number, the
    time, and its row. Returns how many runs there were.
    """
    now, logged = 0.0, 0
    for event in range(_MOST_EVENTS):
        wait, what, one, other, moving = math.inf, AT_REST, -1, -1, 0
        for i in range(count):
            if table[i, SPEED] > 0:
                moving += 1
                seconds, kind, struck = _next_alone(table, count, i, board)
                if seconds < wait:
                    wait, what, one, other = seconds, kind, i, struck
        if moving == 0:
            break
        if moving > 1:
            for i in range(count - 1):
                if table[i, SPEED] > 0:
                    for j in range(i + 1, count):
                        if table[j, SPEED] > 0:
                            seconds = _meeting(table, i, j, wait, board)
                            if seconds < wait:
                                wait, what, one, other = seconds, _COLLIDES, i, j
        _advance(table, count, wait, board.deceleration)
        now += wait
        if what == _COLLIDES:
            _collide(table, one, other, board, 1 + (event // _CHATTER) ** 2)
        else:
            table[one, SPEED], other = what, -1
        if runs is not None:
            for i in (one, other):
                if i >= 0:
                    if logged < len(runs):
                        runs[logged, 0], runs[logged, 1] = i, now
                        for column in range(COLUMNS):
                            runs[logged, 2 + column] = table[i, column]
                    logged += 1
        if moving == 1 and what != _COLLIDES:
            break
    for i in range(count):
        if table[i, SPEED] >= 0:
            table[i, SPEED] = SHORT if table[i, DISTANCE] >= board.short else AT_REST
    return logged


@inlined
def _next_alone(table: Floats, count: int, i: int, board: Board) -> tuple[float, int, int]:
    """When a weight stops, falls or strikes one at rest, which of those, and the one struck."""
    distance, offset = table[i, DISTANCE], table[i, OFFSET]
    along, across, speed = table[i, ALONG], table[i, ACROSS], table[i, SPEED]
    run, what, struck = speed * speed * (0.5 / board.deceleration), AT_REST, -1
    if distance + along * run < 0:
        run, what = -distance / along, OFF_THE_END
    elif distance + along * run > board.length:
        run, what = (board.length - distance) / along, OFF_THE_END
    if abs(offset + across * run) > board.half_width:
        run, what = (math.copysign(board.half_width, across) - offset) / across, IN_THE_GUTTER
    for j in range(count if speed > _NEAR else 0):
        x, y = table[j, DISTANCE] - distance, table[j, OFFSET] - offset
        ahead, aside = x * along + y * across, x * across - y * along
        room = board.diameter * board.diameter - aside * aside
        if (room > 0) & (ahead > _NEAR) & (table[j, SPEED] == AT_REST):
            gap = ahead - math.sqrt(room)
            if gap < run:
                run, what, struck = gap, _COLLIDES, j
    left = 0.0
    if what != AT_REST:
        left = math.sqrt(max(speed * speed - 2 * board.deceleration * max(run, 0.0), 0.0))
    return (speed - left) * (1 / board.deceleration), what, struck


@inlined
def _meeting(table: Floats, i: int, j: int, within: float, board: Board) -> float:
    """When two moving weights first touch, or `within` if they have not by then.

    That is the first root of a quartic. Their gap along a fixed line is only a quadratic, and is
    never more than the true gap. So its root is never too late, and taking the line anew from
    there closes on the true one, as fast as Newton's method and without passing a graze.
    """
    x, y = table[j, DISTANCE] - table[i, DISTANCE], table[j, OFFSET] - table[i, OFFSET]
    vx = table[j, SPEED] * table[j, ALONG] - table[i, SPEED] * table[i, ALONG]
    vy = table[j, SPEED] * table[j, ACROSS] - table[i, SPEED] * table[i, ACROSS]
    ax = board.deceleration * (table[i, ALONG] - table[j, ALONG])
    ay = board.deceleration * (table[i, ACROSS] - table[j, ACROSS])
    time = 0.0
    for _ in range(200):
        apart = math.sqrt(x * x + y * y)
        gap = max(apart - board.diameter, 0.0)
        opening, gaining = (x * vx + y * vy) / apart, (x * ax + y * ay) / apart
        if gap < _NEAR and opening < -_NEAR:
            return time
        square = opening * opening - 2 * gaining * gap
        if square < 0 or (opening >= -_NEAR and gaining >= 0):
            return within
        root = math.sqrt(square)
        step = 2 * gap / (root - opening) if opening < -_NEAR else -(opening + root) / gaining
        step = max(step, 1e-7 if gap < _NEAR else 0.0)
        time += step
        if time >= within:
            return within
        x, y = x + (vx + ax * step / 2) * step, y + (vy + ay * step / 2) * step
        vx, vy = vx + ax * step, vy + ay * step
    return time


@inlined
def _advance(table: Floats, count: int, seconds: float, deceleration: float) -> None:
    for i in range(count):
        if table[i, SPEED] > 0:
            run = (table[i, SPEED] - deceleration * seconds / 2) * seconds
            table[i, DISTANCE] += table[i, ALONG] * run
            table[i, OFFSET] += table[i, ACROSS] * run
            # One that stops at this very moment still has its own event to come.
            table[i, SPEED] = max(table[i, SPEED] - deceleration * seconds, 1e-12)


@inlined
def _collide(table: Floats, i: int, j: int, board: Board, chatter: int) -> None:
    """Equal masses, smooth rims: they trade speed only along the line of their centres."""
    x, y = table[j, DISTANCE] - table[i, DISTANCE], table[j, OFFSET] - table[i, OFFSET]
    apart = math.sqrt(x * x + y * y)
    x, y = x / apart, y / apart
    ix, iy = table[i, SPEED] * table[i, ALONG], table[i, SPEED] * table[i, ACROSS]
    jx, jy = table[j, SPEED] * table[j, ALONG], table[j, SPEED] * table[j, ACROSS]
    closing = (ix - jx) * x + (iy - jy) * y
    if closing > 0 and apart < board.diameter + 1e-6:
        push = (closing + max(board.restitution * closing, min(closing, _CREEP * chatter))) / 2
        _set_velocity(table, i, ix - push * x, iy - push * y)
        _set_velocity(table, j, jx + push * x, jy + push * y)
        _ease_apart(table, i, j, x, y, 2 * push - closing, board.deceleration * _HOP * chatter)


@inlined
def _ease_apart(
    table: Floats, i: int, j: int, x: float, y: float, parting: float, hop: float
) -> None:
    """Where friction holds one weight against another, they rub along in short hops. Their paths
    are turned apart for that, which costs no energy, as their speeds stay the same."""
    i_heading = table[i, ALONG] * x + table[i, ACROSS] * y
    j_heading = table[j, ALONG] * x + table[j, ACROSS] * y
    kick = ((j_heading - i_heading) * hop - parting) / 2
    if kick > 0:
        for one, push in ((i, -kick), (j, kick)):
            speed = table[one, SPEED]
            along, across = speed * table[one, ALONG], speed * table[one, ACROSS]
            _set_velocity(table, one, along + push * x, across + push * y)
            table[one, SPEED] = speed


@inlined
def _set_velocity(table: Floats, i: int, x: float, y: float) -> None:
    speed = math.sqrt(x * x + y * y)
    table[i, SPEED] = speed
    if speed > 0:
        table[i, ALONG], table[i, ACROSS] = x / speed, y / speed


@inlined
def release(
    table: Floats, i: int, side: int, speed: float, slope: float, start: float, board: Board
) -> None:
    """`slope` is inches to the right for each inch down the table."""
    along = 1 / math.sqrt(1 + slope * slope)
    table[i, DISTANCE], table[i, OFFSET] = board.length, start
    table[i, ALONG], table[i, ACROSS] = -along, slope * along
    table[i, SPEED], table[i, SIDE] = speed, side
