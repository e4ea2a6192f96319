"""A play that the game has no notation for cannot be read. One that it has can be illegal."""

import pytest

import chalker
from chalker.referee.words.rules_card import rules_card

PENALTY = "rules: washers-box\nholes: 3 -1\ncancel: none\n"


@pytest.mark.parametrize("play", ["-1", "A: -5", "B: -1", "0+A-1", "near=A", "near=-"])
def test_notation_that_a_game_lacks_cannot_be_read(play):
    won = chalker.read_sheet("rules: washers-classic\nstart: 20 0\n1 0 0 0 0 0")
    for game in (chalker.new_game("washers-classic"), won):
        with pytest.raises(chalker.NotationError, match="in this game"):
            game.play(play)
    with pytest.raises(chalker.NotationError, match="in this game"):
        chalker.read_sheet(f"rules: washers-classic\n{play}")


@pytest.mark.parametrize(("header", "play"), [(PENALTY, "-2"), ("rules: washers-pit\n", "near=A")])
def test_notation_that_a_game_has_can_be_illegal(header, play):
    with pytest.raises(chalker.IllegalPlayError):
        chalker.read_sheet(header).play(play)


def test_the_card_promises_no_more_throws_to_a_side_that_a_knock_in_stops():
    rules = chalker.rule_set("washers-stepoff", {"cancel": "none", "bust-at": "throw-and-stop"})
    assert dict(rules_card(rules).sections)["Stepping off"].endswith(
        "Once it does, you bust, and it throws out its hand."
    )
