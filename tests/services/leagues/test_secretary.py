"""What a league's secretary changes, and what the rest of the club does to a league."""

from dataclasses import replace

import pytest
from sqlalchemy import text

from chalker.club.leagues.model import Fixture
from chalker.club.leagues.reports import Typed
from chalker.referee.errors import ChalkerError
from chalker.services import access
from chalker.services.admin import checking, moving
from chalker.services.damage import DamagedError
from chalker.services.leagues import leagues, lineups, loading, reports, teams, views
from chalker.services.players import merging, players, removing
from chalker.services.refusals import WrongKeyError
from chalker.store import results
from tests.leagues import card, make_league

WON = [Typed(score=(21, 9)), Typed(score=(21, 15)), Typed(score=(8, 21))]


class Desk:
    """Ringers have beaten Leaners 2-1, and Hangers have yet to play Sliders."""

    def __init__(self, tx):
        stored = make_league(tx)
        self.tx, self.key, self.id = tx, access.organiser_key(tx), stored.row.id
        self.teams = {team.name: team.id for team in stored.league.teams}
        a, b, c, d = self.teams.values()
        loading.save(
            tx, stored, stored.league.with_fixtures(Fixture(1, a, b, 1), Fixture(2, c, d, 1))
        )
        self.do(reports.report, 1, WON)

    def do(self, service, *args):
        return service(self.tx, self.key, self.id, *args)

    def change(self, team, **details):
        self.do(teams.edit, self.teams[team], details)

    def view(self):
        return views.whole(self.tx, self.id)

    def fixture(self, number):
        return loading.load(self.tx, self.id).league.fixture(number)

    def table(self):
        return [(row["name"], row["points"]) for row in self.view()["tables"][0]["rows"]]

    def roster(self, name):
        (team,) = (one for one in self.view()["teams"] if one["name"] == name)
        return [(one["name"], one["handicap"], one["captain"]) for one in team["roster"]]

    def player(self, name):
        return players.find(self.tx, name).id


@pytest.fixture
def desk(database):
    with database.write() as tx:
        yield Desk(tx)


def test_settings_and_rosters_change_without_changing_the_past(desk):
    played = desk.fixture(1)
    for spoiling in ({"card": card(5)}, {"best_of": True}, {"card": card(rules="washers-box")}):
        with pytest.raises(ChalkerError, match="fixtures have results"):
            desk.do(leagues.edit, {"settings": spoiling})

    desk.do(lineups.name, 2, 0, [[desk.player("Ed"), desk.player("Flo")]] * 3)
    singles = card(fewest=1, most=1, options={"target": 11})
    desk.do(leagues.edit, {"settings": {"card": singles, "points": {"game": 1}}})
    desk.change("Ringers", players=["Ann", {"name": "Ivy", "handicap": 3}], captain="Ivy")

    assert desk.fixture(1) == played
    assert desk.fixture(2).games == ()
    assert desk.table()[:2] == [("Ringers", 4), ("Leaners", 1)]
    assert desk.roster("Ringers") == [("Ann", 0, False), ("Ivy", 3, True)]
    assert {one["name"]: one["wins"] for one in desk.view()["players"]}["Bob"] == 2


def test_an_old_result_can_be_corrected_after_the_target_has_changed(desk):
    desk.do(leagues.edit, {"settings": {"card": card(options={"target": 11})}})
    desk.do(reports.report, 1, [*WON[:2], Typed(winner=0)])
    assert [game.score for game in desk.fixture(1).games] == [(21, 9), (21, 15), None]
    desk.do(leagues.edit, {"settings": {"card": card(options={"target": 15})}})
    desk.do(reports.report, 1, [Typed(score=(21, 17)), WON[1], Typed(winner=0)])
    assert desk.fixture(1).games[0].score == (21, 17)


def test_an_old_score_is_corrected_by_the_rules_of_its_day(desk):
    for target in (25, 31):
        desk.do(leagues.edit, {"settings": {"card": card(options={"target": target})}})
    desk.do(reports.report, 1, [*WON[:2], Typed(score=(21, 8))])
    assert [game.score for game in desk.fixture(1).games] == [(21, 9), (21, 15), (21, 8)]
    desk.do(lineups.name, 1, 0, [[desk.player("Bob"), desk.player("Ann")]] * 3)
    assert desk.fixture(1).games[0].players[0][0] == desk.player("Bob")
    assert "earlier_cards" not in desk.view()["settings"]
    with pytest.raises(ChalkerError, match="game 1"):
        desk.do(reports.report, 2, WON)
    desk.do(reports.report, 2, [Typed(score=(31, 27))] * 3)  # fits no earlier card
    with pytest.raises(ChalkerError, match="game 1"):
        desk.do(reports.report, 2, WON)


def test_a_team_that_cannot_be_is_refused_in_words(desk):
    for details, words in [
        ({"name": " LEANERS"}, "called 'Leaners' already"),
        ({"players": ["Ann", "ann"]}, "listed twice"),
        ({"players": ["Ann", "Cy"]}, "'Cy' is on the rosters of 'Ringers' and 'Leaners'"),
        ({"players": [f"P{n}" for n in range(20)], "captain": "Ann"}, "has 21 players"),
        ({"division": "East"}, "has played"),
    ]:
        with pytest.raises(ChalkerError, match=words):
            desk.change("Ringers", **details)
    with pytest.raises(ChalkerError, match="drop it out instead"):
        desk.do(teams.remove, desk.teams["Ringers"])
    desk.do(teams.remove, desk.teams["Sliders"])
    assert [one["number"] for one in desk.view()["fixtures"]] == [1]


def test_a_new_home_takes_the_fixtures_to_come_and_calendars_hear_of_a_new_name(desk):
    desk.do(leagues.edit, {"venue": {"name": "Legion", "tables": 3}})
    desk.change("Ringers", venue="The Anchor", tables=2)
    desk.change("Hangers", venue="the anchor")
    assert [desk.fixture(n).venue for n in (1, 2)] == [None, "The Anchor"]
    assert [tuple(one.values()) for one in desk.view()["venues"]] == [
        ("Legion", 3),
        ("The Anchor", 2),
    ]

    first, second = (desk.fixture(n).version for n in (1, 2))
    desk.change("Sliders", name="Gliders")
    assert [desk.fixture(n).version for n in (1, 2)] == [first, second + 1]


def test_a_penalty_is_given_and_taken_back(desk):
    desk.do(leagues.penalise, desk.teams["Ringers"], 3, "An unlisted player")
    assert desk.table()[-1] == ("Ringers", -1)
    desk.do(leagues.pardon, desk.view()["penalties"][0]["id"])
    assert desk.table()[0] == ("Ringers", 2)


def test_a_replaced_link_stops_working_and_no_link_is_the_secretarys(desk):
    old = desk.do(teams.captains_key, desk.teams["Hangers"])
    new = desk.do(teams.replace_key, desk.teams["Hangers"])
    with pytest.raises(WrongKeyError):
        reports.report(desk.tx, old, desk.id, 2, WON)
    with pytest.raises(WrongKeyError):
        teams.captains_key(desk.tx, new, desk.id, desk.teams["Sliders"])
    reports.report(desk.tx, new, desk.id, 2, WON)
    assert desk.fixture(2).state == "reported"


def test_the_next_season_starts_from_the_last_which_can_then_be_deleted(desk):
    desk.change("Hangers", division="West")
    desk.do(leagues.edit, {"plan": {"first": "2027-03-04", "firsts": {"West": "2027-03-06"}}})
    stored = loading.load(desk.tx, desk.id)
    gone = stored.league.team(desk.teams["Sliders"])._replace(left="void")
    loading.save(desk.tx, stored, stored.league.with_team(gone))

    id = desk.do(leagues.next_season, "Autumn", "2027-09-02")
    with pytest.raises(ChalkerError, match="has been started, as 'Autumn'"):
        desk.do(leagues.next_season, "Autumn again")
    old = desk.do(teams.captains_key, desk.teams["Ringers"])
    desk.do(leagues.remove)

    following = loading.load(desk.tx, id).league
    assert following.teams == stored.league.teams[:3]
    assert following.plan == replace(
        stored.league.plan, first="2027-09-02", firsts={"West": "2027-09-04"}
    )
    assert not following.fixtures
    assert teams.captains_key(desk.tx, desk.key, id, desk.teams["Ringers"]) != old
    assert [one["name"] for one in leagues.every(desk.tx)] == ["Autumn"]
    assert len(list(results.every(desk.tx))) == 3


def test_rosters_follow_a_merge_and_its_undoing(desk):
    ed, flo, gus = map(desk.player, ("Ed", "Flo", "Gus"))
    with pytest.raises(ChalkerError, match="is in the league 'Thursday league'"):
        removing.remove(desk.tx, desk.key, ed)
    assert merging.merge(desk.tx, desk.key, gus, ed, preview=True)["changes"] == [
        "Thursday league: Ed will be on the rosters of Hangers and Sliders."
    ]
    merging.merge(desk.tx, desk.key, flo, ed)
    assert desk.roster("Hangers") == [("Ed", 0, False)]
    desk.change("Hangers", players=[{"name": "Ed", "handicap": 2}, "Ivy"])
    merging.undo(desk.tx, desk.key, flo)
    assert desk.roster("Hangers") == [("Ed", 2, False), ("Flo", 0, False), ("Ivy", 0, False)]


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "damage",
    [
        "fixtures SET facts = '{'",
        "fixtures SET facts = json_set(facts, '$.games[0].winner', 7)",
        "leagues SET facts = replace(facts, 'knock-off', 'chess')",
    ],
)
def test_a_damaged_league_stops_nothing_else_and_can_be_deleted(database, damage):
    with database.write() as tx:
        desk = Desk(tx)
        tx.execute(text(f"UPDATE {damage}"))
    assert checking.flaw_in(database) == "the league 'Thursday league' in it cannot be read"
    with database.write() as desk.tx:
        desk.tx.execute(text("UPDATE leagues SET stamp = :new"), {"new": desk.id})
        with pytest.raises(DamagedError):
            desk.view()
        assert [one["damaged"] for one in leagues.every(desk.tx)] == [True]
        merging.merge(desk.tx, desk.key, desk.player("Ed"), desk.player("Flo"))
        desk.do(leagues.remove)
        assert leagues.every(desk.tx) == []


def test_a_league_moves_with_the_club_and_its_links_still_work(database, tmp_path):
    with database.write() as tx:
        desk = Desk(tx)
        link, table = desk.do(teams.captains_key, desk.teams["Hangers"]), desk.table()
    moving.save(database, tmp_path / "club.file")
    with database.write() as desk.tx:
        desk.do(leagues.remove)

    loaded = moving.load(database, desk.key, tmp_path / "club.file", preview=False)

    assert loaded["holds"]["leagues"] == 1
    with database.write() as desk.tx:
        assert desk.table() == table
        assert reports.report(desk.tx, link, desk.id, 2, WON)
