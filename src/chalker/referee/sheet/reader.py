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
from ..names import name_key
from .header import LATER_KEYS, Entry, Header, header_key, misspelt_key
from .lines import Decoder, too_large
from .names import unquote
from .plays import Frames, Throws, plays_of

_WORD_AND_COLON = re.compile(r"\s*[^\s:]+\s*:")
_ONE_WORD = re.compile(r"[\w-]+")
_USUAL_LABELS = ("A", "B", "frame")
_USUAL_PLAYS = tuple(f"{label}:" for label in _USUAL_LABELS)
_LONGEST_KEY = 12
_NO_GAME = "there is no game here; a sheet starts with a line like 'rules: washers-classic'"

Source = str | os.PathLike[str] | IO[bytes] | io.TextIOBase


def read_sheet(text: str | bytes) -> Game:
    """The one game on a sheet. Bytes may be UTF-8, UTF-16 or Windows-1252.

    >>> read_sheet("rules: knock-off\\nplayers: Ann vs Bob\\nframe: A3 A2 B1")
    <Game knock-off: 'Ann' 5, 'Bob' 0>
    """
    if not isinstance(text, str | bytes):
        raise TypeError("read_sheet takes a sheet's text; for a path or a file, use read_games")
    game, *more = scan_text(text, most=2)
    if isinstance(game, ChalkerError):
        raise game
    if more:
        raise NotationError("this sheet holds more than one game; read it with read_games")
    return game


def read_games(file: Source) -> Iterator[Game]:
    """Each game in a file, given as a path or already open. Raises at the first bad one.

    >>> [game.score for game in read_games("examples/crazy-eight.chalk")]
    [(16, 18)]
    """
    for game in scan_games(file):
        if isinstance(game, ChalkerError):
            raise game
        yield game


def scan_games(file: Source, name: str | None = None) -> Iterator[Game | ChalkerError]:
    """Each game in a file, with a bad one's error in its place. `name` goes into the errors.

    >>> import io
    >>> print(*scan_games(io.StringIO("rules: knokoff\\nrules: knock-off"), "typed"), sep="\\n")
    typed:1:8: no rule set 'knokoff'; did you mean 'knock-off'?
    <Game knock-off: 'A' 0, 'B' 0>
    """
    return scan_file(file, name, Decoder())


def scan_file(file: Source, name: str | None, decoder: Decoder) -> Iterator[Game | ChalkerError]:
    if isinstance(file, io.TextIOBase):
        yield from _scan(iter(lambda: file.readline(limits.GAME_CHARACTERS + 1), ""), name)
    elif not isinstance(file, str | os.PathLike):
        yield from _scan(decoder.lines(file), name)
    else:
        name = name or os.fspath(file)
        with open(file, "rb") as opened:
            if os.fstat(opened.fileno()).st_size > limits.FILE_BYTES:
                yield too_large().at(1, 1, name)
            else:
                yield from _scan(decoder.lines(opened), name)


def scan_text(text: str | bytes, most: int | None = None) -> list[Game | ChalkerError]:
    lines = (
        Decoder().lines(io.BytesIO(text)) if isinstance(text, bytes) else io.StringIO(text, None)
    )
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
            if sheet and sheet.plays and line.startswith(_USUAL_PLAYS):  # most of any archive
                sheet.play(line.rstrip(), number)
                continue
            line = line.lstrip("\ufeff").rstrip()
            if not line or line.lstrip().startswith("#"):
                continue
            word, colon, _ = line.partition(":")
            key = header_key(word) if colon and word not in _USUAL_LABELS else None
            if key in LATER_KEYS and sheet and sheet.header.is_a_player(word):
                key = None
            if sheet is None and title is None and not key and not _WORD_AND_COLON.match(line):
                title = line.strip()
                continue
            if sheet is None or sheet.ends_before(key, line):
                if sheet:
                    yield sheet.finish()
                sheet, title = _Sheet(Header(number, title, follows_a_game=bool(sheet)), name), None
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
        self.plays: Throws | Frames | None = None
        self.has_rules = self.has_plays = False
        self.error: ChalkerError | None = None

    def ends_before(self, key: str | None, line: str) -> bool:
        if key:
            return self.has_plays or (key == "rules" and self.has_rules)
        word, colon, text = line.partition(":")
        return bool(self.has_plays and colon and self._misspelt(word, text))

    def read(self, line: str, number: int, key: str | None) -> None:
        text = line.partition(":")[2]
        indent = len(line) - len(line.lstrip())
        try:
            if key:
                self.has_rules |= key == "rules"
                column = len(line) - len(text.lstrip()) + 1
                self.header.add(key, Entry(text, number, indent + 1, column))
            elif self.error:
                self.has_plays |= line.lstrip().lower().startswith(("a:", "b:", "frame:"))
            else:
                if not self.has_plays:
                    self._check_is_a_play(line)
                self.has_plays = True
                self.plays = self.plays or plays_of(self.header.start_game())
                self.plays.read(line)
        except ChalkerError as error:
            self._fail(error, number, indent)

    def play(self, line: str, number: int) -> None:
        """Reads a line that can only be more plays."""
        try:
            if self.plays and not self.error:
                self.plays.read(line)
        except ChalkerError as error:
            self._fail(error, number)

    def _fail(self, error: ChalkerError, number: int, indent: int = 0) -> None:
        if error.line is None:
            error.at(number, error.column or indent + 1)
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

    def _misspelt(self, word: str, text: str) -> str | None:
        """The header key that a line was meant to have, unless it could be a line of plays."""
        if word in _USUAL_LABELS or len(word) > _LONGEST_KEY or self.error:
            return None
        if self.plays and self.plays.could_be_throws(text):
            return None
        labels = self.plays.labels if self.plays else self.header.labels()
        named = name_key(unquote(word.strip())) in map(name_key, labels)
        return None if named else misspelt_key(word, labels)

    def _check_is_a_play(self, line: str) -> None:
        """Refuses the line after the header if it is more like a header line than a play."""
        word, colon, text = line.partition(":")
        first, *more = word.replace("=", " ").split() or [""]
        if not colon and (key := header_key(first)):
            raise SetupError(f"{key} needs a colon; write it like '{key}: ...'")
        if colon and (key := self._misspelt(word, text)):
            raise SetupError(f"no header key {quoted(word.strip())}; did you mean '{key}'?")
        if colon and not more and word not in _USUAL_LABELS and _ONE_WORD.fullmatch(first):
            labels = [label.partition(":")[0] for label in self.header.labels()]
            if not nearest(name_key(first), labels):
                raise SetupError(
                    f"no header key or player {quoted(first)}; label throws A: or B:, "
                    "and start a key of your own with x-, or a title with 'title:'"
                )
