"""Writing a file's players and results a few at a time, as one import that can be undone."""

from collections.abc import Sequence

from ...referee.words.phrases import counted
from ...store import imports
from ...store.database import Database, Transaction
from ...store.errors import StoreError
from ...store.imports import Import
from ...store.results import Result
from ..pacing import cut_short, in_turns
from ..refusals import ConflictError
from . import results
from .import_names import Names


def save(database: Database, file: str, names: Names, rows: Sequence[Result]) -> Import | None:
    """The `rows` have names for their teams. An import that adds nothing is not listed."""
    saver = _Saver(file, names)
    saved = None
    try:
        for _ in in_turns(database, [*names.known, *names.new], saver.add_players):
            saved = saver.listed
        for _ in in_turns(database, rows, saver.add_results):
            saved = saver.listed
    except StoreError as error:
        if saved is None:
            raise
        so_far = f"{counted(len(saved.players), 'player')} and {counted(saved.added, 'result')}"
        raise cut_short(error, so_far) from error
    return saved


class _Saver:
    def __init__(self, file: str, names: Names) -> None:
        self.listed: Import | None = None
        self._file, self._names = file, names
        self._ids: dict[str, str] = {}

    def add_players(self, tx: Transaction, names: list[str]) -> None:
        found = {name: self._names.id_of(tx, name) for name in names}
        self._ids |= {name: id for name, (id, _) in found.items()}
        self._add(tx, [], [id for id, is_new in found.values() if is_new])

    def add_results(self, tx: Transaction, named: list[Result]) -> None:
        rows = []
        for row in named:
            a, b = ([self._ids[name] for name in team] for team in row.teams)
            rows.append(row._replace(teams=(a, b)))
        self._add(tx, rows, [])

    def _add(self, tx: Transaction, rows: list[Result], players: list[str]) -> None:
        so_far = imports.get(tx, self.listed.id) if self.listed else None
        if self.listed and not (so_far and so_far.status == "imported"):
            raise ConflictError("this import was undone while it was being saved")
        self.listed = results.add_import(tx, self._file, rows, players, so_far)
