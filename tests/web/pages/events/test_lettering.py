import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalker.web.pages.events.lettering import lines_of, width_of


@pytest.mark.parametrize(
    ("team", "lines"),
    [
        ("Ann & Bob", ["Ann & Bob"]),
        ("Jennifer Wilson & Christopher Brown", ["Jennifer Wilson", "& Christopher Brown"]),
        ("The Upper Montgomery Street Irregulars", ["The Upper Montgomery", "Street Irregulars"]),
        ("Jo & Featherstonehaugh-Cholmondeley", ["Jo", "& Featherstonehaugh-", "Cholmondeley"]),
        ("W" * 100, ["W" * 13] * 3 + ["W" * 12 + "…"]),
    ],
)
def test_a_name_breaks_where_a_reader_would_break_it(team, lines):
    assert lines_of(team.split(" & "), 13) == lines


@given(st.lists(st.text("Wil -&漢é\u0301", min_size=1, max_size=100), min_size=1, max_size=6))
def test_any_name_keeps_to_its_box(players):
    lines = lines_of(players, 7.5)
    assert 1 <= len(lines) <= 4
    assert max(map(width_of, lines)) <= 7.5 + 1e-9
