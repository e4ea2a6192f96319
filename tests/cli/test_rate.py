import json
from pathlib import Path

import pytest

RESULTS = Path(__file__).parents[2] / "examples/results.csv"


def test_each_forecast_comes_from_the_rows_above_it(run):
    whole = json.loads(run("rate", RESULTS, "--json").stdout)
    top = "".join(RESULTS.read_text("utf-8").splitlines(keepends=True)[:4])
    part = json.loads(run("rate", "-", "--json", stdin=top).stdout)
    assert len(whole["forecasts"]) == 7
    assert whole["forecasts"][:3] == part["forecasts"]
    assert whole["forecasts"][0] == pytest.approx(0.5)
    assert whole["forecasts"][2] > 0.5
    assert whole["players"][-1]["name"] in ("Bob Stone", "Cy Núñez")


def test_the_table_keeps_names_from_acting_on_the_terminal(run):
    done = run("rate", "-", stdin="Ann\x1b[2J 21-7 Bob\nAnn v Bob")
    assert "Ann\\x1b[2J" in done.stdout
    assert done.stdout.endswith("1 game rated.\nSkipped row 2: not played.\n")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (["rate"], "Dvořák 21-7 Bob"),
        (["draw"], "Dvořák\nBob"),
        (["import", "--db=club.db"], "rules: knock-off\nplayers: Dvořák vs Bob\n"),
    ],
)
def test_a_command_says_which_encoding_it_guessed_and_takes_another(run, tmp_path, command, text):
    (tmp_path / "file").write_text(text, "cp1250")
    assert "read as Windows-1252" in run(*command, "file").stderr
    told = run(*command, "file", "--encoding", "windows-1250")
    assert told.returncode == 0
    assert "Windows-1252" not in told.stderr
    assert "Dvořák" in (run("export", command[1]) if command[1:] else told).stdout


def test_an_ambiguous_date_names_the_flag_that_settles_it(run):
    table = "date,home,away,score\n01/02/2024,Ann,Bob,21-7"
    asked = run("rate", "-", stdin=table)
    assert (asked.returncode, asked.stdout) == (2, "")
    assert asked.stderr == (
        "<stdin>:2:1: the date '01/02/2024' could be 1 February 2024 or 2 January 2024; "
        "say which with --dates day-first or --dates month-first\n"
    )
    assert "2024-01-02" in run("rate", "-", "--dates", "month-first", stdin=table).stdout


@pytest.mark.parametrize(
    ("name", "stdin", "message"),
    [
        ("gone.csv", "", "gone.csv:1:1: cannot read it: no such file"),
        ("-", "Ann 21-7 Bob\nAnn 9-9 Bob", "<stdin>:2:1: a tie cannot be rated"),
    ],
)
def test_bad_input(run, name, stdin, message):
    done = run("rate", name, "--json", stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(message)


def test_it_says_how_it_read_the_file_apart_from_its_result(run):
    table = "Date,Visitor,Score,Home,Score,Notes\n2025-03-04,Mara,21,Otis,8,windy"
    done = run("rate", "-", "--json", stdin=table)
    assert [player["name"] for player in json.loads(done.stdout)["players"]] == ["Mara", "Otis"]
    assert done.stderr.splitlines() == [
        "Read with --header 1 --roles date,player-b,score-b,player-a,score-a,skip",
        "  Columns: 'Date' as date, 'Visitor' as player-b, 'Score' as score-b, "
        "'Home' as player-a, 'Score' as score-a",
        "  Not read: 'Notes'",
        "  Row 2: Mara beat Otis 21-8 on 4 March 2025",
    ]


def test_a_question_about_columns_names_the_roles_that_answer_it(run):
    table = "Koti,Vieras,Hävisi,Pvm\nMara,Otis,Mara,16.8.\nPia,Mara,Mara,"
    asked = run("rate", "-", stdin=table)
    assert asked.returncode == 2
    assert "--roles player-a,player-b,loser,date (It is the loser)" in asked.stderr
    flags = ("--roles", "player-a,player-b,loser,date", "--header", "1", "--year", "2024")
    first = run("rate", "-", *flags, stdin=table).stdout.splitlines()[1].split()
    assert (first[1], first[-1]) == ("Otis", "2024-08-16")
    assert "did you mean 'winner'" in run("rate", "-", "--roles", "wnner", stdin=table).stderr
