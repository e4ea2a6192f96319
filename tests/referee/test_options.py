"""House options as data: reading them, writing them, and those that cannot go together."""

import pytest

import chalker
from chalker.referee.options import house_options, options_of

PIT = "rules: washers-pit\nplayers: Ann vs Bob\n"


@pytest.mark.parametrize(
    ("rules", "typed", "written"),
    [
        ("washers-classic", {"bust": "11 +"}, {"bust": "11+"}),
        ("washers-classic", {"bust": "+11"}, {"bust": "11"}),
        ("washers-classic", {"Bust At": "Throw and stop"}, {"bust-at": "throw-and-stop"}),
        ("washers-classic", {"outright": "Each, 5; each"}, {"outright": "each 5"}),
        ("washers-pit", {"closest": "2 Each"}, {"closest": "2 each"}),
        ("washers-pit", {"closest": None, "names": "off"}, {"closest": "off", "names": "off"}),
        ("washers-box", {"outright": "CUP"}, {"outright": "3"}),
        ("washers-box", {"holes": "2 5"}, {"holes": "2 5"}),
        ("washers-box", {"holes": "1 3 4"}, {"holes": "1 3 4", "names": "off"}),
        ("washers-box", {"names": ["board", "pipe"]}, {"names": "board pipe"}),
        (
            "washers-box",
            {"holes": "3, \u22121", "cancel": "none"},
            {"holes": "3 -1", "cancel": "none"},
        ),
        ("knock-off", {"zones": "1 2 3 4"}, {"zones": "1 2 3 4", "lines": "6 12 18"}),
        ("baseball", {"rounds": "off"}, {"rounds": "off"}),
    ],
)
def test_options_as_typed_and_as_written(rules, typed, written):
    house = chalker.rule_set(rules, typed)
    assert house_options(house) == written
    assert chalker.rule_set(rules, written) == house


@pytest.mark.parametrize(
    ("rules", "options", "key", "words"),
    [
        ("washers-classic", {"win-by": 2}, "win-by", "'bust: none'"),
        ("washers-classic", {"rounds": 9}, "rounds", "'bust: none'"),
        ("washers-stepoff", {"closest": 1}, "closest", "'step-off: no'"),
        ("washers-classic", {"count": "ahead"}, "count", "'bust: none'"),
        ("washers-classic", {"bust": "21+"}, "bust", "20 or less"),
        ("washers-classic", {"bust-at": "throw", "cancel": "net"}, "cancel", "'bust-at: throw'"),
        ("washers-classic", {"holes": "1 -1", "cancel": "none"}, "holes", "'bust: none'"),
        ("washers-classic", {"holes": "1 0"}, "holes", "not 0"),
        ("washers-classic", {"outright": "4"}, "outright", "no hole"),
        ("washers-box", {"outright": "rim"}, "outright", "box or cup"),
        ("washers-box", {"bust-at": "throw"}, "bust-at", "'bust: none'"),
        ("washers-box", {"holes": "1 -1"}, "holes", "'cancel: none'"),
        ("washers-box", {"count": "ahead"}, "count", "'cancel: hole'"),
        ("washers-box", {"names": "box"}, "names", "2 in all"),
        ("washers-box", {"names": "cup Cup"}, "names", "a different word"),
        ("washers-box", {"names": "box miss"}, "names", "means something else"),
        ("washers-box", {"names": "box A5"}, "names", "means something else"),
        ("washers-box", {"names": "box c+p"}, "names", "word for each hole"),
        ("washers-pit", {"closest": "0 each"}, "closest", "1 to 100"),
        ("washers-pit", {"bust": "stay"}, "bust", "'count: ahead'"),
        ("knock-off", {"qualify": 4}, "qualify", "4 zones"),
        ("knock-off", {"lines": "6 12 18"}, "lines", "2 lines"),
        ("knock-off", {"zones": "1 2 3 4", "lines": "6 12"}, "lines", "3 lines"),
        ("knock-off", {"zones": "1 2 3 4", "lines": "6 18 12"}, "lines", "4-line first"),
        ("knock-off", {"zones": "1 2 3 4", "foul-line": 15}, "foul-line", "more than 18"),
    ],
)
def test_a_refusal_names_the_option_and_the_fix(rules, options, key, words):
    with pytest.raises(chalker.SetupError) as refused:
        chalker.rule_set(rules, options)
    assert refused.value.key == key
    assert words in refused.value.message


def test_a_hanger_still_qualifies_when_a_zone_is_added():
    three = chalker.rule_set("crazy-eight", {"qualify": "hanger"})
    four = chalker.new_game(three, options={"zones": "1 2 3 4"})
    assert (three.qualify, options_of(four.rules)["qualify"]) == (4, "hanger")
    assert four.play("BH A4 B1").score == (0, 5)
    assert "A scores nothing without a hanger." in map(str, four.play("A4").calls)


@pytest.mark.parametrize(("sizes", "target"), [((1, 1), 15), ((1, 2), 21), ((4, 3), 21)])
def test_any_partner_brings_the_doubles_target(sizes, target):
    game = chalker.new_game("knock-off", (list("WXYZ"[: sizes[0]]), list("PQRS"[: sizes[1]])))
    assert game.rules.target == target
    assert "target" not in chalker.write_sheet(game)


@pytest.mark.parametrize("team", [[], list("VWXYZ")])
def test_a_side_has_one_to_four(team):
    with pytest.raises(chalker.SetupError, match="1 to 4"):
        chalker.new_game("knock-off", ("Ann", team))


@pytest.mark.parametrize(
    "typed",
    [
        "A: cup 0  B: 0 0  near=A",
        "ann: CUP, miss  bob: -, - ; Near = a  # measured",
        "5 0 0 0\nNEAR=A",
        "A: 0 0+Acup B: 0 0 B: near=A",
    ],
)
def test_a_pit_round_as_people_type_it(typed):
    assert chalker.read_sheet(PIT + typed).score == (6, 0)


@pytest.mark.parametrize(
    "typed", ["near", "near=", "neer=A", "near=AB", "near=Ann", "near A", "near= A: 5"]
)
def test_a_closest_washer_that_cannot_be_read(typed):
    with pytest.raises(chalker.NotationError, match="near=A") as refused:
        chalker.read_sheet(f"{PIT}0 0 0 0 {typed}")
    assert (refused.value.line, refused.value.column) == (3, 9)


def test_the_closest_washer_is_written_without_a_label():
    game = chalker.read_sheet(PIT + "cup 0 0 0 near=A")
    assert chalker.write_sheet(game).endswith("\nA: 5 0  B: 0 0  near=A\n")


def test_a_player_may_have_the_name_of_a_later_option():
    sheet = "rules: washers-classic\nplayers: Rounds vs Bob\nRounds: 5\nRounds: 3 0 Bob: 0 0 0"
    assert chalker.read_sheet(sheet).score == (8, 0)
    game = chalker.new_game("washers-box", ("Rounds", "Bob"), options={"rounds": 3}).play("1")
    assert chalker.read_sheet(chalker.write_sheet(game)) == game
