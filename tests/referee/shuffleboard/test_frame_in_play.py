import pytest

import chalker
from chalker.referee.notation import read_frame
from chalker.referee.shuffleboard.frame_in_play import (
    InPlay,
    after_throw,
    in_hand,
    room_by_throws_to_come,
    set_out,
    to_come,
    turns_left,
)
from chalker.referee.sides import A, B


def play(name, tables, **options):
    """The sides that threw, and the frame after these tables."""
    rules, frame, sides = chalker.rule_set(name, options), InPlay(A), ""
    for table in tables:
        sides += turns_left(rules, frame)[0].side
        frame = after_throw(rules, frame, read_frame(table).measured)
    assert not turns_left(rules, frame)
    return sides, str(frame.kept)


@pytest.mark.parametrize(
    ("name", "room"),
    [
        ("knock-off", [(1, 2), (1, 1), (0, 1), (0, 0)]),
        ("horse-collar", [(1, 2), (0, 2), (1, 0), (0, 0)]),
        ("horse-collar-solo", [(1, 0), (0, 0)]),
        ("crazy-eight-solo", [(1, 2), (0, 2)]),
    ],
)
def test_only_weights_that_were_thrown_can_be_on_the_table(name, room):
    lot = {"clear": 2} if name == "crazy-eight-solo" else {}
    assert room_by_throws_to_come(chalker.rule_set(name, {"weights": 2} | lot)) == room


def test_the_order_of_throwing():
    assert play("knock-off", ["-"] * 8) == ("ABABABAB", "-")
    assert play("horse-collar", ["-"] * 8) == ("AAAABBBB", "-")


def test_short_weights_are_lifted_at_once():
    rules = chalker.rule_set("knock-off")
    frame = after_throw(rules, InPlay(B), read_frame("A@70.8125,0 B@70.812,5").measured)
    assert [str(weight) for weight in frame.table] == ["B@70.812,5"]
    assert in_hand(rules, frame) == (4, 3)


def test_each_solo_turn_has_an_empty_table():
    assert play("horse-collar-solo", ["A@3,0", "B@2,0"], weights=1) == ("AB", "B@2,0 A@3,0")


@pytest.mark.parametrize(
    ("turn", "kept"),
    [
        (["B@30,0 B@30,3", "B@30,3", "A@9,0"], "BX A@9,0"),
        (["B@30,0 B@30,3", "B@30,3", "A@9,0 B@20,3"], "AX BX"),
        (["B@30,0 B@90,3"], "AX BX"),
    ],
)
def test_the_first_lot_must_stay_on_and_then_go(turn, kept):
    assert play("crazy-eight-solo", [*turn, "-"], weights=2, clear=2) == (
        "A" * len(turn) + "B",
        kept,
    )


@pytest.mark.parametrize("name", [n for n, r in chalker.RULE_SETS.items() if not r.by_throw])
@pytest.mark.parametrize("later", [0, 1, 3])
def test_a_position_set_out_has_that_side_due(name, later):
    rules = chalker.rule_set(name)
    frame = set_out(rules, (), B, later)
    assert (turns_left(rules, frame)[0], len(to_come(rules, frame))) == ((B, 0), later)
