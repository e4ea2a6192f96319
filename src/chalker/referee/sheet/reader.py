"""Reading sheets: where each game starts and ends, and which line is what."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO

from .. import limits
from ..errors import ChalkerError, NotationError, SetupError, nearest, quoted
from ..game import Game
from ..setup import fold
from .header import Entry, Header, header_key, misspelt_key
from .lines import decode_lines, too_large
from .names import unquote
from .plays import Plays

_WORD_AND_COLON = re.compile(r"\s*[^\s:]+\s*:")
_LONGEST_KEY = 12
_NO_GAME = "there is no game here; a sheet starts with a line like 'rules: washers-classic'"

Source = str | os.PathLike[str] | IO[bytes]


def read_sheet(text: str | bytes) -> Game:
    """The one game on a sheet."""
    game, *more = scan_text(text, most=2)
    if isinstance(game, ChalkerError):
        raise game
    if more:
        raise NotationError("this sheet holds more than one game; read it with read_games")
    return game


def read_games(file: Source) -> Iterator[Game]:
    """Each game in a file, given as a path or opened in binary. Raises at the first bad one."""
    for game in scan_games(file):
        if isinstance(game, ChalkerError):
            raise game
        yield game


def scan_games(file: Source, name: str | None = None) -> Iterator[Game | ChalkerError]:
    """Each game in a file, with a bad one's error in its place. `name` goes into the errors."""
    if not isinstance(file, str | os.PathLike):
        yield from _scan(decode_lines(file), name)
        return
    name = name or os.fspath(file)
    with open(file, "rb") as opened:
        if os.fstat(opened.fileno()).st_size > limits.FILE_BYTES:
            yield too_large().at(1, 1, name)
        else:
            yield from _scan(decode_lines(opened), name)


def scan_text(text: str | bytes, most: int | None = None) -> list[Game | ChalkerError]:
    lines = decode_lines(io.BytesIO(text)) if isinstance(text, bytes) else io.StringIO(text, None)
    return list(islice(_scan(lines, None), most))


def _scan(lines: Iterable[str], name: str | None) -> Iterator[Game | ChalkerError]:
    sheet: _Sheet | None = None
    title = None
    number = 0
    opened_on = characters = 0
    try:
        for line in lines:
            characters += len(line)
            if characters > limits.GAME_CHARACTERS or number - opened_on >= limits.GAME_LINES:
                raise NotationError(
                    f"a game takes {limits.GAME_LINES:,} lines and {limits.GAME_CHARACTERS:,} "
                    "characters at most; check that this is a score sheet"
                )
            number += 1
            line = line.lstrip("\ufeff").rstrip()
            if not line or line.lstrip().startswith("#"):
                continue
            word, colon, _ = line.partition(":")
            key = header_key(word) if colon and word not in ("A", "B", "frame") else None
            if sheet is None and title is None and not key and not _WORD_AND_COLON.match(line):
                title = line.strip()
                continue
            if sheet is None or sheet.ends_before(key, word if colon else None):
                if sheet:
                    yield sheet.finish()
                sheet, title = _Sheet(Header(number, title), name), None
                opened_on, characters = number, len(line)
            sheet.read(line, number, key)
    except NotationError as error:  # the file itself is at fault, so nothing after this is read
        yield sheet.error if sheet and sheet.error else error.at(number + 1, 1, name)
        return
    yield sheet.finish() if sheet else NotationError(_NO_GAME).at(1, 1, name)


class _Sheet:
    """One game being read. After an error it only watches for the start of the next game."""

    def __init__(self, header: Header, name: str | None) -> None:
        self.header = header
        self.name = name
        self.plays: Plays | None = None
        self.has_rules = self.has_plays = False
        self.error: ChalkerError | None = None

    def ends_before(self, key: str | None, word: str | None) -> bool:
        if key:
            return self.has_plays or (key == "rules" and self.has_rules)
        return self.has_plays and word is not None and self._misspelt(word) is not None

    def read(self, line: str, number: int, key: str | None) -> None:
        word, colon, text = line.partition(":")
        indent = len(line) - len(line.lstrip())
        try:
            if key:
                self.has_rules |= key == "rules"
                column = len(line) - len(text.lstrip()) + 1
                self.header.add(key, Entry(text, number, indent + 1, column))
            elif not self.has_plays and (fix := self._bad_header(word, colon)):
                raise SetupError(fix).at(number, indent + 1)
            else:
                self.has_plays = True
                if not self.error:
                    self.plays = self.plays or Plays(self.header.start_game())
                    self.plays.read(line)
        except ChalkerError as error:
            if error.line is None:
                error.at(number, error.column or 1)
            if not self.error or error.key == "format":  # a newer format explains all the rest
                self.error = error
            self.error.source = self.name

    def finish(self) -> Game | ChalkerError:
        if self.error:
            return self.error
        try:
            return self.plays.game if self.plays else self.header.start_game()
        except ChalkerError as error:
            error.source = self.name
            return error

    def _labels(self) -> list[str]:
        return self.plays.labels if self.plays else self.header.labels()

    def _misspelt(self, word: str) -> str | None:
        if word in ("A", "B", "frame") or len(word) > _LONGEST_KEY:
            return None
        labels = self._labels()
        return None if fold(unquote(word.strip())) in labels else misspelt_key(word, labels)

    def _bad_header(self, word: str, colon: str) -> str | None:
        """What is wrong with a line above the plays that is neither a header line nor a play."""
        if word in ("A", "B", "frame"):
            return None
        first, *more = word.replace("=", " ").split() or [""]
        if not colon:
            key = header_key(first)
            return f"{key} needs a colon; write it like '{key}: ...'" if key else None
        labels = self._labels()
        if key := self._misspelt(word):
            return f"no header key {quoted(word.strip())}; did you mean '{key}'?"
        if more or any(fold(unquote(first)) == label.partition(":")[0] for label in labels):
            return None
        if nearest(first, labels) or "," in first or ";" in first or first.startswith('"'):
            return None  # the plays have a better message
        return (
            f"no header key or player {quoted(first)}; label throws A: or B:, "
            "and start a key of your own with x-, or a title with 'title:'"
        )
