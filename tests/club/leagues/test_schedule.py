from collections import Counter
from random import Random

import pytest

from chalker.club.leagues.clashes import byes, clashes
from chalker.club.leagues.model import League, LeagueError, Team, Venue
from chalker.club.leagues.schedule import planned
from chalker.club.leagues.settings import Plan, Settings
from chalker.referee.errors import SetupError
from tests.fixture_rules import check, sides


def rows(sizes, sharing=(2, 1), seed=0):
    """Divisions of those sizes, mixed at venues of so many teams and so many tables."""
    teams = [
        {"team": f"{division}{n}", "division": division}
        for division, size in zip("ABCDEF", sizes, strict=False)
        for n in range(size)
    ]
    Random(seed).shuffle(teams)
    each, tables = sharing
    return [row | {"venue": f"Bar {n // each}", "tables": tables} for n, row in enumerate(teams)]


def league_of(teams, **plan):
    venues = {row["venue"]: row["tables"] for row in teams if row["venue"]}
    return League(
        Settings(),
        Plan(**plan),
        tuple(Venue(*one) for one in venues.items()),
        tuple(Team(r["team"], r["team"], division=r["division"], venue=r["venue"]) for r in teams),
    )


def checked(teams, legs=2, per_night=1, seed=0):
    league = planned(league_of(teams, legs=legs, per_night=per_night, seed=seed))
    found = [
        one._asdict() | {"division": league.team(one.home).division}
        for one in league.fixtures.values()
    ]
    check(teams, found, legs, per_night)
    assert clashes(league) == {}
    return found


@pytest.mark.parametrize("size", range(2, 25))
def test_any_division_with_shared_venues_keeps_every_rule(size):
    lot = Random(size)
    for seed, sharing in enumerate([(2, 1), (2, 1), (4, 2), (3, 2)]):
        checked(rows([size], sharing, seed), lot.randint(1, 4), lot.randint(1, 4), seed)


@pytest.mark.parametrize("size", [2, 3, *range(5, 25)])
def test_nobody_has_three_in_a_row_where_legs_join(size):
    teams = rows([size])
    found = checked(teams, legs=3)
    runs = [sides(row["team"], found) for row in teams]
    assert not [run for run in runs if "HHH" in run or "AAA" in run]


@pytest.mark.parametrize(
    "sizes",
    [
        (16,) * 4,
        (7, 8),
        (5, 5, 5),
        (6, 8),
        (4, 10),
        (2, 3, 7),
        (9, 6, 5),
        (14, 16),
        (15, 16, 15, 16),
    ],
)
def test_venues_are_shared_across_divisions(sizes):
    checked(rows(sizes))
    checked(rows(sizes, (4, 2), 1), legs=1, per_night=2)


def test_a_short_division_spreads_out_when_only_that_makes_room():
    teams = rows([8], (1, 1)) + [
        {"team": f"B{n}", "division": "B", "venue": "The Anchor", "tables": 1} for n in range(4)
    ]
    assert max(one["week"] for one in checked(teams) if one["division"] == "B") >= 12


@pytest.mark.parametrize("legs", [1, 2])
def test_three_teams_on_one_table_are_refused_by_its_name(legs):
    teams = rows([8], (1, 1))
    for row in teams[:3]:
        row["venue"] = "The Anchor"
    with pytest.raises(LeagueError, match="The Anchor"):
        planned(league_of(teams, legs=legs))


def test_a_venue_with_room_in_all_but_in_no_list_is_named():
    # Each would have to be at home only once, and the fourth three times.
    teams = rows([4], (3, 1))
    with pytest.raises(LeagueError, match="Bar 0"):
        planned(league_of(teams, legs=1))


def test_the_seed_decides_the_list():
    teams = rows([8])
    assert checked(teams, seed=1) == checked(teams, seed=1) != checked(teams, seed=2)


def test_seven_teams_on_three_tables_each_rest_every_seventh_week():
    teams = rows([7], (7, 3))
    checked(teams)
    resting = byes(planned(league_of(teams)))
    assert sorted(resting[week][0] for week in range(1, 8)) == [f"A{n}" for n in range(7)]
    assert all(resting[week] == resting[week + 7] for week in range(1, 8))


def test_divisions_on_their_own_nights_fill_three_slots_on_two_tables():
    plan = {"first": "2027-03-01", "firsts": {"B": "2027-03-02"}, "skip": ("2027-03-08",)}
    times = ("19:00", "19:45", "20:30")
    league = planned(league_of(rows([6, 6], (12, 2)), times=times, legs=1, **plan))
    made = league.fixtures.values()
    mondays = {f"2027-{day}" for day in ("03-01", "03-15", "03-22", "03-29", "04-05")}
    tuesdays = {f"2027-03-{day:02}" for day in (2, 9, 16, 23, 30)}
    assert {one.date for one in made if one.home[0] == "A"} == mondays
    assert {one.date for one in made if one.home[0] == "B"} == tuesdays
    assert Counter(one.time for one in made) == dict.fromkeys(times, 10)
    assert max(Counter(t for one in made if one.slot == 3 for t in one.teams).values()) <= 3
    assert clashes(league) == {}


def test_every_slot_is_used_though_they_do_not_divide_by_the_fixtures_a_night():
    times = ("18:00", "19:00", "20:00")
    league = planned(league_of(rows([4], (4, 2)), times=times, per_night=2))
    night = [(one.slot, one.time) for one in league.fixtures.values() if one.week == 1]
    assert night == [(1, "18:00"), (2, "19:00"), (3, "20:00"), (3, "20:00")]
    assert clashes(league) == {}
    with pytest.raises(LeagueError, match="add a table or 2 time slots"):
        planned(league_of(rows([4], (4, 1)), times=times[:2], per_night=2))


def test_a_skipped_date_that_is_no_league_night_is_refused():
    with pytest.raises(SetupError, match=r"2027-03-12 cannot be skipped.*Thursday"):
        planned(league_of(rows([4]), first="2027-03-04", skip=("2027-03-12",)))
