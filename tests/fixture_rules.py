"""The rules of a fixture list, checked from the outside. It shares no code with what makes one."""

from collections import Counter, defaultdict
from itertools import combinations
from math import ceil


def check(teams, fixtures, legs=2, per_night=1):
    """`teams` are rows with team, venue, tables and division; `fixtures` are as in the JSON."""
    by_name = {row["team"]: row for row in teams}
    tables = {row["venue"]: row["tables"] for row in teams}
    divisions = defaultdict(list)
    for row in teams:
        divisions[row["division"]].append(row["team"])
    for one in fixtures:
        assert 1 <= one["slot"] <= per_night
        assert one["venue"] == by_name[one["home"]]["venue"]
        assert one["division"] == by_name[one["home"]]["division"]
        assert one["division"] == by_name[one["away"]]["division"]

    busy = Counter((when(one), one[side]) for one in fixtures for side in ("home", "away"))
    assert max(busy.values()) == 1, "a team plays twice in a slot"
    nightly = Counter((one["week"], pair(one)) for one in fixtures)
    assert max(nightly.values()) == 1, "two teams meet twice in a night"
    for (_, venue), count in Counter((when(one), one["venue"]) for one in fixtures).items():
        assert venue is None or count <= tables[venue], f"{venue} is too full"

    fewest = 0
    for division, names in divisions.items():
        _check_division(names, [one for one in fixtures if one["division"] == division], legs)
        rounds = ceil(len(names) * (len(names) - 1) / 2 / (len(names) // 2))
        fewest = max(fewest, legs, ceil(rounds * legs / per_night))
    assert max(one["week"] for one in fixtures) == fewest, "the season is too long"


def when(fixture):
    return fixture["week"], fixture["slot"]


def pair(fixture):
    return frozenset((fixture["home"], fixture["away"]))


def _check_division(names, fixtures, legs):
    fixtures = sorted(fixtures, key=when)
    pairs = set(map(frozenset, combinations(names, 2)))
    assert len(fixtures) == legs * len(pairs)
    before = []
    for start in range(0, len(fixtures), len(pairs)):
        leg = fixtures[start : start + len(pairs)]
        assert set(map(pair, leg)) == pairs, "not everyone meets once in a leg"
        if before:
            assert when(before[-1]) < when(leg[0]), "two legs overlap"
            assert {(f["home"], f["away"]) for f in leg} == {(f["away"], f["home"]) for f in before}
        for name in names:
            run = sides(name, leg)
            assert abs(run.count("H") - run.count("A")) <= 1, f"{name} is out of balance"
            assert "HHH" not in run, f"{name} has three in a row"
            assert "AAA" not in run, f"{name} has three in a row"
        before = leg


def sides(name, fixtures):
    return "".join("H" if one["home"] == name else "A" for one in fixtures if name in pair(one))
