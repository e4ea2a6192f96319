"""A game that a file records."""

from datetime import date
from typing import NamedTuple

from .dates import spelt
from .scores import Score

Sides = tuple[tuple[str, ...], tuple[str, ...]]


class Played(NamedTuple):
    sides: Sides
    score: Score | None  # None where the file says only who won
    winner: int | None  # 0 for the first side, 1 for the second, and None for a tie
    row: int
    day: date | None = None
    occasion: tuple[str, ...] = ()  # its season, week or event, where the file has them
    label: str | None = None  # the same in words: "Season 3"
    sport: str = ""


def in_words(game: Played) -> str:
    """
    >>> in_words(Played((("Otis",), ("Mara",)), (8, 21), 1, 2, date(2025, 3, 4)))
    'Mara beat Otis 21-8 on 4 March 2025'
    """
    first = game.winner or 0
    one, other = (" & ".join(game.sides[side]) for side in (first, 1 - first))
    said = f"{one} {'tied with' if game.winner is None else 'beat'} {other}"
    if game.score:
        between = " to " if min(game.score) < 0 else "-"
        said += f" {game.score[first]}{between}{game.score[1 - first]}"
    return f"{said} on {spelt(game.day)}" if game.day else said
