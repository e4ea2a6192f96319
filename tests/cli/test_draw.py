import json
from collections import Counter
from itertools import combinations

import pytest
from click.testing import CliRunner

from chalker import ChalkerError
from chalker.cli.draw import draw

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


def printed(roster, flags):
    text = roster if isinstance(roster, str) else "\n".join(roster)
    done = CliRunner().invoke(draw, ["-", *flags.split()], input=text, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def drawn(roster, flags):
    return json.loads(printed(roster, f"{flags} --json"))


def pairs(roster, flags):
    return [(*match["a"], *match["b"]) for match in drawn(roster, flags)["matches"]]


@pytest.mark.parametrize("size", range(2, 10))
def test_a_round_robin_is_every_pair_and_no_bye(size):
    names = NAMES[:size]
    answer = drawn(names, "--format round-robin")
    assert answer.keys() == {"entrants", "matches"}
    assert answer["entrants"] == names
    assert all(match.keys() == {"round", "a", "b"} for match in answer["matches"])
    assert sorted(tuple(sorted(pair)) for pair in pairs(names, "")) == list(combinations(names, 2))
    assert len(set(pairs(names, "--twice"))) == size * (size - 1)


@pytest.mark.parametrize("kind", ["single", "single-elimination", "double", "Double-Elimination"])
def test_a_bracket_lists_the_matches_whose_sides_are_known(kind):
    assert drawn(NAMES[:5], f"--format {kind}")["matches"] == [
        {"round": 1, "a": ["Di"], "b": ["Ed"]},
        {"round": 2, "a": ["Bob"], "b": ["Cy"]},
    ]


def test_swiss_has_only_its_first_round():
    assert pairs(NAMES[:5], "--format swiss --rounds 3") == [("Ann", "Cy"), ("Bob", "Di")]


def test_pools_are_numbered_and_lead_to_playoffs():
    matches = drawn(NAMES, "--format pools --pools 3")["matches"]
    assert Counter(match["pool"] for match in matches) == {1: 3, 2: 3, 3: 3}
    text = printed(NAMES, "--format pools --pools 2 --advance 2 --third-place")
    assert "1st in Pool A  vs  2nd in Pool B" in text
    assert "Third place" in text


def test_switch_doubles_goes_through_every_partner():
    matches = drawn(NAMES, "--format switch --rounds 9")["matches"]
    teams = [tuple(sorted(match[side])) for match in matches for side in "ab"]
    assert sorted(teams) == list(combinations(NAMES, 2))


def test_rounds_cut_a_round_robin_short():
    assert {match["round"] for match in drawn(NAMES, "--rounds 2")["matches"]} == {1, 2}


def test_seeds_come_from_the_seed_column_or_the_ratings_or_the_order():
    rated = "name,rating\nAnn,1000\nBob,1900\nCy,1500\nDi,1700"
    assert pairs(rated, "--format single") == [("Bob", "Ann"), ("Di", "Cy")]
    assert pairs(rated, "--format single --seeding hand") == [("Ann", "Di"), ("Bob", "Cy")]
    seeded = "name,rating,seed\nAnn,1000,\nBob,1900,2\nCy,1500,1\nDi,1700,"
    assert pairs(seeded, "--format single") == [("Cy", "Di"), ("Bob", "Ann")]
    assert set(pairs(rated, "--blind balanced")[0][:2]) in ({"Ann", "Bob"}, {"Cy", "Di"})


def test_a_lot_can_be_repeated_from_what_is_printed():
    first = printed(NAMES, "--blind random")
    seed = first.splitlines()[1].split()[-1]
    assert printed(NAMES, f"--blind random --seed {seed}") == first
    assert "is the odd one out" in first
    assert pairs(NAMES, "--seeding lot --seed 1") != pairs(NAMES, "--seeding lot --seed 2")


def test_a_fixed_team_is_one_entrant():
    assert pairs(["Ann & Cy", "Bob & Di"], "") in (
        [("Ann & Cy", "Bob & Di")],
        [("Bob & Di", "Ann & Cy")],
    )


def test_a_name_cannot_act_on_the_terminal():
    text = printed(["Ann\u202eBob", "Cy", "Di"], "--format pools")
    assert "\u202e" not in text
    assert "Ann\\u202eBob" in text


@pytest.mark.parametrize(
    ("roster", "flags", "words"),
    [
        (["Ann", "Bob", "ann"], "", ":3:1: 'ann' is already in row 1"),
        (["Ann"], "", ":1:1: this draw needs 2 entrants, and there is only 1"),
        (NAMES[:3], "--format switch", "needs 4 entrants, and there are only 3"),
        (["Ann & Cy", "Bob & Di"], "--blind random", "'Ann & Cy' is a team"),
        (NAMES, "--seeding rating", "nobody has a rating"),
        ("", "", ":1:1: "),
    ],
)
def test_a_bad_roster_is_explained(roster, flags, words):
    with pytest.raises(ChalkerError, match=words):
        printed(roster, flags)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--format swis", "did you mean 'swiss'"),
        ("--format single --twice", "--twice does not go with --format single"),
        ("--rounds 0", "--rounds"),
    ],
)
def test_a_bad_flag_is_explained(flags, words):
    done = CliRunner().invoke(draw, ["-", *flags.split()], input="\n".join(NAMES))
    assert (done.exit_code, done.stdout) == (2, "")
    assert words in done.stderr


def test_the_reading_is_printed_apart_from_the_draw_and_roles_change_it():
    roster = "Drużyna;Skład;Uwagi\nAces;Ann, Cy;x\nKings;Bob, Di;y\n;;z"
    with pytest.raises(ChalkerError, match="say which with --roles"):
        printed(roster, "")
    flags = ["-", "--json", "--header", "1", "--roles", "team,members"]
    done = CliRunner().invoke(draw, flags, input=roster, catch_exceptions=False)
    assert json.loads(done.stdout)["entrants"] == ["Aces", "Kings"]
    assert "--header 1 --roles team,members,skip" in done.stderr
    assert "Row 2: Aces, who are 'Ann' and 'Cy'" in done.stderr
    assert "Row 4 is left out: no name" in done.stderr
