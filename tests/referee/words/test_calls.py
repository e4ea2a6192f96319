import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chalker
from chalker.referee.scoring.view import view
from chalker.referee.washers import calls
from tests.referee.words.truths import truths
from tests.strategies import games

CLASSIC, STEP_OFF = "washers-classic", "washers-stepoff"


def game(rules, plays="", start="0 0", *header):
    if rules not in (CLASSIC, STEP_OFF) and plays:
        plays = "\n".join(f"frame: {frame}" for frame in plays.split("/"))
    lines = [f"rules: {rules}", "players: Ann vs Bob", f"start: {start}", *header, plays]
    return chalker.read_sheet("\n".join(lines))


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ((STEP_OFF, "5", "16 18"), "Ann is on 21 and steps off. Bob must cancel the 5."),
        ((STEP_OFF, "5 5", "16 18"), "Bob's 5 cancels Ann's. Ann is back on 16."),
        ((STEP_OFF, "3 5 0", "13 0"), "Bob misses. Bob must cancel the 3 or the 5."),
        ((STEP_OFF, "5 5 0 x", "16 0"), "Bob's washer is dead. Ann steps back on with 2 washers."),
        (
            (STEP_OFF, "0 0 0 0+A5", "16 0"),
            "Bob knocks Ann's washer into the 5. Ann is on 21. "
            "Ann is on 21 and steps off. Bob must cancel the 5.",
        ),
        (
            (STEP_OFF, "5 3", "16 18", "tie: play-on"),
            "Bob drops a 3 and is on 21. Bob is on 21 too, but Ann was there first. "
            "Bob must cancel the 5.",
        ),
        (
            (CLASSIC, "5", "18 0"),
            "Ann drops a 5 and is on 23. Ann is 2 over 21, and as it stands busts to 13.",
        ),
        (
            (CLASSIC, "1 0 0 3", "0 0", "cancel: net"),
            "Bob's 3 cancels 1 point of Ann's. Ann is back on 0. Bob is on 2.",
        ),
        (
            (CLASSIC, "5 5 5 0 0 0", "7 0", "floor: 0"),
            "Bob misses. Ann busts: 7 and 15 is over 21. The floor holds the score at 0. "
            "Round 1: Ann 15, Bob 0. It is 0-0. Ann throws first, having had the last washer in.",
        ),
        (
            ("knock-off", "AH B3 A2"),
            "Ann scores 4 for a hanger, ahead of Bob's 3. After frame 1 it is 4-0. "
            "Ann throws first for winning the frame, so Bob has the hammer.",
        ),
        (
            ("knock-off", "A3=B3"),
            "A dead heat for the lead: nobody scores. After frame 1 it is 0-0. "
            "The points were equal, so the hammer passes to Ann.",
        ),
        (
            ("crazy-eight-solo", "AX B@3 B@5,10.5"),
            "Bob's weight at 5 in is out: it is in the gutter. "
            "Ann's turn failed and scores nothing: a hickey. Bob scores 3 for a 3. "
            "After frame 1 it is 0-3. Ann throws first, as the order never changes.",
        ),
    ],
)
def test_calls_in_words(setup, said):
    assert " ".join(map(str, game(*setup).calls)) == said


def test_calls_are_data():
    steps_off, must_cancel = game(STEP_OFF, "5", "16 18").calls
    assert (steps_off.kind, steps_off.side) == ("steps-off", "A")
    assert must_cancel == calls.MustCancel(chalker.Side.B, ("Ann", "Bob"), (5,), net=False)


@pytest.mark.parametrize(
    ("setup", "reason", "said"),
    [
        ((CLASSIC, "5 0 0 0 0 0", "16 0"), "exact", "Ann wins 21-0, with exactly 21."),
        (
            (STEP_OFF, "0 0 0 3", "0 18"),
            "stepped-off",
            "Bob wins 21-0, with Ann out of washers to cancel the 21.",
        ),
        ((STEP_OFF, "5 3", "16 18"), "arrived-first", "Ann wins 21-21, for being on 21 first."),
        ((CLASSIC, "5 5 1 0 0 0", "0 0", "skunk: 11"), "skunk", "Ann wins 11-0, by a skunk."),
        (("knock-off", "A3", "14 9"), "reached", "Ann wins 17-9, having reached 15."),
        (
            (CLASSIC, "3 0 0 5 0 0", "20 20", "bust: none"),
            "higher",
            "Bob wins 25-23, with the higher score, as both reached 21.",
        ),
    ],
)
def test_a_game_says_why_it_ended(setup, reason, said):
    won = game(*setup)
    assert (won.outcome.reason, str(won.calls[-1])) == (reason, said)


@pytest.mark.parametrize(
    ("setup", "hints"),
    [
        ((CLASSIC, "", "16 0"), ("Ann needs a 5.", "Bob needs 21.")),
        ((CLASSIC, "", "10 19"), ("Ann needs 11: two 5s and a 1.", "Bob needs 2: two 1s.")),
        ((CLASSIC, "5 0 0", "18 16"), ("Ann is 2 over.", "Bob needs 5: two 5s.")),
        ((STEP_OFF, "5", "16 18"), ("Ann is on 21.", "Bob needs the 5 to cancel.")),
        (
            (CLASSIC, "5 0 0", "20 20", "bust: none"),
            ("Ann needs to stay ahead.", "Bob needs 6 or more."),
        ),
        (("knock-off", "A1", "14 14", "win-by: 2"), ("Ann needs 1.", "Bob needs 3.")),
    ],
)
def test_hints(setup, hints):
    assert game(*setup).hints == hints


def test_a_pad_is_told_what_each_side_needs_without_the_names():
    played = chalker.new_game(CLASSIC, ("is", "Bob Jr."), start=(18, 16)).play("5")
    assert view(played)["needs"] == ["2 over", "needs 5: two 5s"]


@pytest.mark.parametrize(
    ("setup", "score", "due"),
    [
        ((CLASSIC, "5 0 0 0 0 0", "18 0", "bust: stay"), (18, 0), "A"),
        ((CLASSIC, "5 5 5 0 0 0", "4 0", "bust: overage", "target: 5"), (4, 0), "A"),
        ((CLASSIC, "1 0 0 3 0 0", "20 18", "bust: none"), (21, 21), "B"),
        ((CLASSIC, "5 0 0 3 1 0", "0 0", "cancel: net"), (1, 0), "B"),
        ((STEP_OFF, "A: 5 B: 5 A: 0", "16 0", "turns: alternate"), (16, 0), "B"),
        ((STEP_OFF, "A: 5 B: 0 0", "16 0", "turns: alternate"), (16, 0), "B"),
        ((STEP_OFF, "A: 5 B: 3 0 0", "16 18", "tie: 11"), (11, 11), "A"),
        ((STEP_OFF, "A: 5 B: 3 0 0", "16 18", "tie: play-on"), (21, 21), None),
        ((CLASSIC, "5 0 0 5 5 5", "11 10", "skunk: 11"), (11, 20), "B"),
        ((CLASSIC, "1 0 0 5 5 5", "10 7", "skunk: 11"), (11, -8), None),
        (("knock-off", "A3=A3 B3"), (6, 0), "A"),
        (("knock-off", "AH=BC B3=A3=A3 B2 A2", "0 0", "dead-heat: skip"), (0, 2), "B"),
        (("knock-off", "A3 A2=B2 A1", "0 0", "dead-heat: skip"), (3, 0), "A"),
        (("knock-off", "AC", "0 0", "hanger: 5"), (5, 0), "A"),
        (("knock-off", "A2 A2 B1", "0 0", "qualify: 3"), (0, 0), "B"),
        (("knock-off", "A@4.85 A@10.85", "0 0", "diameter: 2.3"), (3, 0), "A"),
        (("knock-off", "A@7.50 B@7.5,3"), (0, 0), "B"),
        (("knock-off", "A@0,10 A@1.1875"), (7, 0), "A"),
        (("crazy-eight", "A1 B3 AH"), (5, 3), "A"),
    ],
)
def test_house_options(setup, score, due):
    played = game(*setup)
    assert (played.score, played.next) == (score, due)


def test_ends_and_hammer_in_doubles():
    first = chalker.new_game("knock-off", (("Ann", "Cy"), ("Bob", "Di")))
    second = first.play("B2")
    assert (first.end, first.throwers, first.hammer) == (1, ("Ann", "Bob"), "B")
    assert (second.end, second.throwers, second.hammer) == (2, ("Cy", "Di"), "A")
    assert str(second.calls[-1]) == "Bob won the frame, so Di throws first and Cy has the hammer."


@pytest.mark.parametrize(
    ("order", "players", "said"),
    [
        ("last-in", ("Bob", "Ben"), "Ben throws first, as Bob had the last washer in."),
        ("most-points", ("Bob", "Ben"), "Ben throws first, as Bob had more points."),
        ("last-in", ("Bob", "Bob"), "Bob throws first, having had the last washer in."),
    ],
)
def test_the_opening_is_credited_to_the_partner_who_earned_it(order, players, said):
    played = chalker.new_game("washers-stepoff", (("Ann", "Cy"), players), options={"order": order})
    for throw in "000300":
        played = played.play(throw)
    assert (played.calls[-1].kind, str(played.calls[-1])) == ("throws-first", said)


def falsehoods(played):
    said = re.split(r"(?<=\.) ", " ".join(map(str, played.calls)))
    return set(said) - truths(played)


@pytest.mark.parametrize("rules", chalker.RULE_SETS)
@given(data=st.data())
def test_every_call_is_true(rules, data):
    for played in data.draw(games(rules)).history:
        assert not falsehoods(played), chalker.write_sheet(played)


@pytest.mark.parametrize(
    ("setup", "true", "false"),
    [
        ((CLASSIC, "5", "3 0"), "is on 8", "is on 5"),
        ((CLASSIC, "5", "18 0"), "busts to 13", "busts to 2"),
        ((CLASSIC, "0 0 0 1 0 0"), "Ann 0, Bob 1", "Ann 1, Bob 0"),
        ((CLASSIC, "5 0 0 1 0 0"), "the last washer in", "more points"),
        ((STEP_OFF, "5", "16 18"), "cancel the 5", "cancel the 3"),
        ((STEP_OFF, "5 3", "16 18"), "Ann wins", "Bob wins"),
        (("knock-off", "AH B3 A2"), "4 for a hanger", "6 for a hanger and a 2"),
        (("knock-off", "A3=B3"), "passes to Ann", "passes to Bob"),
        (
            ("knock-off", "B2", "0 0"),
            "Bob throws first for winning the frame, so Ann",
            "Ann throws first for winning the frame, so Bob",
        ),
    ],
)
def test_a_false_call_is_caught(setup, true, false, monkeypatch):
    played = game(*setup)
    assert not falsehoods(played)
    (call,) = (call for call in played.calls if true in str(call))
    lie = str(call).replace(true, false)
    monkeypatch.setattr(type(call), "__str__", lambda _: lie)
    (caught,) = falsehoods(played)
    assert false in caught
