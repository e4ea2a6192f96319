import json
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
GOOD = "rules: knock-off\nframe: A3\n"


@pytest.mark.parametrize(
    ("rules", "final"),
    [
        ("washers-classic", [21, 18]),
        ("washers-stepoff", [21, 20]),
        ("knock-off", [15, 8]),
        ("horse-collar", [51, 29]),
        ("crazy-eight", [16, 18]),
        ("horse-collar-solo", [32, 52]),
        ("crazy-eight-solo", [15, 12]),
    ],
)
def test_examples(run, rules, final):
    state = json.loads(run("score", EXAMPLES / f"{rules}.chalk", "--json").stdout)
    assert (state["score"], state["next"]) == (final, None)


def test_a_bad_game_is_reported_and_the_others_are_scored(run, tmp_path):
    (tmp_path / "night.chalk").write_text(f"{GOOD}rules: knokoff\n{GOOD}")
    done = run("score", "night.chalk", "nihgt.chalk", ".", "-", "--json", stdin="# nothing")
    assert done.returncode == 2
    assert [json.loads(line)["score"] for line in done.stdout.splitlines()] == [[3, 0], [3, 0]]
    assert [line.split(": ")[0] for line in done.stderr.splitlines()] == [
        "night.chalk:3:8",
        "nihgt.chalk:1:1",
        ".:1:1",
        "<stdin>:1:1",
    ]
    assert "did you mean 'night.chalk'?" in done.stderr


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        ("win bye: 2\n" + GOOD, "write 'win-by: 2'"),
        ("skunk 11\nrules: washers-classic", "write 'skunk: 11'"),
        ("rules: washers-classic\nplayers: X-Men vs Bob\nX-Men: 5 0 0", "label them A: or B:"),
    ],
)
def test_a_line_that_was_probably_meant_otherwise_gets_a_warning(run, sheet, warning):
    done = run("score", "-", "--json", stdin=sheet)
    assert done.returncode == 0
    assert warning in done.stderr


def test_explain_as_json(run):
    state = json.loads(run("score", "-", "--json", "--explain", stdin=GOOD).stdout)
    assert state["plays"][0]["calls"][0] == {
        "kind": "counted",
        "side": "A",
        "text": "A scores 3 for a 3.",
    }


@pytest.mark.parametrize("command", [["score", "-"], ["score", "-", "--explain"], ["play"]])
def test_names_print_as_plain_text(run, command):
    sheet = "rules: washers-classic\ntitle: \x1b]0;x\x07\nplayers: \x1b[2J\x9b vs [red]B[/]\u202e\n"
    done = run(*command, stdin=sheet + "5 0 0 0 0 1 0")
    assert r"\x1b[2J\x9b vs [red]B[/]\u202e" in done.stdout
    assert not set(done.stdout) & set("\x1b\x07\x9b\u202e")


def test_a_card_shows_house_rules(run):
    card = " ".join(run("rules", EXAMPLES / "bust-to-15.chalk").stdout.split())
    assert "your score goes to 15. So 5 scored from 18 leaves 15." in card
    card = " ".join(run("rules", EXAMPLES / "cornhole.chalk").stdout.split())
    assert "4 washers a round, one each in turn" in card
    assert "Going over" not in card


@pytest.mark.parametrize(
    ("args", "fix"), [(["rules", "knokoff"], "'knock-off'?"), (["scoer"], "'score'?")]
)
def test_a_misspelling_gets_its_fix(run, args, fix):
    done = run(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"did you mean {fix}" in done.stderr


def test_a_reader_that_stops_early_causes_no_traceback(tmp_path):
    (tmp_path / "many.chalk").write_text(GOOD * 5000)
    line = f"'{sys.executable}' -m chalker score many.chalk --json | head -1"
    done = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (len(done.stdout.splitlines()), done.stderr) == (1, "")


def test_a_sheet_that_is_not_unicode_says_how_it_was_read_and_takes_another_way(run, tmp_path):
    sheet = "rules: knock-off\nplayers: Dvořák vs Bob\n"
    (tmp_path / "czech.chalk").write_bytes(sheet.encode("cp1250"))
    (tmp_path / "wide.chalk").write_bytes(sheet.encode("utf-16"))
    guessed = run("score", "czech.chalk", "wide.chalk")
    assert (guessed.returncode, guessed.stdout.count("Dvoøák vs")) == (0, 1)
    assert guessed.stderr == (
        "czech.chalk: warning: this is not Unicode, so it was read as Windows-1252; "
        "if names look wrong, give its --encoding\n"
    )
    named = run("score", "czech.chalk", "--encoding", "Windows-1250")
    assert (named.stdout.split()[0], named.stderr) == ("Dvořák", "")
