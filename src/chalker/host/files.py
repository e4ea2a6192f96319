"""Where Chalker keeps things, and writing files so that a crash leaves the old or the new."""

import os
import shutil
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("CHALKER_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # kept out of the start of `chalker score`

    return user_data_path("chalker", appauthor=False)


def write_safely(path: Path, content: bytes) -> None:
    path = path.resolve()  # through a link, not over it
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        move_safely(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def move_safely(draft: Path, path: Path) -> None:
    draft.replace(path)
    if os.name == "posix":  # the new name is only durable once its folder is
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
