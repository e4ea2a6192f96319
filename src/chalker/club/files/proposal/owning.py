"""Whose each score is: by its heading or its place, or else it is in doubt."""

from .columns import SIDE_WORDS, Column
from .doubts import Doubt, Option, called, plainly
from .sides import Named, by_marks, owners
from .verdicts import sided


def one_column(columns: list[Column], named: Named) -> Doubt:
    """Both scores in a cell. The number on the left is for the side on the left."""
    column = columns[0]
    if column.by_result == "winner" and not named.ranked:
        return plainly({one.place: "score-winner-first" for one in columns})
    # A heading may give the order, as in "Score (away-home)".
    own = (by_marks(column._replace(marks=(w,)), named.sides) for w in column.marks if w.isalpha())
    said = [side for side in own if side is not None]
    first = said[0] if said else named.left()
    # One side's word inside a longer one may be chance, as "Uit" is in "Uitslag".
    whole = {word for one in named.columns() for word in one.marks} & set(column.marks)
    chance = len(said) == 1 and first != named.left() and not whole
    options = [
        Option(
            {one.place: ("score", "score-b-first")[side] for one in columns},
            f"The first number is for {called(named.sides[side][0])}",
        )
        for side in (first, 1 - first)
    ]
    left, right = sorted(side[0].place for side in named.sides)
    by_place = not named.turned or (left < column.place < right and not named.ranked)
    if not chance and (said or (by_place and not SIDE_WORDS.keys() & set(column.marks))):
        return Doubt(options[:1])
    problem = f"it is not clear whose score comes first in {called(column)}"
    return Doubt(options, problem, column.place, checkable=True)


def two_columns(pair: list[Column], named: Named) -> Doubt:
    results = [one.by_result for one in pair]
    if results[0] != results[1] and (all(results) or named.ranked):
        high, low = pair if results[0] == "winner" or results[1] == "loser" else pair[::-1]
        return plainly({high.place: "winner-score", low.place: "loser-score"})
    first, sure = owners(pair, named)
    options = [
        Option(
            sided("score", pair, side),
            f"The score of {called(named.sides[side][0])} is in {called(pair[0])}",
        )
        for side in (first, 1 - first)
    ]
    if sure:
        return Doubt(options[:1])
    problem = f"it is not clear whose score is in {called(pair[0])}"
    return Doubt(options, problem, pair[0].place, checkable=True)
