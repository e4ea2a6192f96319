"""A person has one place in an event, through merges, substitutes and leavers."""

import pytest

from chalker.club.events.model import EventError
from chalker.club.events.outcomes import Score
from chalker.services import access
from chalker.services.events import entrants, events, matches, views
from chalker.services.players import merging, players


class Desk:
    def __init__(self, tx, names, **settings):
        self.tx, self.key = tx, access.organiser_key(tx)
        self.id = events.create(tx, self.key, "Friday", {"seeding": "hand", **settings})["id"]
        self.here = tx, self.key, self.id
        for name in names:
            self.sign_up(name)
        events.make_draw(*self.here, 1, None)
        events.publish(*self.here)

    def sign_up(self, team, checked_in=True):
        given = {"players": team.split(" & "), "checked_in": checked_in}
        return entrants.sign_up(*self.here, [given])[0]

    def shown(self):
        return views.whole(*self.here)

    def ready(self):
        return [m["names"] for m in self.shown()["matches"] if m["status"] == "ready"]

    def play(self, best_first, groups):
        for match in self.shown()["matches"]:
            if match["group"] in groups:
                a, b = map(best_first.index, match["names"])
                score = Score((21, 3) if a < b else (3, 21))
                matches.enter_result(*self.here, match["number"], [score])

    def player(self, name):
        return players.find(self.tx, name).id

    def merge(self, duplicate, kept):
        return merging.merge(self.tx, self.key, self.player(duplicate), self.player(kept))[
            "changes"
        ]


@pytest.fixture
def tx(database):
    with database.write() as tx:
        yield tx


def test_a_merge_leaves_a_pool_winner_alone_whose_other_entry_is_out(tx):
    desk = Desk(tx, ["Ann", "Hal", "Cy", "Di", "Hall", "Flo", "Gus", "Ida"], format="pools")
    desk.play(["Hall", "Ann", "Cy", "Flo", "Di", "Gus", "Ida", "Hal"], ["pool"])
    before = desk.ready()
    assert desk.merge("Hal", "Hall") == []
    assert desk.ready() == before == [["Hall", "Flo"], ["Cy", "Ann"]]


def test_a_merge_keeps_the_unbeaten_entry_and_the_other_cannot_be_brought_back(tx):
    desk = Desk(tx, ["Ann", "Hall", "Cy", "Hal"], format="double")
    for number in (1, 2):
        matches.enter_result(*desk.here, number, [Score((21, 3))])
    assert "Friday: The second entry, Hal, is withdrawn." in desk.merge("Hall", "Hal")
    assert desk.ready() == [["Ann", "Hal"]]
    with pytest.raises(EventError, match="already in the draw"):
        entrants.withdraw(*desk.here, desk.shown()["entrants"][3]["id"], False)


def test_a_team_with_a_merged_player_who_is_playing_cannot_be_checked_in(tx):
    desk = Desk(tx, ["Hal & Ann", "Bob & Cy"], teams="fixed", format="round-robin")
    late = desk.sign_up("Hall & Di", checked_in=False)
    desk.merge("Hall", "Hal")
    with pytest.raises(EventError, match="already in the draw, as 'Hal & Ann'"):
        entrants.check_in(*desk.here, late["id"], True)


def test_a_regular_who_is_here_under_another_name_gets_no_substitutes_points(tx):
    desk = Desk(tx, ["Hal", "Hall", "Ann"], format="round-robin")
    entrants.swap(*desk.here, desk.player("Hal"), "Sub", True)
    assert desk.merge("Hall", "Hal") == ["Friday: Sub will earn their own points."]
    assert [one["players"][0]["for"] for one in desk.shown()["entrants"]] == [None] * 3


def test_a_regular_can_play_once_their_substitute_has_left(tx):
    desk = Desk(tx, ["Hal", "Ann", "Bob", "Cy"], teams="blind")
    entrants.swap(*desk.here, desk.player("Hal"), "Sub", True)
    entrants.swap(*desk.here, desk.player("Sub"), None, False)
    assert entrants.check_in(*desk.here, None, True) == []
    assert "partners the player who was throwing both ends" in desk.sign_up("Hal")["note"]


def test_a_fixed_team_is_made_whole_and_a_walkover_stays_with_who_had_it(tx):
    desk = Desk(tx, ["Hal & Ann", "Bob & Cy", "Di & Ed"], teams="fixed", format="round-robin")
    entrants.swap(*desk.here, desk.player("Ann"), None, False)
    gone = desk.shown()["entrants"][2]["id"]
    entrants.withdraw(*desk.here, gone, True)
    assert desk.sign_up("Ann & Hal")["note"] == "Ann & Hal is a pair again."
    results = {match["result"] for match in desk.shown()["matches"]}
    assert results == {None, "Hal by forfeit", "Bob & Cy by forfeit"}
    entrants.withdraw(*desk.here, gone, False)
    assert sum(names.count("Hal & Ann") for names in desk.ready()) == 2
