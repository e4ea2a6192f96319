"""Which columns name each side, and whose any other column is."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ....referee.names import name_key
from ..headings import words
from .columns import DIGITS, LETTERS, SIDE_WORDS, Column

Two = tuple[list[Column], list[Column]]


class Named(NamedTuple):
    sides: Two
    teams: list[Column]
    known: bool  # by headings that are understood
    ranked: bool = False  # the winner and the loser
    turned: bool = False  # the side that usually comes first stands second
    sure: bool = True

    def left(self) -> int:
        return int(self.sides[1][0].place < self.sides[0][0].place)

    def columns(self) -> list[Column]:
        return [*self.sides[0], *self.sides[1]]


def find_sides(columns: list[Column]) -> Named | None:
    known = [one for one in columns if one.known and one.kind != "score" and not one.game]
    if sum(one.holds == "names" for one in known) > 1:
        known = [one for one in known if one.holds in ("names", None) or _is_initials(one)]
    plain = [one for one in known if not one.by_result]
    results = [one for one in known if one.by_result]
    return (
        _by_heading(plain, columns)
        or _ranked(results, [one for one in plain if one.kind == "partner"])
        or _by_content(columns)
        or _ranked(results, [one for one in plain if not {"1", "a", "home"} & set(one.marks)])
    )


def _is_initials(column: Column) -> bool:
    return column.holds == "marks" and column.kind in ("first", "last", "player", "partner")


def _by_heading(names: list[Column], columns: list[Column]) -> Named | None:
    # Beside "Home player", a bare "Home" is the team.
    bare = [one for one in names if not one.kind and one.marks[0] in ("home", "away")]
    people = [one for one in names if one.kind in ("player", "name") and "2" not in one.marks]
    teams = bare if len(bare) == 2 and len(people) > 1 else []
    if sum(one.kind in ("player", "first", "name", None) for one in names) > 1:
        teams += [one for one in names if one.kind == "team"]
    return _split([one for one in names if one not in teams], teams, columns, known=True)


def _ranked(results: list[Column], others: list[Column]) -> Named | None:
    teams = [one for one in results if one.kind == "team"]
    if len(results) - len(teams) < 2:
        teams = []
    names = sorted([one for one in results if one not in teams] + others)
    sides = _in_two(names, lambda one: {"winner": 0, "loser": 1}.get(one.by_result or ""))
    return Named(sides, [], True, True, sides[1] < sides[0]) if sides and results else None


def _by_content(columns: list[Column]) -> Named | None:
    """Under unknown headings or none, the sides are the columns of names that are mostly filled."""
    names = [
        one
        for one in columns
        if one.holds == "names"
        and len(one.filled()) * 2 > len(one.cells)
        and not (one.by_result or one.is_aside or one.kind == "score")
    ][:12]
    echoes: list[Column] = []
    if len(names) > 2 and (echoes := [one for one in names if echoed(one, names)]):
        names.remove(echoes[-1])
    scored = {word for one in columns if one.holds == "numbers" for word in one.marks}
    for chosen, sure in (
        (names, True),
        ([one for one in names if one.kind not in (None, "team")], True),
        ([one for one in names if scored & set(one.marks)], True),
        ([one for one in names if plays(one, names)], False),
        (names[:2], False),
    ):
        sizes = (2, 4) if sure else (2, 4, 6, 8)
        if len(chosen) in sizes and (named := _split(chosen, [], columns, known=False)):
            a, b = sorted(named.sides)
            return named._replace(sides=(a, b), sure=named.sure and sure and len(echoes) < 2)
    return None


def echoed(column: Column, names: Sequence[Column]) -> bool:
    """Whether it repeats a name from its own row, as a winner does."""
    others = [one for one in names if one.place != column.place]
    again = sum(
        any(
            name_key(one.cells[n]) in (name_key(cell), *name_key(cell).split(" & "))
            for one in others
        )
        for n, cell in enumerate(column.cells)
        if cell
    )
    return again > 0 and again >= len(column.filled()) * 0.9


def plays(column: Column, names: Sequence[Column]) -> bool:
    """Whether many of its names come in the other columns too."""
    others = {name_key(c) for one in names if one.place != column.place for c in one.filled()}
    return sum(name_key(cell) in others for cell in column.filled()) * 3 > len(column.filled())


def _split(
    names: list[Column], teams: list[Column], columns: list[Column], known: bool
) -> Named | None:
    """Two equal sides, by the one kind of word that parts them."""
    # Of "Player 1" to "Player 6", the first three are a side.
    half = max((int(n) // 2 for one in names for n in one.marks if n in ("4", "6", "8")), default=1)
    others = list(dict.fromkeys(filter(None, map(_other_words, names))))
    keys: list[Callable[[Column], int | None]] = [lambda one: _first(one, SIDE_WORDS)]
    if all(keys[0](one) is None for one in names):
        digits = {digit: int(int(digit) > half) for digit in DIGITS}
        keys = [lambda one: _first(one, LETTERS), lambda one: _first(one, digits)]
        if len(others) == 2 and all(map(_other_words, names)):
            keys.append(lambda one: others.index(_other_words(one)))
    keys = [key for key in keys if any(key(one) is not None for one in names)]
    ways = [way for key in keys or [lambda _: None] if (way := _in_two(names, key))]
    if not ways:
        return None
    different = [way for n, way in enumerate(ways) if sorted(way) not in map(sorted, ways[:n])]
    if len(different) > 1:  # as in "Player 1A"
        scores = [one for one in columns if one.holds == "numbers" and not one.is_aside]
        together = [way for way in different if max(min(way)) < min(max(way))]
        # Partners stand together, but "Heim 1, Gast 1, Heim 2, Gast 2" only looks as if they do.
        crossed = not known and any(len(set(map(_other_words, way[0]))) > 1 for way in together)
        crossed &= all(one.kind is None for one in names)
        different = (
            [way for way in different if {0, 1} <= {by_marks(one, way) for one in scores}]
            or ([] if crossed else together)
            or different
        )
    sides = different[0]
    if all(_is_a_remark(one) for one in names):
        sides = min(sides), max(sides)
    all_said = all(
        _first(one, {**SIDE_WORDS, **LETTERS, "1": 0, "2": 1}) is not None for one in names
    )
    turned = sides[1] < sides[0] and (known or all_said)
    # Four names that no heading parts could pair off in three ways.
    sure = len(different) == 1 and (known or len(names) == 2 or bool(keys))
    return Named(sides, teams, known, turned=turned, sure=sure)


def _is_a_remark(column: Column) -> bool:
    """In "Player (away)" the side has a name, but no place in any order."""
    return "(" in column.heading and words(column.heading) in (["player"], ["team"], ["name"])


def _first(column: Column, sides: dict[str, int]) -> int | None:
    return next((sides[word] for word in column.marks if word in sides), None)


def _other_words(column: Column) -> tuple[str, ...]:
    return tuple(word for word in column.marks if word not in (*LETTERS, *DIGITS))


def _in_two(names: list[Column], key: Callable[[Column], int | None]) -> Two | None:
    """Headings that name no side fill the side on the left, and then the other."""
    sides: Two = ([], [])
    for one in names:
        if (side := key(one)) is not None:
            sides[side].append(one)
    left = int(bool(sides[1]) and (sides[1] < sides[0] if sides[0] else False))
    for one in names:
        if key(one) is None:
            sides[left ^ (len(sides[left]) * 2 >= len(names))].append(one)
    a, b = (Counter(one.kind for one in side) for side in sides)
    if not sides[0] or len(sides[0]) != len(sides[1]):
        return None
    if a["last"] != b["last"] or len(sides[0]) in (a["partner"], b["partner"]):
        return None
    return sorted(sides[0]), sorted(sides[1])


def by_marks(column: Column, sides: Two, teams: Sequence[Column] = ()) -> int | None:
    """The side whose headings alone have a word of this one's. It may be part of a longer word."""
    a, b = ({word for one in side for word in one.marks} for side in sides)
    for team in teams:
        if (side := by_marks(team, sides)) is not None:
            (a, b)[side].update(team.marks)
    fits = [
        any(
            word == own or (_is_telling(own) and own in word)
            for word in column.marks
            for own in only
        )
        for only in (a - b, b - a)
    ]
    return fits.index(True) if sum(fits) == 1 else None


def _is_telling(word: str) -> bool:
    return len(word) > 2 or not word.isascii()


def owners(pair: Sequence[Column], named: Named) -> tuple[int, bool]:
    """The side that the left of two columns belongs to, and whether that is sure.

    Its heading tells, or else its place. The order of the sides' own words never does.
    """
    left, right = (by_marks(one, named.sides, named.teams) for one in pair)
    if left != right:
        return (left if left is not None else int(not right)), True
    if (side := _by_stems(pair, named.sides)) is not None:
        return side, True
    starts = sorted(side[0].place for side in named.sides)
    beside = pair[0].place < starts[1] and pair[1].place > starts[0]
    counted = {**LETTERS, "1": 0, "2": 1, "for": 0, "opponent": 1}
    usual = [_first(one, {**SIDE_WORDS, **counted}) for one in pair]
    strange = any(one.marks and said is None for one, said in zip(pair, usual, strict=True))
    alike = pair[0].marks == pair[1].marks or (not named.known and _is_a_copy(*pair))
    if strange and not alike and not beside:  # words tell them apart, and are not understood
        return named.left(), False
    if usual[0] == 1 or usual[1] == 0:  # like "Score 2" and then "Score 1", under other names
        if named.turned:
            return named.left(), beside or named.known
        sure = not beside and any(_first(one, counted) is not None for one in pair)
        return 1 - named.left(), sure
    return named.left(), not named.turned or (beside and usual == [None, None])


def _is_a_copy(first: Column, second: Column) -> bool:
    """Like "Pkt" and then "Pkt Gegner", where only the other side needs a word."""
    return first.heading.lower() in second.heading.lower()


def _by_stems(pair: Sequence[Column], sides: Two) -> int | None:
    """The left column's side, if each has a word that starts as one side's does, as "Pts ext." has
    for "Extérieur". A letter will do where it is the whole word, unless they are A and B."""

    def only(one: Sequence[Column], other: Sequence[Column]) -> set[str]:
        return {w for c in one for w in c.marks} - {w for c in other for w in c.marks}

    def fits(words: set[str], others: set[str]) -> bool:
        return any(b.startswith(a[:4]) for a in words for b in others if a.isalpha())

    own = only(pair[:1], pair[1:]), only(pair[1:], pair[:1])
    theirs = only(*sides), only(*sides[::-1])
    if own[0] | own[1] == set(LETTERS):
        return None
    found = [[fits(words, side) for side in theirs] for words in own]
    return found[0].index(True) if found[0] == found[1][::-1] and sum(found[0]) == 1 else None
