"""The roles of the columns that hold names."""

import re

from ..names import AND, listed_in
from .columns import Column
from .doubts import Doubt, Given, Option, called
from .sides import Named, echoed, owners, plays


def side_roles(columns: list[Column], named: Named) -> Doubt:
    roles: Given = {}
    for letter, result, side in zip("ab", ("winner", "loser"), named.sides, strict=True):
        surnames = [one for one in side if one.kind == "last"]
        for one in side:
            role = result if named.ranked else f"player{'s' * _lists_players(one, side)}-{letter}"
            is_surname = one in surnames and len(surnames) * 2 <= len(side)
            roles[one.place] = f"surname-{letter}" if is_surname else role
    if len(named.teams) == 2:
        left, sure = owners(sorted(named.teams), named)
        first, second = sorted(one.place for one in named.teams)
        roles |= {first: f"team-{'ab'[left]}", second: f"team-{'ba'[left]}"} if sure else {}
    a, b = (" and ".join(map(called, side)) for side in named.sides)
    options = [Option(roles, f"{a[0].upper()}{a[1:]} against {b}")]
    names = named.columns()
    others = [
        one
        for one in columns
        if one.holds == "names"
        and one.place not in roles
        and not (one.by_result or one.is_aside)
        and plays(one, names)
        and not echoed(one, names)
    ]
    if len(others) == 2 == len(names) and not named.ranked:  # perhaps doubles
        four = sorted([*names, *others])
        options += [_doubles(four, partner) for partner in four[1:3]]
    elif len(names) == 4 and not named.sure and not any(one.kind == "last" for one in names):
        four = sorted(names)
        across = next(side for side in named.sides if four[0] not in side)
        options += [_doubles(four, partner) for partner in across]
    elif len(names) == 2 and not named.ranked and _are_team_names(names):
        teams = {names[0].place: "team-a", names[1].place: "team-b"}
        options = [Option(teams, "They are teams' names, and are read as they are spelt")]
        return Doubt(options, "some sides look like two players, and some like one", names[0].place)
    elif named.sure:
        return Doubt(options)
    return Doubt(options, "it is not clear where the two sides are", min(roles))


def _doubles(four: list[Column], partner: Column) -> Option:
    roles = {one.place: "player-a" if one in (four[0], partner) else "player-b" for one in four}
    return Option(roles, f"Doubles, with {called(four[0])} and {called(partner)} together")


def _lists_players(column: Column, side: list[Column]) -> bool:
    """Whether "Ann Lee, Cy Ng" is two people. "Lee, Ann" is one, unless the heading says not."""
    lists = [listed_in(cell) for cell in column.filled()]
    several = [names for names in lists if len(names) > 1]
    if len(side) > 1 or not several:
        return False
    if all(len(names) > 2 or AND.search(names[-1]) for names in several):  # no name is so long
        return True
    if len(several) < len(lists):
        return bool(re.search(r"players|members", column.heading, re.IGNORECASE))
    plural = re.search(r"players|members|names|pair", column.heading, re.IGNORECASE)
    full = all(len(name.split()) > 1 for names in lists for name in names)
    return bool(plural) or full or max(map(len, lists)) > 2


def _are_team_names(names: list[Column]) -> bool:
    """Like "Salt & Pepper" against "Corn Stars"."""
    paired = [[bool(re.search(r" (?:&|and) ", cell)) for cell in one.cells] for one in names]
    games = zip(*paired, *(one.cells for one in names), strict=True)
    uneven = any(a != b and x and y and "bye" not in (x.lower(), y.lower()) for a, b, x, y in games)
    return uneven and all(one.kind == "team" for one in names)
