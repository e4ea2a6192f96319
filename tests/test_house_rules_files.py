"""Each house-rules file in examples scores a round that was worked out by hand."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import chalker
from chalker.cli.rules import rules
from chalker.cli.score import score

FOLDER = Path(__file__).parents[1] / "examples/house-rules"
# The start, the plays, and then the score, the winner and who throws next.
WORKED = {
    "box-no-cancelling": ("0 0", "cup box 0 0 cup box box x", [4, 5], None, "B"),
    "board-with-a-penalty-hole": ("17 20", "three two -1 board penalty 0", [21, 20], None, "B"),
    "box-rim-wins": ("0 20", "rim 0 0 0 cup cup 0 0", [0, 22], "A", None),
    "pit-closest-washer": ("0 0", "cup 0 cup 0 near=B", [0, 1], None, "B"),
    "bust-to-11-plus": ("19 0", "5 0 0 1 0 0", [14, 1], None, "B"),
    "bust-at-once-leader-first": ("19 0", "5 1 0 0 0 5", [16, 5], None, "A"),
    "bust-ends-the-turn": ("19 0", "5 5 0 0", [15, 5], None, "B"),
    "four-zone-table": ("0 0", "frame: AH A4 B3", [9, 0], None, "A"),
    "tap-and-draw": ("0 0", "frame: A3 A2 B1", [5, 0], None, "B"),
    "rotating-teams": ("14 0", "frame: A3", [17, 0], None, "A"),  # teams play to 21
}


def test_every_file_has_a_worked_round():
    assert {path.stem for path in FOLDER.iterdir()} == WORKED.keys()


@pytest.mark.parametrize("name", WORKED)
def test_the_worked_round(name, tmp_path):
    start, plays, *expected = WORKED[name]
    sheet = tmp_path / "game.chalk"
    sheet.write_text(f"{(FOLDER / f'{name}.chalk').read_text()}start: {start}\n{plays}\n")
    state = json.loads(CliRunner().invoke(score, [str(sheet), "--json"]).output)
    assert [state["score"], state["winner"], state["next"]] == expected
    assert len(state["rounds"]) == 1


@pytest.mark.parametrize("name", WORKED)
def test_its_card_has_its_title(name):
    path = FOLDER / f"{name}.chalk"
    card = CliRunner().invoke(rules, [str(path)]).output
    assert card.splitlines()[0] == chalker.read_sheet(path.read_text()).details["title"]


def test_teams_of_three_and_four_rotate():
    game = chalker.read_sheet((FOLDER / "rotating-teams.chalk").read_text() + "frame: -\n" * 3)
    assert game.throwers == ("Ann", "Gus")
