"""Opening a club's database, backing it up and restoring it."""

import hashlib
import shutil
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from ...host.files import data_folder, move_safely
from ...host.stamps import HOUR, millis, new_id
from ...store import backups, settings
from ...store.database import Database
from ...store.errors import StoreError
from ...store.locks import alone
from ...store.migrate import known_revisions, migrate, revision_of
from .. import access
from ..events import events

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
        database.epoch = settings.get(tx, "epoch") or ""
        upgrading = settings.get(tx, events.TO_RANK)
    if not database.epoch:
        with database.write() as tx:
            settings.get_or_put(tx, "organiser-key", access.new_key())
            database.epoch = settings.get_or_put(tx, "epoch", new_id(8))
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
    for draft in backup_folder(database).glob(".*.tmp*"):  # left by a backup that was killed
        with suppress(FileNotFoundError):
            if millis() - draft.stat().st_mtime * 1000 > 24 * HOUR:
                draft.unlink()


def restore(database: Database, backup: Path) -> Path | None:
    """Puts a backup in the database's place, and returns where what was there is kept."""
    if not backup.is_file():
        raise StoreError(f"there is no backup at {backup}; look in {backup_folder(database)}")
    with alone(database, "stop the server, and then restore"):
        folder = database.path.parent if database.path else backup_folder(database)
        draft = folder / f".{new_id()}.tmp"
        try:
            _ready_copy(backup, draft)
            return _replace_file(database, draft) if database.path else _refill(database, draft)
        finally:
            draft.unlink(missing_ok=True)


def _ready_copy(backup: Path, draft: Path) -> None:
    backups.create_private(draft)
    shutil.copyfile(backup, draft)
    log = Path(f"{backup}-wal")  # a database copied by hand has its last plays there
    if log.exists():
        shutil.copyfile(log, f"{draft}-wal")
    with closing(Database(draft)) as copy:
        try:
            backups.check_whole(draft)
            if revision_of(copy) is None:
                raise StoreError("it is empty")
            migrate(copy)
        except StoreError as error:
            why = error.message.replace(str(copy), "it")
            raise StoreError(f"cannot restore {backup}: {why}") from None
        with copy.write() as tx:
            settings.put(tx, "epoch", new_id(8))


def _replace_file(database: Database, draft: Path) -> Path | None:
    """The old file is moved aside unread, as it may be damaged or from a newer version."""
    assert database.path
    path, kept = database.path.resolve(), None
    if path.exists():
        backup_folder(database).mkdir(exist_ok=True)
        kept = _free_name(backup_folder(database), "before-restore")
        backups.create_private(kept)
        shutil.copyfile(path, kept)
    if (log := Path(f"{path}-wal")).exists():
        shutil.move(log, f"{kept}-wal") if kept else log.unlink()
    Path(f"{path}-shm").unlink(missing_ok=True)
    move_safely(draft, path)
    return kept


def _refill(database: Database, draft: Path) -> Path | None:
    kept = back_up(database, reason="before-restore") if revision_of(database) else None
    migrate(database)
    with closing(Database(draft)) as copy, copy.read() as source, database.write() as target:
        backups.replace_rows(source, target)
    return kept
