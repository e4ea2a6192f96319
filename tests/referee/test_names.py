"""The one rule for names, in Python, in the browser and in the migration that stored it."""

import json
import runpy
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chalker
from chalker.referee.names import name_key
from chalker.store.migrate import MIGRATIONS

PEOPLE = [
    ["Di O'Hara", " di  o’hara", "DI O‘HARA", "Di\xa0O´Hara", "Di O`Hara", "Di Oʼ\u200bHara\u200e"],
    ["Di OHara"],
    ["Mary-Jo", "Mary\u2011Jo", "mary–jo", "Ｍａｒｙ－Ｊｏ", "\ufeffMa\xadry—Jo"],
    ["Mary Jo", "Mary\u3000Jo", "Mary\t\u200b Jo"],
    ['Al "Ace" Ng', "Al “Ace” Ng", "Al „Ace“ Ng"],
    ["Zoë", "ZOE\u0308"],
    ["Zoe"],
    ["Strauß", "STRAUSS", "STRAUẞ"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
    ["İpek Işık", "ipek IŞIK"],
    ["Jo ❤", "Jo ❤\ufe0f"],
    ["Sam 2"],
    ["Sam 3"],
]
NAMES = [name for spellings in PEOPLE for name in spellings]


def test_each_person_has_one_key_of_their_own():
    keys = [set(map(name_key, spellings)) for spellings in PEOPLE]
    assert [len(one) for one in keys] == [1] * len(PEOPLE)
    assert len(set().union(*keys)) == len(PEOPLE)


def test_the_browser_agrees():
    script = Path(chalker.__file__).with_name("web") / "static/lib/names.js"
    code = f"{script.read_text()}\nconsole.log(JSON.stringify({json.dumps(NAMES)}.map(nameKey)))"
    node = ["node", "--input-type=module"]
    printed = subprocess.run(node, input=code.encode(), capture_output=True, check=True).stdout
    assert json.loads(printed) == list(map(name_key, NAMES))


STORED = runpy.run_path(str(MIGRATIONS / "versions/0009_names.py"))["_key"]


@given(st.text() | st.sampled_from(NAMES))
def test_the_stored_keys_are_by_todays_rule(name):
    assert STORED(name) == name_key(name)


def test_a_sheets_labels_go_by_the_same_rule():
    sheet = "rules: washers-stepoff\nplayers: Bob vs Di O’Hara\nfirst: di o'hara\nDi O'Hara: 5\n"
    assert chalker.read_sheet(sheet).play("DI O`HARA: 3").running == (0, 8)


def test_two_players_who_differ_by_an_apostrophe_keep_their_own_throws():
    sheet = "rules: washers-stepoff\nplayers: O'Hara vs O’Hara\nfirst: O’Hara\n"
    game = chalker.read_sheet(f"{sheet}o’hara: 5 0 0  o'hara: 0 0 3\n")
    assert (game.first, game.score) == ("B", (3, 5))
    with pytest.raises(chalker.ChalkerError, match="no player"):
        chalker.read_sheet(f"{sheet}O`Hara: 5\n")
