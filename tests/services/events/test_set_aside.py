"""Undoing a merge gives back the places that it took in events."""

import pytest

from chalker.club.events.outcomes import Score
from chalker.services.events import entrants, loading, matches
from chalker.services.players import merging
from tests.services.events.test_one_place import Desk

FOUR = ["Ann", "Hall", "Cy", "Hal"]


@pytest.fixture
def tx(database):
    with database.write() as tx:
        yield tx


def places(desk):
    loading._kept.clear()  # so that it is read back from its row
    event = loading.load(desk.tx, desk.id).event
    return sorted(event.signups), event.entrants, event.set_aside, desk.ready()


def merged(desk):
    id = desk.player("Hall")
    assert desk.merge("Hall", "Hal")
    loading._kept.clear()
    return lambda preview=False: merging.undo(desk.tx, desk.key, id, preview)["changes"]


@pytest.mark.parametrize(
    ("names", "settings", "said"),
    [
        (FOUR, {"format": "double"}, "back in the draw"),
        (FOUR, {"format": "swiss"}, "back in the draw"),
        (FOUR, {"format": "round-robin"}, "back in the draw"),
        (["Hal", "Hall"], {"format": "single"}, "back in the draw"),
        (["Hal & Ann", "Cy & Hall", "Di & Ed"], {"teams": "fixed"}, "back with their partner"),
        ([*FOUR, "Di", "Ed"], {"teams": "blind"}, "back with their partner"),
    ],
)
def test_a_place_in_the_draw_comes_back(tx, names, settings, said):
    desk = Desk(tx, names, **settings)
    before = places(desk)
    undo = merged(desk)
    during = places(desk)
    (change,) = undo(preview=True)
    assert said in change
    assert places(desk) == during != before
    assert undo() == [change]
    assert places(desk) == before


def test_a_substitute_earns_for_the_regular_again(tx):
    desk = Desk(tx, ["Hal", "Hall", "Ann"], format="round-robin")
    entrants.swap(*desk.here, desk.player("Hal"), "Sub", True)
    before = places(desk)
    assert merged(desk)() == ["Friday: Sub earns points for Hal again."]
    assert places(desk) == before


@pytest.mark.parametrize(("played", "said"), [(5, "Later matches have begun"), (9, "is over")])
def test_what_has_been_played_since_stands(tx, played, said):
    desk = Desk(tx, [*FOUR, "Di", "Ed", "Flo", "Gus"], format="single")
    undo = merged(desk)
    for _ in range(played):
        if ready := [m for m in desk.shown()["matches"] if m["status"] == "ready"]:
            matches.enter_result(*desk.here, ready[0]["number"], [Score((21, 3))])
    standing = loading.load(tx, desk.id).event.states
    (change,) = undo()
    assert said in change
    assert loading.load(tx, desk.id).event.states == standing
