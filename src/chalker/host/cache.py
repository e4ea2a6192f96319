"""Things that are slow to work out, kept on disk. Losing or damaging one only costs the time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from .files import write_safely

_MOST_BYTES = 200_000_000
_WAIT_SECONDS = 120


def cache_folder() -> Path:
    if chosen := os.environ.get("CHALKER_CACHE"):
        return Path(chosen).expanduser()
    return user_cache_path("chalker", appauthor=False)


def cached(key: bytes, make: Callable[[], bytes]) -> bytes:
    """`key` must hold everything that the content depends on, the code included."""
    path = cache_folder() / f"{hashlib.sha256(key).hexdigest()[:32]}.kept"
    if (content := _read(path, key)) is not None:
        return content
    with ExitStack() as locked:
        with suppress(OSError):  # also a timeout: then both make it, and no harm is done
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = path.with_suffix(".lock")
            locked.callback(_remove, lock)  # or each thing that could not be made would leave one
            locked.enter_context(FileLock(lock, _WAIT_SECONDS))
        if (content := _read(path, key)) is None:
            content = make()
            with suppress(OSError):
                write_safely(path, _seal(key, content) + content)
                _trim(path.parent)
    return content


def _seal(key: bytes, content: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(key).digest() + content).digest()


def _read(path: Path, key: bytes) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    seal, content = stored[:32], stored[32:]
    if seal != _seal(key, content):
        return None
    with suppress(OSError):
        path.touch()
    return content


def _trim(folder: Path) -> None:
    """Those unused for longest go first."""
    size = 0
    for path in sorted(folder.glob("*.kept"), key=lambda path: -path.stat().st_mtime):
        size += path.stat().st_size
        if size > _MOST_BYTES:
            _remove(path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
