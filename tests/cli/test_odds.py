"""`chalker odds`, `chalker handicap` and `chalker simulate`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "coach/washers/odds.jsonl"
SHORT = "washers-stepoff", "--set", "target=7"


def printed(done):
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_each_skill_is_a_player_and_rules_with_no_model_are_named(run):
    three = ["--skill-a", "beginner", "--skill-a", "expert", "--skill-a", "strong"]
    done = run("odds", "knock-off", *three, "--skill-b", "regular", "--skill-b", "strong")
    assert "A1 & A2 & A3" in done.stdout
    assert "B1 & B2 " in done.stdout
    refused = run("simulate", "washers-pit", "--aim", "plain")
    assert refused.returncode
    assert "'closest: 1'" in refused.stderr


def test_a_known_answer_from_files_as_windows_saves_them(run, tmp_path):
    case = json.loads(CASES.read_text().splitlines()[3])
    (tmp_path / "game.chalk").write_text(case["sheet"])
    (tmp_path / "a.toml").write_text(case["skill_a"], "utf-8-sig", newline="\r\n")
    (tmp_path / "b.toml").write_text(case["skill_b"], "utf-16")
    found = printed(
        run("odds", "game.chalk", "--skill-a", "a.toml", "--skill-b", "b.toml", "--json")
    )
    for name in ("win", "aims"):
        assert found[name] == pytest.approx(case["expect"][name], abs=1e-5)


def test_the_odds_in_words(run):
    sheet = "rules: washers-stepoff\nplayers: Ann vs Bob\ntarget: 7\nstart: 2 0\nA: 5"
    lines = run("odds", "-", stdin=sheet).stdout.splitlines()
    assert "Bob is to throw, and wins this often by:" in lines
    (best,) = (line for line in lines if line.endswith("best"))
    bob = next(line for line in lines if line.startswith("  Bob"))
    assert best.split() == ["aiming", "at", "the", "5", bob.split()[1], "best"]


def test_a_handicap_gives_the_chance_that_it_promises(run):
    sides = "--skill-a", "Beginner", "--skill-a", "regular", "--skill-b", "strong"
    fair = printed(run("handicap", "knock-off", *sides, "--first", "a", "--json"))
    assert fair["win_without"][0] < 0.2
    assert fair["win"][0] == pytest.approx(0.5, abs=0.05)
    start = "{}-{}".format(*fair["start"])
    assert (
        printed(run("odds", "knock-off", *sides, "--start", start, "--json"))["win"] == fair["win"]
    )


def test_simulate(run):
    found = printed(run("simulate", *SHORT, "--skill-a", "expert", "--games", 200, "--json"))
    assert (found["games"], found["seed"]) == (200, 1)
    assert found["a_wins"]["low"] > 0.6
    for name in ("a_wins", "first_wins", "rounds", "throws", "busts"):
        assert found[name]["low"] < found[name]["value"] < found[name]["high"]


def test_rules_too_large_to_solve_can_be_simulated_with_plain_aims(run):
    done = run("simulate", "washers-classic", "--set", "throws=8", "--aim", "plain", "--games", 20)
    assert "20 games from 0-0" in done.stdout
    assert "Busts a game" in done.stdout


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["odds", "won.chalk", "--json"], 0, '{"win": [1.0, 0.0], "aims": null'),
        (["odds", "washers-classic", "--set", "holes=2 4 6"], 2, "neither side can finish on 21"),
        (["odds", "washers-classic", "--skill-a", "bad.toml"], 2, "bad.toml:2:1: 'aim.1.1' is"),
        (["odds", "washers-classic", "--skill-a", "bed.toml"], 2, "did you mean 'bad.toml'?"),
        (["odds", "won.chalk", "--start", "1-1"], 2, "are for a new game"),
        (["handicap", "knock-off", "--skill-b", "exprt"], 2, "did you mean 'expert'?"),
        (["simulate", "won.chalk", *["--skill-a", "strong"] * 3], 2, "given 3 times"),
        (["odds", "washers-box"], 2, "'names: box cup'"),
    ],
)
def test_what_needs_no_solve_is_answered_without_loading_the_solver(tmp_path, args, status, words):
    (tmp_path / "won.chalk").write_text("rules: washers-stepoff\nstart: 16 0\n5 0 0 0")
    (tmp_path / "bad.toml").write_text("[aim.1]\n1 = 40\n[aim.3]\n[aim.5]\n")
    done = subprocess.run(
        [sys.executable, "-m", "chalker", *args],
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert done.returncode == status
    assert words in (done.stderr if status else done.stdout)
    assert "numba" not in done.stderr
