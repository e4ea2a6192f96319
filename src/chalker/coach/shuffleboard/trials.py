"""The compiled batch: many shots, each thrown with many errors, and answered by the best reply."""

import math
from typing import NamedTuple

from ..arrays import Floats
from ..compiled import inlined, lean
from .counting import Counting, points
from .physics import AT_REST, DISTANCE, OFF_THE_END, OFFSET, SIDE, SPEED, Board, release, slide

REPLY_ERRORS = 4  # each reply is thrown this many times
NOBODY = -1
_DRAWS, _REPLIES = 5, 12
# In a solo turn, a guess at the chance of clearing one more of the first lot: with a weight in
# hand for it, and without.
_CLEARS, _CLEARS_TWO = 0.75, 0.15


class Trial(NamedTuple):
    side: int
    replier: int  # or NOBODY
    to_come: int  # throws after this one
    lot: int  # the side whose weights must all go, or NOBODY
    doubt: float  # inches by which the replier's draws usually miss their length
    knock_offs: bool = True  # if not, a throw that makes one changes nothing


@lean
def try_shots(
    table: Floats,
    shots: Floats,
    errors: Floats,
    reply_errors: Floats,
    trial: Trial,
    board: Board,
    rules: Counting,
    stakes: Floats,
    room: Floats,
    totals: Floats,
) -> None:
    """Adds to `totals[shot]` the thrower's winning chance, and A's and B's points, for each error.

    A shot is its speed, slope and start, and an error is a factor of speed and a change of slope.
    `stakes[a, b]` is A's chance after a frame with those points. `room` is two tables to work on.
    """
    count, after, answered = len(table), room[0], room[1]
    for shot in range(len(shots)):
        for error in range(len(errors)):
            _copy(table, count, after)
            speed, slope = shots[shot, 0] * errors[error, 0], shots[shot, 1] + errors[error, 1]
            release(after, count, trial.side, speed, slope, shots[shot, 2], board)
            slide(after, count + 1, board, None)
            if not trial.knock_offs:
                _undo_a_knock_off(table, count, trial.side, after)
            if trial.replier == NOBODY:
                win, a, b = _as_it_lies(after, count + 1, trial.lot, trial.to_come, rules, stakes)
            else:
                left, first = _copy(after, count + 1, after), error * REPLY_ERRORS
                win, a, b = _best_reply(
                    after, left, reply_errors, first, trial, board, rules, stakes, answered
                )
            totals[shot, 0] += 1 - win if trial.side else win
            totals[shot, 1] += a
            totals[shot, 2] += b


@lean
def _best_reply(
    table: Floats,
    count: int,
    errors: Floats,
    first_error: int,
    trial: Trial,
    board: Board,
    rules: Counting,
    stakes: Floats,
    after: Floats,
) -> tuple[float, float, float]:
    """The best of a few draws, and of knocks at the two leading weights from each side."""
    leader = _next_target(table, count, trial.replier, -1.0)
    second = _next_target(table, count, trial.replier, table[leader, DISTANCE])
    edge = board.half_width - board.diameter
    sign, best, found = 1.0 - 2.0 * trial.replier, -math.inf, (0.0, 0.0, 0.0)
    for reply in range(_REPLIES):
        if reply < _DRAWS:
            start, slope = (-edge, edge, 0.0, -edge, edge)[reply], 0.0
            reach = board.diameter / 2 + trial.doubt * (1.2 if reply < 3 else 0.5)
        else:
            knock = reply - _DRAWS
            target = leader if knock < 4 else second
            if leader < 0 or target < 0:
                break
            distance, offset = table[target, DISTANCE], table[target, OFFSET]
            start = (offset, -edge, edge, offset, offset, -edge, edge)[knock]
            slope = (offset - start) / (board.length - distance)
            reach = -board.length / 2 if knock == 3 else -0.6 * distance - 2 * trial.doubt - 12
        speed = math.sqrt(2 * board.deceleration * max(board.length - reach, 0.0))
        win = a_points = b_points = 0.0
        for error in range(first_error, first_error + REPLY_ERRORS):
            _copy(table, count, after)
            real_speed, real_slope = speed * errors[error, 0], slope + errors[error, 1]
            release(after, count, trial.replier, real_speed, real_slope, start, board)
            slide(after, count + 1, board, None)
            if not trial.knock_offs:
                _undo_a_knock_off(table, count, trial.replier, after)
            chance, a, b = _as_it_lies(
                after, count + 1, trial.lot, trial.to_come - 1, rules, stakes
            )
            win, a_points, b_points = win + chance, a_points + a, b_points + b
        if sign * win > best:
            best, found = sign * win, (win, a_points, b_points)
    return found[0] / REPLY_ERRORS, found[1] / REPLY_ERRORS, found[2] / REPLY_ERRORS


@inlined
def _undo_a_knock_off(table: Floats, count: int, side: int, after: Floats) -> None:
    """`after` is `table` and one weight more, which `side` has thrown."""
    lost = False
    for i in range(count):
        lost |= after[i, SIDE] != side and after[i, SPEED] != AT_REST
    if lost:
        _copy(table, count, after)
        after[count, SPEED] = OFF_THE_END


@inlined
def _next_target(table: Floats, count: int, side: int, behind: float) -> int:
    found, nearest = -1, math.inf
    for i in range(count):
        if table[i, SIDE] != side and behind < table[i, DISTANCE] < nearest:
            found, nearest = i, table[i, DISTANCE]
    return found


@inlined
def _as_it_lies(
    table: Floats, count: int, lot: int, to_come: int, rules: Counting, stakes: Floats
) -> tuple[float, float, float]:
    """A's winning chance, and both sides' points."""
    a, b = points(table, count, rules)
    most = len(stakes) - 1
    if lot == NOBODY:
        return stakes[min(a, most), min(b, most)], float(a), float(b)
    standing = 0
    for i in range(count):
        standing += table[i, SPEED] == AT_REST and table[i, SIDE] == lot
    clears = _CLEARS ** min(standing, to_come) * _CLEARS_TWO ** max(standing - to_come, 0)
    clears = 0.0 if standing and not to_come else clears
    hoped = min((a if lot else b) + to_come, most)
    gain = (stakes[hoped, 0] if lot else stakes[0, hoped]) - stakes[0, 0]
    return stakes[0, 0] + clears * gain, clears * a * lot, clears * b * (1 - lot)


@inlined
def _copy(table: Floats, count: int, to: Floats) -> int:
    """The weights that are still on. Returns how many."""
    kept = 0
    for i in range(count):
        if table[i, SPEED] == AT_REST:
            to[kept, DISTANCE], to[kept, OFFSET] = table[i, DISTANCE], table[i, OFFSET]
            to[kept, SPEED], to[kept, SIDE] = AT_REST, table[i, SIDE]
            kept += 1
    return kept
