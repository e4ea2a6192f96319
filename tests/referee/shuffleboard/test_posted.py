"""Four zones, Tap and Draw, and a fixed number of frames."""

import pytest

import chalker
from chalker.referee.notation import read_frame
from chalker.referee.shuffleboard.frame_in_play import InPlay, after_throw
from chalker.referee.sides import A

FOUR = {"zones": "1 2 3 4", "hanger": 5}


def said(game):
    return [str(call) for call in game.calls]


@pytest.mark.parametrize(
    ("inches", "points"),
    [(1, 5), (1.1875, 4), (4.8, 4), (4.8125, 3), (10.8125, 2), (16.8, 2), (16.8125, 1), (71, 0)],
)
def test_a_measured_weight_on_four_zones(inches, points):
    assert chalker.new_game("knock-off", options=FOUR).play(f"A@{inches}").score == (points, 0)


def test_a_hanger_is_ahead_of_the_fourth_zone():
    with pytest.raises(chalker.IllegalPlayError, match="BH cannot lie behind A4"):
        chalker.new_game("knock-off", options=FOUR).play("A4 BH")


def test_qualifying_in_the_fourth_zone():
    game = chalker.new_game("crazy-eight", options=FOUR | {"qualify": 4}).play("A4 B3 A1")
    assert game.score == (5, 0)
    assert "B scores nothing without a weight in the 4 or better." in said(game)


@pytest.mark.parametrize(
    ("players", "frame", "call"),
    [
        (("Ann", "Bob"), "A3", "Bob throws first for losing the frame, so Ann has the hammer."),
        (("Ann", "Bob"), "-", "The points were equal, so the hammer passes to Ann."),
        (
            (("Ann", "Cy"), "Bob"),
            "A3",
            "Ann won the frame, so Bob throws first and Cy has the hammer.",
        ),
    ],
)
def test_the_loser_opens(players, frame, call):
    game = chalker.new_game("tap-and-draw", players).play(frame)
    assert (game.next, said(game)[-1]) == ("B", call)


@pytest.mark.parametrize(
    ("rules", "resting", "stays"),
    [
        ("tap-and-draw", "A@-1 B@5", "A@5"),
        ("tap-and-draw", "A@2 B@5", "A@2 B@5"),
        ("knock-off", "A@-1 B@5", "B@5"),
    ],
)
def test_a_forbidden_knock_off_is_put_back(rules, resting, stays):
    before = InPlay(A, 1, read_frame("A@5").measured)
    after = after_throw(chalker.rule_set(rules), before, read_frame(resting).measured)
    assert (after.thrown, after.table) == (2, read_frame(stays).measured)


def test_a_game_of_so_many_frames_goes_on_until_the_lead_is_enough():
    options = {"rounds": 2, "win-by": 2, "target": 3}
    game = chalker.new_game("knock-off", ("Ann", "Bob"), options=options).play("A3")
    assert "play-on" not in [call.kind for call in game.calls]
    assert game.hints == ("Ann needs to stay 2 ahead.", "Bob needs 5 to lead by 2.")
    game = game.play("B2")
    assert "A win needs a lead of 2, so play goes on." in said(game)
    game = game.play("A1")
    assert game.outcome == ("A", "rounds")
    assert said(game)[-1] == "Ann wins 4-2, with the lead after 3 frames."
