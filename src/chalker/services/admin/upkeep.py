"""Opening a club's database, backing it up and restoring it."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from ...host.files import data_folder, move_safely
from ...host.stamps import HOUR, millis, new_id
from ...store import backups, club_file, settings
from ...store.club_file import NotAClubError
from ...store.database import Database
from ...store.errors import StoreError
from ...store.locks import alone
from ...store.migrate import known_revisions, migrate, revision_of
from .. import access
from ..events import events
from ..refusals import NotFoundError

DAILY_BACKUPS = 14


def find_database(where: str | None, must_exist: bool = False) -> Database:
    database = Database(where or data_folder() / "chalker.db")
    if database.path and database.path.is_dir():
        raise StoreError(f"{database} is a folder; name a file, like {database.path}/chalker.db")
    if must_exist and database.path and not database.path.exists():
        raise StoreError(f"there is no database at {database}; check --db, or run chalker serve")
    return database


def prepare(database: Database) -> Database:
    """Makes a database ready for use, with a backup first if its tables have to change."""
    if database.path and not database.path.exists():
        backups.create_private(database.path)
    revision = revision_of(database)
    if revision != known_revisions()[-1]:
        if revision is not None:
            back_up(database, reason="before-upgrade")
        migrate(database)
    backups.use_write_ahead_log(database)
    with database.read() as tx:  # a full disk should not stop people from watching
        is_new = not settings.get(tx, "epoch")
        upgrading = settings.get(tx, events.TO_RANK)
    if is_new:
        with database.write() as tx:
            settings.get_or_put(tx, "organiser-key", access.new_key())
            settings.get_or_put(tx, "epoch", new_id(8))
    if upgrading:
        with database.write() as tx:
            events.finish_upgrade(tx)
    return database


def backup_folder(database: Database) -> Path:
    if database.path:
        return database.path.with_name(f"{database.path.name}-backups")
    return (
        data_folder()
        / f"postgresql-{hashlib.sha256(str(database).encode()).hexdigest()[:8]}-backups"
    )


def back_up(database: Database, to: Path | None = None, reason: str = "manual") -> Path:
    if revision_of(database) is None:
        raise StoreError(f"{database} is empty, so there is nothing to back up")
    if to is None or to.is_dir():
        to = _free_name(to or backup_folder(database), reason)
    if to.exists():
        raise StoreError(f"{to} is already there; choose another name")
    draft = to.with_name(f".{new_id()}.tmp")
    try:
        backups.copy_to_file(database, draft)
        move_safely(draft, to)
    finally:
        draft.unlink(missing_ok=True)
    return to


def _free_name(folder: Path, reason: str) -> Path:
    stamp = f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
    path = folder / f"{stamp}-{reason}.db"
    return folder / f"{stamp}-{new_id(4)}-{reason}.db" if path.exists() else path


def backup_names(database: Database) -> list[str]:
    """Newest first."""
    return sorted((path.name for path in backup_folder(database).glob("*.db")), reverse=True)


def backup_named(database: Database, name: str) -> Path:
    if name not in backup_names(database):
        raise NotFoundError("there is no such backup; it may have made way for a newer one")
    return backup_folder(database) / name


def last_backup(database: Database) -> str | None:
    return str(max(backup_folder(database).glob("*.db"), default="")) or None


def daily_backup_due(database: Database) -> bool:
    return not any(
        backup_folder(database).glob(f"{datetime.now().astimezone():%Y-%m-%d}-*daily.db")
    )


def back_up_daily(database: Database) -> None:
    back_up(database, reason="daily")
    for old in sorted(backup_folder(database).glob("*-daily.db"))[:-DAILY_BACKUPS]:
        old.unlink(missing_ok=True)  # two servers may share the folder
    for draft in backup_folder(database).glob(".*.tmp*"):  # left by a job that was killed
        with suppress(FileNotFoundError):
            if millis() - draft.stat().st_mtime * 1000 > 24 * HOUR:
                draft.unlink()


def restore(database: Database, backup: Path) -> Path | None:
    """Puts a backup in the database's place, and returns where what was there is kept."""
    if not backup.is_file():
        raise StoreError(f"there is no backup at {backup}; look in {backup_folder(database)}")
    with alone(database, "stop the server, and then restore"):
        folder = database.path.parent if database.path else backup_folder(database)
        try:
            with unpacked(backup, folder) as copy:
                return _replace_file(database, copy) if database.path else _refill(database, copy)
        except NotAClubError as error:
            raise StoreError(f"cannot restore {backup}: {error.message}") from None


@contextmanager
def unpacked(backup: Path, folder: Path) -> Iterator[Database]:
    """The club in a backup, checked and brought up to date, as a draft in the folder."""
    given, draft = (folder / f".{new_id()}.tmp" for _ in range(2))
    try:
        backups.create_private(given)
        backups.create_private(draft)
        shutil.copyfile(backup, given)  # since even reading a database can change its file
        log = Path(f"{backup}-wal")  # a database copied by hand has its last plays there
        if log.exists():
            shutil.copyfile(log, f"{given}-wal")
        with closing(Database(draft)) as copy:
            club_file.unpack(given, copy)
            with copy.write() as tx:
                settings.put(tx, "epoch", new_id(8))
            yield copy
    finally:
        for path in (*folder.glob(f"{given.name}*"), *folder.glob(f"{draft.name}*")):
            path.unlink()


def _replace_file(database: Database, copy: Database) -> Path | None:
    """The old file is moved aside unread, as it may be damaged or from a newer version."""
    assert database.path
    assert copy.path
    copy.close()
    path, kept = database.path.resolve(), None
    if path.exists():
        backup_folder(database).mkdir(exist_ok=True)
        kept = _free_name(backup_folder(database), "before-restore")
        backups.create_private(kept)
        shutil.copyfile(path, kept)
    if (log := Path(f"{path}-wal")).exists():
        shutil.move(log, f"{kept}-wal") if kept else log.unlink()
    Path(f"{path}-shm").unlink(missing_ok=True)
    move_safely(copy.path, path)
    return kept


def _refill(database: Database, copy: Database) -> Path | None:
    kept = back_up(database, reason="before-restore") if revision_of(database) else None
    migrate(database)
    with copy.read() as source, database.write() as target:
        backups.replace_rows(source, target)
    return kept
