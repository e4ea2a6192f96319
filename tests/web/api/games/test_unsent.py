"""Placing a phone's unsent changes in a game that has gone on, over HTTP."""

import pytest

from tests.servers import ok


def taps(*plays):
    """A play in brackets is not wanted."""
    return [{"kind": "play", "play": play.strip("()"), "wanted": "(" not in play} for play in plays]


def preview(api, game, since, made):
    body = {"since": since, "taps": made}
    return api.call("POST", f"/api/games/{game['id']}/unsent/preview", body, game["key"])


@pytest.mark.parametrize(
    ("meanwhile", "made", "place", "plays"),
    [
        ("300", taps("5", "3"), "before", "153300"),
        ("300", taps("5", "3"), "after", "130053"),
        ("00300", taps("5", "3"), "instead", "153300"),
        ("5000", taps("(5)", "3"), "before", "153000"),
        ("3", taps("5", "(3)", "1"), "before", "1531"),
        ("3", [{"kind": "rest-missed"}], "before", "1003"),
        ("3", [{"kind": "undo"}, *taps("5")], "before", "53"),
    ],
)
def test_the_preview_is_what_sending_gives(api, meanwhile, made, place, plays):
    game = api.new_game()
    api.play(game, "1", *meanwhile)
    choices = ok(preview(api, game, 1, made))["choices"]
    sent = {"id": "once", "version": 1 + len(meanwhile), "since": 1, "taps": made, "place": place}
    for _ in range(2):
        answer = ok(api.change(game, "unsent", **sent))
        assert api.plays(game) == list(plays)
    assert answer["view"] == next(one["view"] for one in choices if one["place"] == place)


def test_what_was_entered_on_both_phones_is_not_owed(api):
    game = api.new_game()
    api.play(game, *"500030", "1")
    made = [{"kind": "round", "holes": [{"5": 1}, {"3": 1}]}, *taps("1", "5")]
    assert ok(preview(api, game, 0, made))["taps"] == [
        {"words": "round 1 (Ann 5, Bob 3)", "entered": True, "owed": False},
        {"words": "Ann's 1", "entered": True, "owed": False},
        {"words": "Ann's 5", "entered": False, "owed": True},
    ]
    assert not any(tap["owed"] for tap in ok(preview(api, game, 0, taps("3", "1")))["taps"])


def test_the_place_follows_corrections_and_a_change_of_colours(api):
    game = api.new_game("knock-off")
    api.play(game, "A1", "A2")
    ok(api.change(game, "correct", number=1))
    api.play(game, "B1")
    ok(api.change(game, "setup", swap=True))
    ok(api.change(game, "unsent", since=2, taps=taps("A3"), place="before"))
    assert api.plays(game) == ["B2", "B3", "A1"]


def test_plays_that_a_late_win_leaves_over_are_named_first(api):
    game = api.new_game("knock-off", start=[14, 0])
    api.play(game, "B2")
    before, after, _ = ok(preview(api, game, 0, taps("A1")))["choices"]
    assert (before["dropped"], before["view"]["score"]) == (["frame 1 (Bob 2)"], [15, 0])
    assert (after["dropped"], after["view"]["score"]) == ([], [15, 2])


def test_a_tap_that_does_not_fit_changes_nothing(api):
    game, made = api.new_game(), taps("5", "0+B3", "1")
    choice = ok(preview(api, game, 0, made))["choices"][0]
    assert (choice["misfit"]["tap"], choice["reached"]["plays"]) == (1, 1)
    assert api.change(game, "unsent", since=0, taps=made, place="before").status_code == 422
    assert api.plays(game) == []


@pytest.mark.parametrize("made", [[], [{"kind": "play"}], [{"kind": "correct", "number": 1}]])
def test_only_a_pads_taps_are_taken(api, made):
    game = api.new_game()
    assert preview(api, game, 0, made).status_code == 422
    assert preview(api, game | {"key": None}, 0, taps("5")).status_code == 401


UNDO = {"kind": "undo"}


@pytest.mark.parametrize(
    ("elsewhere", "made", "entered", "owed", "mended"),
    [
        ([("setup", {"players": ["Cy", "Di"]})], [UNDO, *taps("B3")], 0, [True, True], False),
        ([("undo", {}), ("plays", {"play": "B3"})], [UNDO, *taps("B3")], 2, [False, False], False),
        ([("undo", {})], [UNDO, *taps("B3")], 1, [False, True], False),
        ([("correct", {"number": 2, "play": "B3"})], [UNDO, *taps("B3")], 0, [False, False], True),
        ([("undo", {}), ("plays", {"play": "A3"})], taps("A3"), 0, [False], True),
        ([("plays", {"play": "A3"})], [*taps("A3"), UNDO, *taps("B2")], 1, [False] * 3, False),
    ],
)
def test_a_play_that_was_mended_on_either_phone_is_never_owed_twice(
    api, elsewhere, made, entered, owed, mended
):
    game = api.new_game("knock-off")
    api.play(game, "A1", "B1")
    for route, body in elsewhere:
        ok(api.change(game, route, **body))
    seen = ok(preview(api, game, 2, made))
    assert sum(tap["entered"] for tap in seen["taps"]) == entered
    assert ([tap["owed"] for tap in seen["taps"]], seen["mended"]) == (owed, mended)
    if any(owed):
        wanted = [tap | {"wanted": still} for tap, still in zip(made, owed, strict=True)]
        ok(api.change(game, "unsent", since=2, taps=wanted, place="before"))
        assert api.plays(game) == ["A1", "B3"]
