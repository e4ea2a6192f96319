"""An import is written in turns, and is still one import."""

import pytest

from chalker.services import access
from chalker.services.players import results, saving, undoing
from chalker.services.players.import_names import Names
from chalker.services.refusals import ConflictError
from chalker.store import imports
from chalker.store import results as stored
from chalker.store.errors import CutShortError, DiskFullError
from chalker.store.results import Result

ROWS = [
    Result(f"past-{n}", "washers", (["Ann"], [f"P{n % 20}"]), (21, n % 20), 0) for n in range(60)
]


def save(database):
    with database.read() as tx:
        names = Names(tx, [name for row in ROWS for team in row.teams for name in team], {})
    return saving.save(database, "spring.csv", names, ROWS)


def test_the_turns_add_up_to_one_import_in_the_files_order(database):
    made = save(database)
    with database.read() as tx:
        assert imports.newest_first(tx) == [made]
        assert [one.id for one in stored.every(tx)] == [row.id for row in ROWS]
    assert (made.added, len(made.players), made.sport) == (60, 21, "washers")


def after_the_first_results(monkeypatch, then):
    add = results.add_import

    def adding(tx, file, rows, players, so_far):
        made = add(tx, file, rows, players, so_far)
        if rows and so_far.added:
            then(tx, made)
        return made

    monkeypatch.setattr(results, "add_import", adding)


def test_a_full_disk_says_how_much_was_saved(database, monkeypatch):
    def fill(*_):
        raise DiskFullError("full")

    after_the_first_results(monkeypatch, fill)
    with pytest.raises(CutShortError, match="full after 21 players and 8 results had been saved"):
        save(database)
    with database.read() as tx:
        assert imports.newest_first(tx)[0].added == len(stored.every(tx)) == 8


def test_an_undo_stops_the_import_that_it_undoes(database, monkeypatch):
    after_the_first_results(
        monkeypatch, lambda tx, made: undoing.begin(tx, access.organiser_key(tx), made.id)
    )
    with pytest.raises(ConflictError, match="undone while"):
        save(database)
    undoing.finish(database)
    with database.read() as tx:
        assert stored.every(tx) == []
