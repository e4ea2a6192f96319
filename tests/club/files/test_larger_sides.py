"""Teams of three and four, unequal sides and outright wins, as people put them in tables."""

import pytest

from chalker import ChalkerError
from chalker.club.files.results import read_results
from chalker.club.files.roster import read_roster

ACES, KINGS = ("Ann", "Cy", "Ed"), ("Bob", "Di", "Flo")
SIX = "Ann,Cy,Ed,Bob,Di,Flo,21,7"


@pytest.mark.parametrize(
    "table",
    [
        "player a,player b,score\nAnn & Cy & Ed,Bob/Di/Flo,21-7",
        f"A1,A2,A3,B1,B2,B3,Score A,Score B\n{SIX}",
        f"Home 1,Home 2,Home 3,Away 1,Away 2,Away 3,Home score,Away score\n{SIX}",
        f"Player 1,Player 2,Player 3,Player 4,Player 5,Player 6,Score 1,Score 2\n{SIX}",
        "A1,A2,A3,A4,B1,B2,B3,B4,Score A,Score B\nAnn,Cy,Ed,,Bob,Di,Flo,,21,7",
        'Home,Away,Score\n"Ann, Cy, Ed","Bob, Di and Flo",21-7',
        'Home,Away,Score\n"Ann, Cy, and Ed","Bob; Di; Flo",21-7',
        "Ann & Cy & Ed beat Bob & Di & Flo 21-7",
    ],
)
def test_three_a_side(table):
    games, _, reading = read_results(table, "r.csv")
    assert [(game.sides, game.score) for game in games] == [((ACES, KINGS), (21, 7))]
    assert not reading.notes


def test_unequal_sides_are_read_and_pointed_out():
    table = 'Home players,Away players,Score\n"Ann, Cy, Ed","Bob, Di",21-7\n"Ann, Cy",Bob,21-9'
    games, _, reading = read_results(table, "r.csv")
    assert [game.sides for game in games] == [(ACES, KINGS[:2]), (ACES[:2], KINGS[:1])]
    assert reading.notes == (
        "Check row 2, which is read as 3 players against 2, and 1 more row with unequal sides.",
    )


def test_surnames_that_come_first_are_not_more_players():
    (game,) = read_results('Home,Away,Score\n"Lee, Ann & Ng, Cy","Roe, Bob",21-9', "r.csv").games
    assert game.sides == (("Lee, Ann", "Ng, Cy"), ("Roe, Bob",))


def test_a_winner_with_fewer_points_has_to_be_marked():
    table = "player a,player b,score a,score b,winner,outright\nAnn,Bob,3,21,Bob,no\nAnn,Bob,3,9,"
    games = read_results(table + "Ann,Yes", "r.csv").games
    assert [(game.score, game.winner) for game in games] == [((3, 21), 1), ((3, 9), 0)]
    for ending, message in [
        ("Ann,", "3:3: the score 3-9 does not fit the winner.*Outright"),
        ("Ann,rim", "3:6: 'rim' is not yes or no"),
        (",yes", "3:6: a game that was won outright needs one score and a winner"),
    ]:
        with pytest.raises(ChalkerError, match=message):
            read_results(table + ending, "r.csv")


@pytest.mark.parametrize(
    "table",
    [
        "Team,Player 1,Player 2,Player 3,Player 4\nAces,Ann,Cy,Ed,\nKings,Bob,Di,Flo,Gus",
        "Team,Player 4,Player 3,Player 2,Player 1\nAces,,Ed,Cy,Ann\nKings,Gus,Flo,Di,Bob",
        "Team,Teammate 2,Teammate 1,Teammate 3,Captain\nAces,Ed,Cy,,Ann\nKings,Flo,Di,Gus,Bob",
        "Team,Third player,Second player,Name,4th player\nAces,Ed,Cy,Ann,\nKings,Flo,Di,Bob,Gus",
        "Team,Player A,Player B,Player C,Player D\nAces,Ann,Cy,Ed,\nKings,Bob,Di,Flo,Gus",
        "Team,Player,Player,Player,Player\nAces,Ann,Cy,Ed,-\nKings,Bob,Di,Flo,Gus",
        "Team,Captain,Teammate 1,Teammate 2,Teammate 3\nAces,Ann,Cy,Ed,\nKings,Bob,Di,Flo,Gus",
        'Team,Members\nAces,"Ann, Cy and Ed"\nKings,"Bob, Di, Flo, Gus"',
        "Team,Player\nAces,Ann\n,Cy\n,Ed\nKings,Bob\n,Di\n,Flo\n,Gus",
        "Name,Team\nAnn,Aces\nBob,Kings\nCy,Aces\nDi,Kings\nEd,Aces\nFlo,Kings\nGus,Kings",
        "Aces: Ann & Cy & Ed\nKings: Bob & Di & Flo & Gus",
    ],
)
def test_a_roster_of_threes_and_fours(table):
    found = [(entry.team, entry.players) for entry in read_roster(table, "r.csv")]
    assert found == [("Aces", ACES), ("Kings", (*KINGS, "Gus"))]


def test_each_players_name_and_rating_has_its_own_columns():
    names = "First name {0},Last name {0},Rating {0}"
    table = ",".join(map(names.format, "123")) + "\nAnn,Lee,1400,Cy,Ng,1500,Ed,Po,1900"
    (entry,) = read_roster(table, "r.csv")
    assert (entry.players, entry.rating) == (("Ann Lee", "Cy Ng", "Ed Po"), 1600)
