"""Which columns hold the scores, where no heading says. What could be something else is asked."""

import re
from collections import Counter
from itertools import combinations, pairwise
from statistics import median

from ....referee.errors import listed
from ..dates import yearless
from ..numbers import whole
from ..scores import score_pair
from .columns import Column
from .doubts import Doubt, Option, called
from .owning import one_column, two_columns
from .sides import Named, by_marks


def numbers_in(free: list[Column]) -> list[Column]:
    return [
        one
        for one in free
        if one.holds == "numbers"
        and not one.is_aside
        and (one.kind == "score" or not one.by_result)
    ]


def unheaded_scores(free: list[Column], named: Named, decided: bool) -> Doubt | None:
    """`decided` is whether another column may say who won, so that there need be no scores."""
    start = min(one.place for one in named.columns())
    pair, sure = _pair(numbers_in(free), named, start, decided)
    both = [one for one in free if one.holds == "scores" and not one.is_aside]
    likely = [one for one in both if not _is_when(one, one.place < start)]
    if pair and not likely:
        if sure:
            return two_columns(pair, named)
        return (
            None
            if named.known and not _are_scores(pair)
            else _unsure(two_columns(pair, named), pair)
        )
    if not likely and not decided and not named.known:
        likely = both  # scores that a spreadsheet made dates of
    if not likely:
        return None
    found = one_column(likely, named)
    rival = bool(pair) and _target(pair) >= 7
    doubtful = any(_may_be_when(one, one.place < start or named.known or rival) for one in likely)
    apart = likely[-1].place - likely[0].place >= len(likely)
    marked = any(by_marks(one, named.sides) is not None for one in pair)
    if not (doubtful or marked or (likely[1:] and (apart or likely[0].heading))):
        return found
    unsure = _unsure(found, likely)
    for one in likely[:4] if likely[1:] else []:
        unsure.options.extend(_unsure(one_column([one], named), [one]).options[:1])
    if pair:
        unsure.options.extend(_unsure(two_columns(pair, named), pair).options[:1])
    return unsure


def _pair(
    numbers: list[Column], named: Named, start: int, decided: bool
) -> tuple[list[Column], bool]:
    """The likeliest two columns of numbers, and whether that is sure."""
    marked = [one for one in numbers if by_marks(one, named.sides) is not None]
    if len(marked) == 2 and {by_marks(one, named.sides) for one in marked} == {0, 1}:
        return marked, not named.known or _are_scores(marked)
    after = [one for one in numbers if one.place > start]
    front = [one for one in numbers if one.place < start and not _counts(one)]
    if len(after) == 2:
        rival = any(_steadiness([one, after[0]]) >= _steadiness(after) for one in front[-1:])
        fits = _are_scores(after) or not (after[0].heading or decided)
        return after, fits and not (rival or named.known)
    if len(numbers) < 2:
        return [], False
    pairs = map(list, combinations(numbers[:12], 2))
    pair = max(pairs, key=lambda two: (_are_scores(two), _steadiness(two)))
    alone = len(numbers) == 2 and (bool(front) or pair[0].heading == pair[1].heading != "")
    steady = _steadiness(pair) == len(_points(pair)) and _target(pair) >= 11
    return pair, alone and steady and not named.known


def _unsure(found: Doubt, columns: list[Column]) -> Doubt:
    means = f"The scores are in {listed(map(called, columns), 'and')}"
    options = found.options if found.problem else [Option(found.options[0].roles, means)]
    return Doubt(options, "it is not clear where the scores are", columns[0].place)


def _are_days(cells: list[str]) -> bool:
    return all(any(yearless(cell)) and ":" not in cell for cell in cells)


def _are_times(cells: list[str]) -> bool:
    return all(re.fullmatch(r"(?:[01]?\d|2[0-3]):[0-5]\d(?::00)?", cell) for cell in cells)


def _is_padded(cells: list[str]) -> bool:
    return any(re.search(r"\b0\d", cell) for cell in cells)


def _is_when(column: Column, in_front: bool) -> bool:
    """Dates or times, like 14-Oct and 04/10. Few scores have a month's name or a 0 first."""
    cells = column.filled()
    if not _are_days(cells) and not _are_times(cells):
        return False
    return not any(map(score_pair, cells)) or (_is_padded(cells) and (in_front or "/" in cells[0]))


def _may_be_when(column: Column, wary: bool) -> bool:
    """`wary` is for a column that stands where dates do, or that has a rival."""
    cells = column.filled()
    highest = {max(pair) for cell in cells if (pair := score_pair(cell))}
    if _are_times(cells):
        minutes = {cell[-2:] for cell in cells}
        clock = minutes <= {"00", "15", "30", "45"} or (_is_padded(cells) and len(highest) > 1)
        return ((wary or clock) and highest != {21}) or minutes <= {"00", "30"}
    steady = highest == {21} or len(highest) == 1 < len(set(cells))
    odd = not highest or "/" in cells[0] or _is_padded(cells)
    return _are_days(cells) and (odd or (wary and not steady))


def _points(pair: list[Column]) -> list[tuple[int, int]]:
    found = zip(*(map(whole, one.cells) for one in pair), strict=True)
    return [(a, b) for a, b in found if a is not None and b is not None and (a or b)]


def _steadiness(pair: list[Column]) -> int:
    """Games are played to a target, so the higher score is often the same."""
    return max(Counter(max(a, b) for a, b in _points(pair) if a != b).values(), default=0)


def _are_scores(pair: list[Column]) -> bool:
    return 7 <= _target(pair) <= 200 or 0 < _steadiness(pair) == len(_points(pair))


def _target(pair: list[Column]) -> float:
    return median([max(points) for points in _points(pair)] or [0])


def _counts(column: Column) -> bool:
    """Whether it counts rows, weeks or years."""
    values = [value for value in map(whole, column.cells) if value is not None]
    steps = {b - a for a, b in pairwise(values)}
    if not values or max(values) < 7 or min(values) > 200:
        return True
    return steps in ({1}, {0, 1}, {-1}) and len(values) > 2
