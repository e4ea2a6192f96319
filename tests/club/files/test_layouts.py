"""Games in any layout read back the same, or a question is asked. None is misread."""

from datetime import date

from chalker.club.files.questions import Answers, TableError
from chalker.club.files.results import read_results
from tests.club.files.layouts import as_known, written

TODAY = date(2026, 1, 1)
LAYOUTS = 400


def read(layout, **answers):
    found = read_results(layout.text, "r.csv", Answers(**answers), today=TODAY)
    return list(map(as_known, found.games))


def outcome(layout):
    """The games, with only the questions on dates answered; or None if it asks about columns."""
    answers = {}
    while True:
        try:
            return read(layout, **answers)
        except TableError as error:
            asked = error
        assert asked.reading, layout.text
        if asked.key == "roles":
            return None
        assert asked.key in layout.answers.keys() - answers.keys(), f"{asked}\n{layout.text}"
        answers[asked.key] = layout.answers[asked.key]


def test_known_games_in_random_layouts():
    asked = 0
    for layout in map(written, range(LAYOUTS)):
        told = read(layout, roles=layout.roles, header=layout.header, **layout.answers)
        assert told == layout.games, layout.text
        found = outcome(layout)
        assert found in (None, layout.games), layout.text
        asked += found is None
    assert asked < LAYOUTS * 0.25
