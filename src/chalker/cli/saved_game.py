"""The sheet that `chalker play` keeps up to date."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from .. import ChalkerError, Game, write_sheet
from ..host.files import data_folder, write_safely
from .files import only_game_in


class SaveError(ChalkerError):
    """The sheet could not be written, so the play was not taken."""


class SavedGame:
    def __init__(self, path: Path, game: Game, on_disk: bytes | None = None) -> None:
        self.path = path
        self.game = game
        self.original: Path | None = None
        self._on_disk = on_disk
        self._typed = bool(on_disk) and on_disk != write_sheet(game).encode()

    @classmethod
    def create(cls, game: Game, path: Path | None) -> "SavedGame":
        if path is None:
            folder = data_folder() / "sheets"
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"{game.details['date'][:10]}-{game.details['id']}.chalk"
        saved = cls(path, game)
        saved.save(game)
        return saved

    @classmethod
    def open(cls, path: Path) -> "SavedGame":
        return cls(path, only_game_in(str(path)), path.read_bytes())

    def save(self, game: Game) -> None:
        """Makes `game` the current one, once it is safely on disk."""
        content = write_sheet(game).encode()
        try:
            found = self.path.read_bytes() if self.path.exists() else None
            if found and found != self._on_disk:
                raise SaveError(
                    f"{self.path} was changed by something else, so this play was not taken; "
                    "quit and open it again"
                )
            if found and self._typed:
                self._keep_original(found)
            write_safely(self.path, content)
        except OSError as error:
            raise SaveError(
                f"cannot save {self.path}: {str(error.strerror).lower()}; nothing was changed"
            ) from None
        self.game, self._on_disk, self._typed = game, content, False

    def _keep_original(self, content: bytes) -> None:
        """A sheet that a person typed has comments and a layout that saving would lose."""
        names = (self.path.with_name(f"{self.path.name}.orig{n or ''}") for n in count())
        self.original = next(name for name in names if not name.exists())
        write_safely(self.original, content)

    def remember(self) -> None:
        """Notes this as the game that `chalker play` goes back to."""
        with suppress(OSError):  # the sheet is what matters, and it can be opened by name
            data_folder().mkdir(parents=True, exist_ok=True)
            write_safely(_bookmark(), os.fsencode(self.path.resolve()))


def _bookmark() -> Path:
    return data_folder() / "last-sheet"


def last_sheet() -> Path | None:
    try:
        path = Path(os.fsdecode(_bookmark().read_bytes()))
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None
