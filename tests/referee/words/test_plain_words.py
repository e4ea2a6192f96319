"""Screens and cards use the form's words, and a sheet's errors say what to type."""

import re

import pytest

import chalker
from chalker.referee.options import OPTIONS
from chalker.referee.words.rules_card import card_of, title_of
from chalker.referee.words.score_card import notation_key, rounds_in_words

FILE_SYNTAX = re.compile(r"\w: |win-by|step-off|foul-line|dead-heat|in-a-row|\b[AB][0-9HCX]\b")


def played(rules, *plays, **setup):
    game = chalker.new_game(rules, ("Ann", "Bob"), **setup)
    for play in plays:
        game = game.play(play)
    return game


@pytest.mark.parametrize(
    ("rules", "options", "on_a_sheet", "on_a_screen"),
    [
        ("washers-stepoff", {"bust": "none"}, "'step-off: no'", "“Step off on target” to No"),
        ("washers-classic", {"bust": "none", "tie": 9}, "'tie: 9'", "change “Both on target”"),
        ("washers-classic", {"floor": 21}, "'floor: 21'", "after a bust” cannot be 21"),
        ("knock-off", {"turns": "solo"}, "'count: all'", "that count” to “Every weight”"),
        ("knock-off", {"clear": 2}, "'clear: off'", "“Weights to clear” to Off"),
        ("knock-off", {"lines": "12 6"}, "'6 12'", "3-line first"),
        ("knock-off", {"foul-line": 10}, "'foul-line: 10'", "foul line at 10 inches"),
        ("knock-off", {"length": 60}, "'length: 60'", "60 inches long"),
        ("knock-off", {"diameter": 7}, "'diameter: 7'", "7 inches across"),
        ("washers-classic", {"bust": ""}, "subtract, overage", "be empty; use a whole number"),
    ],
)
def test_options_that_cannot_be(rules, options, on_a_sheet, on_a_screen):
    with pytest.raises(chalker.SetupError) as refused:
        chalker.rule_set(rules, options)
    assert on_a_sheet in str(refused.value)
    assert on_a_screen in refused.value.plain
    assert not FILE_SYNTAX.search(refused.value.plain)


@pytest.mark.parametrize("rules", ["washers-classic", "knock-off"])
def test_a_bad_value_is_named_by_its_label(rules):
    for key, option in OPTIONS[chalker.RULE_SETS[rules].sport].items():
        with pytest.raises(chalker.SetupError, match=f"^{key} cannot be") as refused:
            chalker.rule_set(rules, {key: "9999"})
        assert refused.value.plain.startswith(f"“{option.label}” cannot be '9999'; use ")


@pytest.mark.parametrize(
    ("rules", "play"),
    [
        ("washers-classic", "0+A5"),
        ("washers-classic", "B: 5"),
        ("knock-off", "A1 B3"),
        ("knock-off", "A3=B2"),
        ("knock-off", "AX"),
        ("horse-collar-solo", "AX A3"),
    ],
)
def test_an_illegal_play_is_told_without_notation(rules, play):
    with pytest.raises(chalker.IllegalPlayError) as refused:
        played(rules, play)
    notation = re.compile(r"\b[AB][0-9X:]")
    assert notation.search(refused.value.message)
    assert not notation.search(refused.value.plain)


def test_a_card_has_the_saved_name_and_the_forms_labels():
    options = {"bust": 15, "turns": "alternate", "step-off": False}
    game = played("washers-stepoff", options=options, details={"x-rules-name": "Friday rules"})
    card = card_of(chalker.read_sheet(chalker.write_sheet(game)))
    assert card.title == title_of(game) == "Friday rules"
    assert dict(card.sections)["House rules"] == (
        "Step-off washers, changed as follows. "
        "Turns: One each in turn. Bust: Go to 15. Step off on target: No."
    )


def test_frames_in_words():
    game = played("knock-off", "AC BH A3=B3", "-", "B@3 A@20 A@200")
    assert list(rounds_in_words(game)) == [
        [("A", "corner hanger"), ("B", "hanger"), ("A", "3 (level)"), ("B", "3 (level)")],
        [(None, "Nothing scored")],
        [("B", "3"), ("A", "1")],
    ]
    failed = played("crazy-eight-solo", "AX B2")
    assert list(rounds_in_words(failed)) == [[("A", "failed turn"), ("B", "2")]]


def test_the_key_explains_only_the_signs_in_use():
    assert notation_key(played("knock-off", "A3 B2")) == []
    assert notation_key(played("knock-off", "AH", "BH", "-")) == [
        "H is a hanger",
        "- is an empty table",
    ]
    assert notation_key(played("washers-classic", "0", "x", "3+A5")) == [
        "0 is a miss",
        "x is off the board or a foul",
        "A5 in 3+A5 is a washer of A's knocked into the 5",
    ]


def test_someone_who_throws_both_ends_is_named_once():
    game = chalker.new_game("knock-off", (("Hal", "Hal"), ("Bob", "Di")), start=(20, 0)).play("A1")
    assert game.teams == ("Hal", "Bob & Di")
    assert str(game.calls[-1]).startswith("Hal wins 21-0")
    assert chalker.read_sheet(chalker.write_sheet(game)) == game
