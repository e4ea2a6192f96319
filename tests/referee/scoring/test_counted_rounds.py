"""Rounds given as the washers lie, and the closest washer in corrections and unsent plays."""

import pytest

import chalker
from chalker.referee.scoring.changes import apply, misfit_view
from chalker.referee.scoring.corrections import MisfitError
from chalker.referee.scoring.shortcuts import may_be_counted, rest_missed, whole_round
from chalker.referee.scoring.stored import game_from, setup_of
from chalker.referee.scoring.unsent import Fork, Tap, score_unsent, unsent_view
from chalker.referee.scoring.view import plays_view, view


def played(rules, plays="", start=(0, 0), **options):
    options = {key.replace("_", "-"): value for key, value in options.items()}
    game = chalker.new_game(rules, ("Ann", "Bob"), start=start, options=options)
    return game_from(setup_of(game), plays.split())


def ways(game, **change):
    with pytest.raises(MisfitError) as refused:
        apply(game, "correct", change)
    return {way["way"]: way for way in misfit_view(game, refused.value)["ways"]}


def test_a_counted_round_is_told_without_a_last_throw():
    def told(game):
        return [call["kind"] for call in view(game)["washers"]["last_round"]["calls"]]

    box = whole_round(played("washers-box"), [{3: 1, 1: 1}, {1: 2}])
    shut_out = whole_round(played("washers-pit", holes="3 5", closest="off"), [{3: 1}, {5: 1}])
    for game in (box, shut_out):
        assert told(game) == ["round-over", "throws-first"]
        assert may_be_counted(game.history)
    pit = whole_round(played("washers-pit"), [{5: 1}, {}], "B")
    assert told(pit) == ["nearest", "outranked", "round-over", "throws-first"]
    for thrown in ("5 0 0 0 near=A", "x 0 0 0 near=A", "x x x x", "0 0 0 0"):
        assert not may_be_counted(played("washers-pit", thrown).history)


def test_a_round_with_too_many_orders_to_try_is_counted_where_order_cannot_matter():
    game = played("washers-box", holes="1 2 3 4 -5", throws=10, cancel="none")
    each = dict.fromkeys((1, 2, 3, 4, -5), 2)
    assert whole_round(game, [each, {-5: 3}]).score == (10, -15)


def test_the_closest_washer_comes_with_the_counts_or_after_them():
    pit = played("washers-pit")
    assert whole_round(pit, [{5: 1}, {}], "A").score == (6, 0)
    assert whole_round(pit, [{5: 1}, {}]).waits_for_near
    assert whole_round(pit, [{5: 2}, {5: 2}], "-").settled
    with pytest.raises(chalker.ChalkerError, match="every washer is in a hole"):
        whole_round(pit, [{5: 2}, {5: 2}], "A")


def test_orders_are_tried_up_to_the_closest_washer():
    pit = played("washers-pit", order="last-in", turns="alternate")
    assert whole_round(pit, [{5: 1}, {}], "B").score == (5, 0)
    with pytest.raises(chalker.ChalkerError, match="order of these throws matters"):
        whole_round(pit, [{5: 1}, {5: 1}], "B")


def test_a_bust_at_once_makes_the_order_matter():
    game = played("washers-classic", start=(18, 0), bust=15, bust_at="throw")
    with pytest.raises(chalker.ChalkerError, match="order of these throws matters"):
        whole_round(game, [{5: 1, 1: 1}, {}])  # 16 if the 5 is first, and otherwise 15


def test_rest_missed_stops_for_the_closest_washer():
    assert rest_missed(played("washers-pit", "0 0")).waits_for_near
    assert rest_missed(rest_missed(played("washers-pit"))).plays == ("0",) * 4


def test_undo_takes_back_a_round_however_it_was_entered():
    game, note = apply(played("washers-pit", "5 5 5 5 0 5 0 0 near=A"), "undo", {"round": True})
    assert (game.plays, note) == (("5",) * 4, "Took back round 2 (Ann 6, Bob 0).")


def test_a_round_is_counted_again_and_later_rounds_keep_their_points():
    game = played("washers-pit", "0 0+A5 0 0 near=A  5 0 0 0 near=B  0 0 0 0 near=B", skunk="off")
    assert plays_view(game)[0]["counts"] == {"holes": [{"5": 1}, {}], "near": "A"}
    mended = apply(game, "correct", {"number": 1, "holes": [{"5": 2}, {"5": 2}]}).game
    assert [one.points for one in mended.rounds] == [(0, 0), (5, 0), (0, 1)]
    mended = apply(game, "correct", {"number": 1, "holes": [{}, {}], "near": "B"}).game
    assert [one.points for one in mended.rounds] == [(0, 1), (5, 0), (0, 1)]
    with pytest.raises(chalker.ChalkerError, match="play 2 does not open a round"):
        apply(game, "correct", {"number": 2, "holes": [{}, {}], "near": "B"})


def test_a_corrected_closest_washer_changes_who_opens():
    game = played("washers-pit", "0 0 0 0 near=A  5 0 0 0 near=A")
    offered = ways(game, number=5, play="near=B")
    assert (offered["keep-throwers"]["score"], offered["keep-throwers"]["dropped"]) == ((6, 1), [])
    assert offered["keep-order"]["score"] == (0, 6)


def test_a_correction_that_leaves_nothing_lying_drops_only_that_closest_washer():
    kept = ways(played("washers-pit", "5 0 5 5 near=A  0 0 0 0 near=B"), number=2, play="5")
    assert kept["drop"]["score"] == (0, 0)
    assert (kept["keep-throwers"]["score"], kept["keep-throwers"]["dropped"]) == ((0, 1), [5])


@pytest.mark.parametrize(("number", "score"), [(1, (1, 5)), (4, (6, 0))])
def test_a_correction_that_leaves_a_washer_lying_says_that_nobody_is_closest(number, score):
    game = played("washers-pit", "5 5 5 5  0 0 0 0 near=A")
    kept = ways(game, number=number, play="0")["keep-throwers"]
    assert (kept["score"], kept["dropped"]) == (score, [])
    assert kept["words"].endswith("Neither side is given the closest washer in round 1.")


def test_changing_colours_takes_the_closest_washer_along():
    game = played("washers-pit", "0 0 0 0 near=AA", closest="1 each")
    assert apply(game, "setup", {"swap": True}).game.score == (0, 2)


def test_unsent_rounds_are_known_or_placed_with_their_closest_washers():
    game = played("washers-pit", "0 0 0 0 near=B")
    same, other = (Tap("round", {"holes": [{}, {}], "near": near}, True) for near in "BA")
    assert unsent_view(Fork(game, 0), [same])["taps"][0]["entered"]
    assert not unsent_view(Fork(game, 0), [other])["taps"][0]["entered"]
    placed = score_unsent(Fork(game, 0), [other], "before").game
    assert [one.points for one in placed.rounds] == [(1, 0), (0, 1)]
    assert score_unsent(Fork(game, 0), [other], "instead").game.score == (1, 0)


def test_the_view_shows_what_the_rules_add_and_nothing_otherwise():
    plain = view(played("washers-classic", "5"))
    assert {"win_by", "rounds"}.isdisjoint(plain)
    assert {"closest", "any_order", "last_round"}.isdisjoint(plain["washers"])
    assert "4" not in view(played("knock-off"))["table"]["values"]

    pit = view(played("washers-pit", "5 0 0 0"))
    assert (pit["win_by"], pit["washers"]["holes"][0]["name"]) == (2, "cup")
    assert pit["washers"]["closest"] == {"worth": 1, "each": False, "waiting": True}
    assert view(played("baseball"))["rounds"] == 9
    bust = view(played("washers-classic", "5", (18, 0), bust=15, bust_at="throw"))["washers"]
    assert (bust["holes"][2]["washers"], bust["holes"][2]["lifted"]) == ((0, 0), (1, 0))
