"""The two sides, and pairs of things that each side has."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final, Literal

Pair = tuple[int, int]
Names = tuple[str, str]
Letter = Literal["A", "B"]  # a side in plain data


class Side(StrEnum):
    """A (red) or B (blue). It equals its letter and indexes a pair.

    >>> Side.B == "B", (16, 18)[Side.B], Side.B.other
    (True, 18, <Side.A: 'A'>)
    """

    A = "A"
    B = "B"

    def __index__(self) -> int:
        return 0 if self is A else 1

    @property
    def other(self) -> "Side":
        """The opposing side."""
        return B if self is A else A


A: Final = Side.A
B: Final = Side.B
SIDES: Final = (A, B)
COLOURS: Final = ("red", "blue")


def leader(pair: Pair) -> Side | None:
    """The side with more, or None when they are level."""
    a, b = pair
    return A if a > b else B if b > a else None


def plus(pair: Pair, side: Side, amount: int) -> Pair:
    a, b = pair
    return (a + amount, b) if side is A else (a, b + amount)


def partner_due(round_number: int, partners: int) -> int:
    """Which of a side's players throws. They take its rounds in rotation, in the order named."""
    return (round_number - 1) % partners


def throwers_in(round_number: int, players: tuple[Sequence[str], Sequence[str]]) -> Names:
    a, b = players
    return a[partner_due(round_number, len(a))], b[partner_due(round_number, len(b))]
