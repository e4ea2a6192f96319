"""A fixture's card, and what it does to the table."""

from dataclasses import replace

import pytest

from chalker.club.leagues import card, playoffs, table
from chalker.club.leagues.model import Fixture, FixtureGame, League, Member, Penalty, Team
from chalker.club.leagues.players import player_rows
from chalker.club.leagues.settings import CardGame, Points, Settings

GAMES = {
    "H": FixtureGame(score=(21, 10), winner=0),
    "A": FixtureGame(score=(15, 21), winner=1),
    "h": FixtureGame(winner=0, forfeit=True),
    "x": FixtureGame(forfeit=True),
    "-": FixtureGame(),
}


def fixture(teams, games="", state="stands", **more):
    return Fixture(0, *teams, 1, games=tuple(GAMES[one] for one in games), state=state, **more)


def league(teams, *fixtures, **settings):
    numbered = {n: one._replace(number=n) for n, one in enumerate(fixtures, 1)}
    return League(Settings(**settings), teams=tuple(Team(t, t) for t in teams), fixtures=numbered)


def tables(league):
    return table.tables(league, table.results_of(league))


def shown(league, *columns):
    return [
        (row.entrant, *(getattr(row, name) for name in columns)) for row in tables(league)[None]
    ]


@pytest.mark.parametrize(
    ("games", "best_of", "forfeits", "expected", "to_play"),
    [
        ("---", True, (), ((0, 0), (0, 0), False, None, ()), [0, 1, 2]),
        ("H-A", True, (), ((1, 1), (36, 31), False, None, ()), [1]),
        ("HH-", True, (), ((2, 0), (42, 20), True, 0, ()), []),
        ("HHA", True, (), ((2, 0), (42, 20), True, 0, ()), []),
        ("HH-", False, (), ((2, 0), (42, 20), False, None, ()), [2]),
        ("HAA", False, (), ((1, 2), (51, 52), True, 1, ()), []),
        ("HA", False, (), ((1, 1), (36, 31), True, None, ()), []),
        ("hxA", False, (), ((1, 1), (15, 21), True, None, ()), []),
        ("xxx", False, (), ((0, 0), (0, 0), True, None, (0, 1)), []),
        ("---", True, (0,), ((0, 2), (0, 0), True, 1, (0,)), []),
        ("---", False, (1,), ((3, 0), (0, 0), True, 0, (1,)), []),
        ("HH-", False, (0,), ((2, 1), (42, 20), True, 1, (0,)), []),
        ("---", False, (0, 1), ((0, 0), (0, 0), True, None, (0, 1)), []),
    ],
)
def test_a_cards_outcome(games, best_of, forfeits, expected, to_play):
    settings = Settings(card=(CardGame(),) * len(games), best_of=best_of)
    played = fixture("ab", games, forfeits=forfeits)
    assert card.outcome(settings, played) == expected
    assert card.to_play(settings, played) == to_play


def test_who_opens():
    opens = ("alternate", "alternate", "away", "home", "toss")
    settings = Settings(card=tuple(CardGame(opens=one) for one in opens))
    assert [card.opener(settings, nth) for nth in range(5)] == [0, 1, 1, 0, None]


@pytest.mark.parametrize(
    ("home", "away", "start"),
    [
        ("3", "5", (0, 2)),
        ("39", "5", (1, 0)),
        ("3", "?", (3, 0)),
        ("5", "3", (2, 0)),  # each stands in for the other's team
        ("3", "", (0, 0)),
        ("!", "5", (20, 0)),
    ],
)
def test_handicaps_are_netted(home, away, start):
    ours = Member("3", 3), Member("9", 9), Member("!", 99)
    teams = Team("a", "a", ours), Team("b", "b", (Member("5", 5),))
    with_them = League(Settings(handicaps=True), teams=teams)
    asked = fixture("ab"), 0, (tuple(home), tuple(away))
    assert card.start_of(with_them, *asked) == start
    assert card.start_of(replace(with_them, settings=Settings()), *asked) == (0, 0)


def test_points_are_for_games_and_fixtures_less_penalties():
    played = league(
        "abc",
        fixture("ab", "HHA"),
        fixture("bc", "HxA"),
        fixture("ca", forfeits=(1,)),
        fixture("ba", forfeits=(0, 1)),
        points=Points(game=1, win=100, draw=50, loss=10, forfeit=-5),
    )
    played = replace(played, penalties=(Penalty("1", "c", 4), Penalty("2", "c", 3)))
    assert shown(played, "points", "wins", "draws", "losses", "forfeits") == [
        ("c", 51 + 103 - 7, 1, 1, 0, 0),
        ("a", 102 - 5 - 5, 1, 0, 2, 2),
        ("b", 11 + 51 - 5, 0, 1, 2, 1),
    ]


@pytest.mark.parametrize(
    ("state", "row"),
    [("open", (0, 0, 1)), ("reported", (2, 1, 0)), ("disputed", (0, 0, 1)), ("stands", (2, 0, 0))],
)
def test_what_a_report_counts_for(state, row):
    played = league("ab", fixture("ab", "HHH", state))
    assert shown(played, "points", "unconfirmed", "to_play")[0] == ("a", *row)


@pytest.mark.parametrize(
    ("left", "rows"),
    [
        ("void", [("b", 0, 0, 1), ("c", 0, 0, 1), ("a", 0, 0, 0)]),
        ("forfeit", [("c", 1, 2, 1), ("b", 1, 0, 1), ("a", 2, 2, 0)]),
    ],
)
def test_a_team_that_drops_out_goes_last(left, rows):
    waiting = fixture("ac", state="open"), fixture("bc", state="open")
    played = league("abc", fixture("ab", "HHH"), *waiting)
    played = played.with_team(Team("a", "a", left=left))
    assert shown(played, "played", "points", "to_play") == rows
    assert "a" not in playoffs.seeds(played, tables(played), None)


@pytest.mark.parametrize(
    ("tie_breaks", "rows"),
    [
        (("points", "head-to-head", "games"), [("b", "head-to-head"), ("a", "head-to-head")]),
        (("points", "games", "head-to-head"), [("a", "games"), ("b", "games")]),
        (("points", "wins"), [("a", "seed"), ("b", "seed")]),
        (("games", "points"), [("a", None), ("b", None)]),
    ],
)
def test_the_table_says_which_tie_break_decided(tie_breaks, rows):
    played = league("abc", fixture("ab", "HAA"), fixture("ac", "HHH"), tie_breaks=tie_breaks)
    assert shown(played, "decided_by") == [*rows, ("c", None)]


def test_divisions_are_seeded_place_by_place_and_playoffs_stay_out_of_the_table():
    played = league(
        "abcde", fixture("ab", "HHA"), fixture("cd", "AAA"), fixture("ad", "HHH", place=1)
    )
    teams = (one._replace(division="East" if one.id in "ab" else "West") for one in played.teams)
    played = replace(played, teams=tuple(teams))
    assert playoffs.seeds(played, tables(played), None) == list("dabec")
    assert playoffs.seeds(played, tables(played), "West") == list("dec")


def test_players_are_counted_once_after_a_merge_and_not_for_forfeits():
    def game(kind, home):
        return GAMES[kind]._replace(players=(home, ("cy",)))

    games = game("H", ("ann", "annie")), game("A", ("annie",)), game("h", ("ann",))
    counted = fixture("ab")._replace(games=games)
    played = league("ab", counted, counted._replace(state="disputed"))
    same = {"ann": "ann", "annie": "ann", "cy": "cy"}
    rows = player_rows(played.settings, table.results_of(played), same)
    assert [(one.player, one.played, one.wins, one.scored, [*one.teams]) for one in rows] == [
        ("ann", 2, 1, 36, ["a"]),
        ("cy", 2, 1, 31, ["b"]),
    ]
