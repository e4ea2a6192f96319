"""Putting a backup in the database's place, and noticing when that is called for."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from ...host.files import make_folder
from ...store import backups, own_file
from ...store.club_file import NotAClubError
from ...store.database import Database
from ...store.errors import StoreError
from ...store.locks import alone
from ...store.migrate import revision_of, upgrade
from . import checking, shelf, upkeep


class Restored(NamedTuple):
    """`kept` is what was there before. `flaw` is a row that came across and cannot be read."""

    kept: Path | None
    flaw: str | None


def restore(database: Database, backup: Path) -> Restored:
    """All at once, or not at all."""
    if not backup.is_file():
        raise StoreError(f"there is no backup at {backup}; look in {shelf.folder_of(database)}")
    with alone(database, "stop the server, and then restore"):
        folder = database.path.resolve().parent if database.path else shelf.folder_of(database)
        try:
            with checking.unpacked(backup, folder) as copy:
                flaw, kept = checking.flaw_in(copy), _keep(database)
                _replace(database, copy)
        except NotAClubError as error:
            raise StoreError(f"cannot restore {backup}: {error.message}") from None
    shelf.clear_problem(database)
    return Restored(kept, flaw)


def _keep(database: Database) -> Path | None:
    if database.path and (own_file.fault(database.path, "indexes") or not _is_ours(database)):
        return _set_aside(database, "before-restore")
    return upkeep.keep(database, "before-restore") if revision_of(database) else None


def _is_ours(database: Database) -> bool:
    try:
        return bool(revision_of(database))
    except StoreError:  # a newer version's, or another program's
        return False


def _set_aside(database: Database, reason: str) -> Path | None:
    assert database.path
    files = (database.path, own_file.log_of(database.path))
    if not any(file.exists() and file.stat().st_size for file in files):
        return None
    make_folder(folder := shelf.folder_of(database) / shelf.SET_ASIDE)
    kept = shelf.free_name(folder, reason)
    with shelf.scratch_in(folder.parent) as scratch:
        own_file.copy_unread(database.path, kept, scratch)
    return kept if kept.exists() else own_file.log_of(kept)


def _replace(database: Database, copy: Database) -> None:
    if database.path and copy.path:
        copy.close()
        own_file.replace(database, copy.path)
        return
    with copy.read() as source, database.write() as target:
        upgrade(target)
        backups.hold_still(target)
        backups.replace_rows(source, target)


def fault(database: Database, depth: Literal["header", "pages"]) -> str | None:
    """What the database is if it cannot be used: missing, empty or damaged."""
    if database.path:
        return own_file.fault(database.path, depth)
    return None if revision_of(database) else "empty"


def newest_good(database: Database) -> tuple[Path | None, str | None]:
    """With its flaw, if any: one bad row is a smaller loss than every night since it went bad.
    Each is checked afresh, as whatever befell the database may have befallen them."""
    for backup in shelf.newest_first(database):
        with suppress(NotAClubError):
            return backup, checking.check(backup, backup.parent)
    return None, None


def note_damage(database: Database) -> None:
    """Damage that leaves the club usable does not stop the night. The organiser is told."""
    if database.path and (found := own_file.fault(database.path, "indexes")):
        shelf.note_problem(database, f"the club's database is {found}")


def start_afresh(database: Database) -> Path | None:
    """Makes way for a new club, and returns where the damaged file is kept."""
    shelf.keep_the_old_clubs(database)
    if not database.path:
        return None
    with alone(database, "use that server, or stop it first"):
        kept = _set_aside(database, "damaged")
        with shelf.scratch_in(database.path.resolve().parent) as scratch:
            backups.create_private(scratch / "new.db")
            own_file.replace(database, scratch / "new.db")
    return kept
