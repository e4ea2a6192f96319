"""The lines of plays under a header: labelled throws, or frames."""

import re
from functools import cached_property

from ..errors import ChalkerError, NotationError, nearest, quoted
from ..game import Game
from ..notation import read_play
from ..setup import fold, label_in, side_names
from ..sides import A, B, Side
from ..washers.game import WashersGame
from ..washers.throws import DEAD, MISS, Near
from .header import LATER_KEYS, header_key, uncommented
from .names import unquote

_THROW = r"[^\s,;:+]+(?:\s*\+\s*[^\s,;:+]+)*\+?"
_NEAR = r"(?i:near)\s*=\s*(?:[^\s,;:]++(?!\s*:))?"
_TOKEN = re.compile(rf"[\s,;]*(?:([ABab])\s*:|(#.*|{_NEAR}|{_THROW}|[:+]))")
_LABELS = {"A:": A, "B:": B}
_LONGEST_LABEL = 500


def plays_of(game: Game) -> "Throws | Frames":
    """Plays a game line by line. An error has its column, and the reader adds the line."""
    return Throws(game) if isinstance(game, WashersGame) else Frames(game)


class Frames:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.labels = ["frame"]

    def could_be_throws(self, text: str) -> bool:
        return False

    def read(self, line: str) -> None:
        word, colon, weights = uncommented(line).partition(":")
        if not colon or word.strip().lower() != "frame":
            raise NotationError(
                f"cannot read {quoted(word.strip() + colon)}; "
                "write each shuffleboard frame on a line like 'frame: A3 B2'",
                column=len(word) - len(word.lstrip()) + 1,
            )
        try:
            self.game = self.game.play(weights)
        except ChalkerError as error:
            error.column = (
                len(word) + 1 + (error.column or len(weights) - len(weights.lstrip()) + 1)
            )
            raise


class Throws:
    def __init__(self, game: WashersGame, label: Side | None = None) -> None:
        self.game = game
        self.label = label  # holds until the next one, across lines

    @cached_property
    def names(self) -> dict[str, Side | None]:
        return side_names(self.game.players)

    @property
    def labels(self) -> list[str]:
        return list(self.names)

    def could_be_throws(self, text: str) -> bool:
        if not (match := _TOKEN.match(text)):
            return False
        rules = self.game.rules
        try:
            play = read_play(match[2] or "", rules.holes, rules.names)
        except NotationError:
            return False
        return isinstance(play, Near) or play.lands in (MISS, DEAD, *rules.holes)

    def read(self, line: str) -> None:
        # Most lines are only A:, B: and plain throws, and those need no search for names.
        game, label = self.game, self.label
        holes, names = game.rules.holes, game.rules.names
        try:
            for word in line.split():
                if word in _LABELS:
                    label = _LABELS[word]
                else:
                    game = game._throw(read_play(word, holes, names), label)
        except ChalkerError:
            self._read_tokens(line)
        else:
            self.game, self.label = game, label

    def _read_tokens(self, line: str) -> None:
        at = 0
        while match := _TOKEN.match(line, at):
            start = match.start(1) if match[1] else match.start(2)
            try:
                at = self._read_token(line, start, match)
            except ChalkerError as error:
                error.column = start + 1
                raise

    def _read_token(self, line: str, start: int, match: re.Match[str]) -> int:
        if match[1]:
            self.label = Side(match[1].upper())
            return match.end()
        if match[2].startswith("#"):
            return len(line)
        if end := self._read_label(line, start):
            return end
        try:
            play = read_play(match[2], self.game.rules.holes, self.game.rules.names)
        except NotationError:
            self._refuse_label(line[start:])
            raise
        self.game = self.game._throw(play, self.label)
        return match.end()

    def _read_label(self, line: str, start: int) -> int | None:
        """Takes the name that stands here before a colon, if one does, and says where it ends."""
        colon = start
        while (colon := line.find(":", colon + 1, start + _LONGEST_LABEL)) > 0:
            typed = line[start:colon].strip()
            name = label_in(unquote(typed), self.names)
            if name not in self.names:
                continue
            if (key := header_key(typed)) and key not in LATER_KEYS:
                raise NotationError(
                    f"{quoted(typed)} is a header key, so it cannot label a throw; use A: or B:"
                )
            side = self.names[name]
            if side is None:
                raise NotationError(
                    f"{quoted(typed)} is ambiguous, as it could mean either side; use A: or B:"
                )
            self.label = side
            return colon + 1
        return None

    def _refuse_label(self, rest: str) -> None:
        """Explains text that is no throw, if it looks like a label or a header."""
        typed, colon, _ = rest.partition(":")
        first, *more = typed.split() or [""]
        rules = self.game.rules
        plays = [*map(fold, rules.names), *(["near"] if rules.closest else [])]
        if (more or not colon) and nearest(first.partition("=")[0], plays, cutoff=0.65):
            return
        if colon and not any(word[0].isdigit() for word in more[:-1]) and first:
            typed = typed.strip()
            if fold(typed) == "frame":
                raise NotationError(
                    "a frame belongs to shuffleboard, and this is washers; "
                    "write throws like 'A: 5 0 0', or change the rules line"
                )
            if header_key(typed):
                raise NotationError(f"{quoted(typed)} is a header key; give it a line of its own")
            match = nearest(fold(typed), self.names)
            fix = f"did you mean {quoted(self._as_written(match))}?" if match else "use A: or B:"
            raise NotationError(f"no player or header key {quoted(typed)}; {fix}")
        if label_in(first, self.names) in self.names or header_key(first):
            raise NotationError(f"cannot read {quoted(first)}; put a colon after it")
        if more and first.isalpha() and len(first) > 3:
            raise NotationError(
                f"cannot read {quoted(rest)} as throws; start a comment with #, "
                "or the next game's title with 'title:'"
            )

    def _as_written(self, folded: str) -> str:
        names = (name for team in self.game.players for name in team)
        return next((name for name in names if fold(name) == folded), folded)
