"""Fixed teams of three and four, and events under the posted rules."""

from contextlib import closing

import pytest
from sqlalchemy import text

from chalker.club.events.model import EventError
from chalker.club.events.outcomes import Score
from chalker.club.files.export import csv_bytes
from chalker.club.files.results import read_results
from chalker.services import access
from chalker.services.admin import boards, upkeep
from chalker.services.events import entrants, events, exports, matches, views
from chalker.services.games import games
from chalker.services.players import mending, merging, players, profiles, rerating
from chalker.services.refusals import RefusedError
from chalker.services.seasons import nights, seasons
from chalker.store import results
from chalker.store.database import Database
from chalker.store.migrate import migrate

ACES, KINGS = ["Ann", "Cy", "Ed"], ["Bob", "Di", "Flo", "Gus"]
RIM = {"rules": "washers-box", "options": {"holes": "1 3 4", "outright": "4"}}


@pytest.fixture
def tx(database):
    with database.write() as tx:
        yield tx


def night(tx, stage, teams=(ACES, KINGS), handicap=0):
    key = access.organiser_key(tx)
    settings = {"format": "round-robin", "teams": "fixed", "seeding": "hand"}
    id = events.create(tx, key, "Friday", settings | {"stages": {"main": stage}})["id"]
    coming = [{"players": team, "checked_in": True, "handicap": handicap} for team in teams]
    entrants.sign_up(tx, key, id, coming)
    events.make_draw(tx, key, id, 1, None)
    events.publish(tx, key, id)
    return key, id


def called(tx, key, id):
    """The game that is waiting on the board."""
    return games.load(tx, views.one_match(tx, key, id, 1)["games"][-1]["game"])[1]


def test_a_team_loses_and_gains_players_between_two_and_four(tx):
    boards.add(tx, access.organiser_key(tx), "Board 1", None)
    key, id = night(tx, {"rules": "knock-off"})
    assert called(tx, key, id).players == (tuple(ACES), tuple(KINGS))
    assert called(tx, key, id).rules.target == 21

    for name in ("Cy", "Ann"):
        entrants.swap(tx, key, id, players.find(tx, name).id, None, False)
    assert called(tx, key, id).players[0] == ("Ed", "Ed")
    (back,) = entrants.sign_up(tx, key, id, [{"players": ["Ed", "Hal", "Ann"]}])
    assert back["note"] == "Ed & Hal & Ann is a team of 3."
    assert called(tx, key, id).players[0] == ("Ed", "Hal", "Ann")

    for team, problem in [
        ([*KINGS, "Ivy"], "two to four"),
        (["Ivy", "Jo", "Ivy"], "two to four different"),
        (["Ed", "Hal", "Ivy"], "'Ed' is already in another team"),
    ]:
        with pytest.raises(EventError, match=problem):
            entrants.sign_up(tx, key, id, [{"players": team}])


def test_an_outright_win_with_fewer_points_is_a_win_everywhere(database):
    with database.write() as tx:
        key, id = night(tx, RIM)
        matches.enter_result(tx, key, id, 1, [Score((3, 9), 0)])
        shown = views.whole(tx, key, id)
    assert shown["matches"][0]["result"] == "Ann & Cy & Ed won 3-9 (outright)"
    top = shown["tables"][0]["rows"][0]
    assert (top["name"], top["wins"], top["difference"]) == ("Ann & Cy & Ed", 1, -6)
    (again,) = read_results(csv_bytes(exports.matches_grid(shown)), "matches.csv").games
    assert (again.sides[again.winner], again.score) == (tuple(ACES), (3, 9))

    rerating.catch_up(database)
    with database.read() as tx:
        ed, gus = (profiles.profile(tx, players.find(tx, name).id) for name in ("Ed", "Gus"))
    assert ed["ratings"]["washers"]["rating"] > 1500 > gus["ratings"]["washers"]["rating"]
    assert [one["name"] for one in ed["ratings"]["washers"]["head_to_head"]] == KINGS
    assert gus["total_results"] == 1


def test_a_game_of_rounds_ignores_the_target(tx):
    key, id = night(tx, {"rules": "washers-box", "options": {"rounds": "5"}}, handicap=30)
    assert views.one_match(tx, key, id, 1)["start"] == (30, 30)
    matches.enter_result(tx, key, id, 1, [Score((31, 33))])
    assert views.whole(tx, key, id)["champion"] == " & ".join(KINGS)


def test_a_merge_that_is_undone_gives_a_team_its_third_player_back(tx):
    key, id = night(tx, {"rules": "washers-box"}, [["Ann", "Cy", "Ed"], ["Bob", "Eddie", "Flo"]])
    ed, eddie = (players.find(tx, name).id for name in ("Ed", "Eddie"))

    def teams():
        return [one["name"] for one in views.whole(tx, key, id)["entrants"]]

    assert "Bob & Flo play on." in merging.merge(tx, key, eddie, ed)["changes"][0]
    assert teams() == ["Ann & Cy & Ed", "Bob & Flo"]
    merging.undo(tx, key, eddie)
    assert teams() == ["Ann & Cy & Ed", "Bob & Eddie & Flo"]


def test_a_seasons_teams_of_three_and_four_come_to_its_night(tx):
    key = access.organiser_key(tx)
    details = {"name": "Spring", "zone": "UTC", "settings": {"teams": "fixed"}}
    details["regulars"] = [{"name": "Aces", "players": ACES}, KINGS]
    season = seasons.create(tx, key, details, "2027-03-04", "19:00", 2)
    nights.stand_in(tx, key, season, 1, players.find(tx, "Gus").id, "Hal")
    signups = views.whole(tx, key, nights.open_night(tx, key, season, 1))["signups"]
    assert [one["name"] for one in signups] == ["Aces", "Bob & Di & Flo & Hal"]


def test_a_result_by_hand_with_a_trailing_winner_has_to_be_meant(tx):
    key = access.organiser_key(tx)
    typed = mending.Typed("washers", [KINGS, ["Ann"]], (3, 9), "A", add_players=True)
    with pytest.raises(RefusedError, match="the winner has the lower score"):
        mending.add(tx, key, typed)
    added = mending.add(tx, key, typed._replace(outright=True))
    mending.correct(tx, key, added["id"], typed._replace(players=[KINGS[1:], ACES]))
    (now,), (was,) = results.every(tx), results.every_original(tx)
    assert [*map(len, now.teams), *map(len, was.teams), now.winner] == [3, 3, 4, 1, 0]


def test_results_from_before_there_were_more_seats_are_kept(db):
    with closing(Database(db)) as database:
        migrate(database, "0010")
        with database.write() as tx:
            for id in "wxyz":
                add = "INSERT INTO players (id, name, folded, key) VALUES (:id, :id, :id, :id)"
                tx.execute(text(add), {"id": id})
            columns = "id, sport, place, a1, a2, b1, b2, score_a, score_b, winner, has_plays"
            values = "'r', 'washers', 1, 'w', 'x', 'y', 'z', 7, 21, 1, false"
            for table in ("results", "originals"):
                tx.execute(text(f"INSERT INTO {table} ({columns}) VALUES ({values})"))
        with upkeep.prepare(database).read() as tx:
            kept = results.Result("r", "washers", (("w", "x"), ("y", "z")), (7, 21), 1, place=1)
            assert results.every(tx) == results.every_original(tx) == [kept]
