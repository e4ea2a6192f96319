"""The columns that say who won, apart from the score."""

from ..headings import words
from ..scores import mark
from .columns import Column
from .doubts import Doubt, Given, Option, called, plainly
from .sides import Named, by_marks, echoed, owners


def find_verdicts(columns: list[Column], named: Named, scored: bool) -> Doubt:
    free = [one for one in columns if one not in named.columns() and one.holds]
    roles: Given = {}
    marks = []
    for one in free:
        is_result = words(one.heading) == ["score"] or _is_w_or_l(one)
        if _holds_marks(one) and (one.by_result or is_result or not one.heading or _is_both(one)):
            marks.append(one)
        elif named.ranked or not one.known or one.holds == "scores":
            continue
        elif one.by_result and one.kind != "score" and not _holds_points(one):
            roles[one.place] = one.by_result
        elif is_result and one.holds == "names" and not scored:
            roles[one.place] = "winner"
    marks = [] if named.ranked else marks
    if len(marks) == 2 and not any(one.by_result == "loser" for one in marks):
        side, _ = owners(marks, named)
        return plainly(roles | sided("result", marks, side))
    if marks:
        return _whose_mark(marks[0], named, roles, scored)
    games = [one for one in free if one.game and one.holds == "names"]
    if games and not scored and not named.ranked:
        empty = [one for one in columns if one.game and not one.holds]
        return plainly(roles | {one.place: "game-winner" for one in games + empty})
    echo = echo_of(columns, named)
    if roles or scored or named.ranked or not echo:
        return plainly(roles)
    options = [Option({echo.place: role}, f"It is the {role}") for role in ("winner", "loser")]
    return Doubt(options, f"{called(echo)} could name the winner or the loser", echo.place)


def echo_of(columns: list[Column], named: Named) -> Column | None:
    names = named.columns()
    return next((one for one in columns if one not in names and echoed(one, names)), None)


def hidden_verdict(columns: list[Column], taken: set[int]) -> Column | None:
    """An unread column of two words, as "won" and "lost" are in any language."""
    free = [one for one in columns if one.place not in taken and not one.is_aside]
    said = [one for one in free if one.holds in ("names", "marks") and all(one.cells)]
    return next((one for one in said if len(set(one.cells)) == 2), None)


def _is_both(column: Column) -> bool:
    return set(column.filled()) == {"W", "L"}


def _is_w_or_l(column: Column) -> bool:
    return bool({"outcome", "wl"} & set(column.marks)) or "result" in column.heading.lower()


def _holds_marks(column: Column) -> bool:
    ones = column.by_result == "winner" and set(column.filled()) <= {"0", "1"}
    marks = list(map(mark, column.filled()))
    if {"W", "L"} & set(marks):
        return marks.count(None) * 5 <= len(marks)
    return ones and ("0" in column.cells or len(column.marks) > 1)


def _holds_points(column: Column) -> bool:
    return column.holds == "numbers" and not set(column.filled()) <= {"1", "2"}


def _whose_mark(column: Column, named: Named, roles: Given, scored: bool) -> Doubt:
    side = by_marks(column, named.sides)
    first, second = sorted(one[0].place for one in named.sides)
    if side is None and any("opponent" in one.marks for one in named.sides[1]):
        side = 0
    elif side is None and first < column.place < second:
        side = named.left()
    lost = column.by_result == "loser" and "winner" not in column.marks  # as in "Lost?"
    options = [
        Option(
            roles | {column.place: f"result-{'ab'[n ^ lost]}"},
            f"It is for {called(named.sides[n][0])}",
        )
        for n in (named.left(), 1 - named.left())
        if side in (None, n)
    ]
    if side is not None:
        return Doubt(options)
    return Doubt(
        options, f"it is not clear which side {called(column)} is for", column.place, scored
    )


def sided(role: str, pair: list[Column], first: int) -> Given:
    return {pair[0].place: f"{role}-{'ab'[first]}", pair[1].place: f"{role}-{'ba'[first]}"}
