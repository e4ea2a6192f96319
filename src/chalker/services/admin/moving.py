"""The whole club as one file, which is a backup, and loading one while servers run.

A server runs these in its worker.
"""

from pathlib import Path
from typing import TypedDict

from ...store import backups, census, events, leagues, settings
from ...store.census import ClubContents
from ...store.club_file import NotAClubError, cause_of, damaged, keeps_a_log, number_of
from ...store.database import Database, Notice, Transaction
from ...store.errors import StoreError
from .. import access
from . import checking, shelf, upkeep

_THE_SERVERS_OWN = ("organiser-key", "address")


class ClubLoad(TypedDict):
    """`cards_for` is the address on the club's printed cards, if that is not this server's.
    `backup` is where the club that was replaced is kept, and is null in a preview.
    `may_be_behind` is true of a server's own database, whose latest changes are in another file.
    `flaw` names what comes across and cannot be read."""

    holds: ClubContents
    replaces: ClubContents
    cards_for: str | None
    backup: str | None
    may_be_behind: bool
    flaw: str | None


def save(database: Database, path: Path) -> None:
    """`path` is new, or an empty file."""
    try:
        if flaw := upkeep.checked_copy(database, path):
            shelf.note_problem(database, f"the club is damaged, and so is its download: {flaw}")
    except NotAClubError as error:
        raise StoreError(f"the club's copy would not load again: {cause_of(error)}") from None


def load(database: Database, key: str | None, path: Path, *, preview: bool) -> ClubLoad:
    with checking.unpacked(path, shelf.folder_of(database)) as copy:
        flaw = checking.flaw_in(copy)
        if flaw and not number_of(path):  # a sealed file's flaw was in the club that it copies
            raise damaged(flaw)
        with copy.read() as source:
            events.restamp(source)
            leagues.restamp(source)
            with database.read() if preview else database.write() as tx:
                report = _compared(source, tx) if preview else _replace(tx, key, source)
    if not preview:
        shelf.clear_problem(database)
    return report | {"may_be_behind": keeps_a_log(path), "flaw": flaw}


def _compared(source: Transaction, tx: Transaction) -> ClubLoad:
    holds, cards = census.contents(source), settings.get(source, "address")
    moved = holds["boards"] and cards != settings.get(tx, "address")
    return {
        "holds": holds,
        "replaces": census.contents(tx),
        "cards_for": cards if moved else None,
        "backup": None,
        "may_be_behind": False,
        "flaw": None,
    }


def _replace(tx: Transaction, key: str | None, source: Transaction) -> ClubLoad:
    """Writers wait from before the backup, so that it has every play that was acknowledged."""
    backups.hold_still(tx)
    access.need_organiser(tx, key)
    report = _compared(source, tx)
    report["backup"] = str(upkeep.keep(tx.database, "before-load"))
    own = {name: settings.get(tx, name) for name in _THE_SERVERS_OWN}
    backups.replace_rows(source, tx)
    for name, value in own.items():
        settings.put(tx, name, value) if value else settings.remove(tx, name)
    tx.tell(Notice("anything"))
    return report
