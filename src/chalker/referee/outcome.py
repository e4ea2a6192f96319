"""Who won, and why."""

from enum import StrEnum
from typing import NamedTuple

from .sides import Pair, Side


class Reason(StrEnum):
    """Why a game was won. It equals its word.

    >>> Reason.STEPPED_OFF == "stepped-off"
    True
    """

    EXACT = "exact"  # alone on the target when the round ended
    STEPPED_OFF = "stepped-off"  # on the target, and the other side had no washer left
    ARRIVED_FIRST = "arrived-first"  # both on the target
    REACHED = "reached"  # the target or more, with the lead that a win needs
    HIGHER = "higher"  # both reached the target
    SKUNK = "skunk"
    ROUNDS = "rounds"  # ahead, by the lead that a win needs, when the rounds were up
    OUTRIGHT = "outright"


class Outcome(NamedTuple):
    """Who won, and why.

    >>> new_game("knock-off", start=(0, 14)).play("B1").outcome
    Outcome(winner=<Side.B: 'B'>, reason=<Reason.REACHED: 'reached'>)
    """

    winner: Side
    reason: Reason


def folded(score: Pair, target: int) -> Pair:
    """The lowest score that plays as this one does. Past the target, only the lead matters."""
    over = max(min(score) - target, 0)
    return score[0] - over, score[1] - over


def led(score: Pair, number: int, rounds: int, win_by: int) -> Outcome | None:
    """The outcome after round `number`, in a game of so many `rounds`."""
    a, b = score
    if number < rounds or abs(a - b) < win_by:
        return None
    return Outcome(Side.A if a > b else Side.B, Reason.ROUNDS)


def reached(score: Pair, target: int, win_by: int = 1) -> Outcome | None:
    """The outcome in a game that the target or more wins."""
    a, b = score
    if max(a, b) < target or abs(a - b) < win_by:
        return None
    reason = Reason.HIGHER if min(a, b) >= target else Reason.REACHED
    return Outcome(Side.A if a > b else Side.B, reason)
