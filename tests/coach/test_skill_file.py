import pytest

import chalker
from chalker.coach.skill import FrameSkill
from chalker.coach.skill_file import read_skill, write_skill
from chalker.coach.washers.skill import graded

WASHERS, TABLE, SOLO = (
    chalker.RULE_SETS[name] for name in ("washers-classic", "knock-off", "crazy-eight-solo")
)
AIMS = "[aim.1]\n1 = 0.4\n[aim.3]\n3 = 0.3\n5 = 0.05\n[aim.5]\n5 = 0.22\n"
FRAMES = "[frame.hammer]\n1 = 0.25\n3 = 0.25\n[frame.first]\n2 = 0.25\n"


@pytest.mark.parametrize(
    "text",
    [
        AIMS,
        "\ufeff" + AIMS,
        AIMS.replace(" ", "\xa0"),
        AIMS.replace("\n", "  # a note\r\n"),
        "[aim]\n5 = {5 = 0.22}\n1 = {1 = 0.4, 3 = 0}\n3 = {5 = 0.05, 3 = 0.3}",
    ],
)
def test_a_hole_that_is_left_out_is_never_hit(text):
    assert read_skill(text, WASHERS).chances == ((0.4, 0, 0), (0, 0.3, 0.05), (0, 0, 0.22))


def test_what_is_written_is_read_back():
    rules = chalker.new_game(WASHERS, options={"holes": "5 2 9"}).rules
    assert read_skill(write_skill(graded(2), rules.holes), rules) == graded(2)


def test_the_rest_of_a_frame_is_no_points_and_solo_needs_no_hammer():
    first = 0.75, 0, 0.25
    assert read_skill(FRAMES, TABLE) == FrameSkill((0.5, 0.25, 0, 0.25), first)
    assert read_skill("[frame.first]\n2 = 0.25", SOLO) == FrameSkill(first, first)


@pytest.mark.parametrize(
    ("rules", "text", "line", "words"),
    [
        (WASHERS, AIMS.replace("0.3", "30"), 4, "'aim.3.3' is '30'; give a chance from 0 to 1"),
        (WASHERS, AIMS.replace("0.3", "-0.3"), 4, "'aim.3.3' is '-0.3'"),
        (WASHERS, AIMS.replace("0.3", "nan"), 4, "'aim.3.3' is 'nan'"),
        (WASHERS, AIMS.replace("0.3", "true"), 4, "'aim.3.3' is"),
        (WASHERS, AIMS.replace("0.3", '"0.3"'), 4, "without quotes"),
        (WASHERS, AIMS.replace("0.3", "0,3"), 4, "cannot read '3 = 0,3'"),
        (WASHERS, AIMS.replace("0.3", "0.99"), 3, "'aim.3' add up to 1.04"),
        (WASHERS, AIMS.replace("5 = 0.05", "4 = 0.05"), 5, "'aim.3.4' is no hole; use 1, 3 or 5"),
        (WASHERS, AIMS.replace("5 = 0.05", "3 = 0.05"), 5, "'3 = 0.05' is given twice"),
        (WASHERS, AIMS.replace("aim.5", "aim.3"), 6, "'[aim.3]' is given twice"),
        (WASHERS, AIMS.replace("aim.5", "aim.7"), 6, "there is no 'aim.7'"),
        (WASHERS, AIMS.partition("[aim.5]")[0], 1, "[aim.5] is missing"),
        (WASHERS, "[aim]\n1 = 0.4\n3 = 0.3\n5 = 0.2", 2, "'aim.1' is not a table"),
        (WASHERS, "", 1, "[aim.1] is missing"),
        (WASHERS, FRAMES, 1, "a washers skill has no 'frame'"),
        (TABLE, AIMS, 1, "a shuffleboard skill has no 'aim'"),
        (TABLE, FRAMES.replace("hammer", "hamer"), 1, "did you mean 'hammer'?"),
        (TABLE, FRAMES.replace("2 =", "two ="), 5, "'frame.first.two' is no number of points"),
        (TABLE, FRAMES + "0 = 0.25", 4, "'frame.first' add up to 0.5"),
    ],
)
def test_an_error_names_the_entry_and_its_line(rules, text, line, words):
    with pytest.raises(chalker.NotationError) as caught:
        read_skill(text, rules, "ann.toml")
    assert str(caught.value).startswith(f"ann.toml:{line}:")
    assert words in str(caught.value)
