"""Where Chalker keeps things, and writing files so that a crash leaves the old or the new."""

import errno
import os
import shutil
import sys
from pathlib import Path

# How a network share says that it has no F_FULLFSYNC.
_NOT_OFFERED = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOTTY, errno.EINVAL)


def data_folder() -> Path:
    if chosen := os.environ.get("CHALKER_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # kept out of the start of `chalker score`

    return user_data_path("chalker", appauthor=False)


def write_safely(path: Path, content: bytes) -> None:
    path = path.resolve()  # through a link, not over it
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        _sync_file(draft)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def move_safely(draft: Path, path: Path) -> None:
    """The contents reach the disk before the name does."""
    _sync_file(draft)
    draft.replace(path)
    sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A name that is given or taken away lasts only once its folder is on disk."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        _sync(file.fileno())


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        try:
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in _NOT_OFFERED:
                raise
    os.fsync(handle)
