"""A sheet's header: its `key: value` lines, and the game that they set up."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from .. import limits
from ..errors import ChalkerError, NotationError, SetupError, nearest, quoted
from ..game import Game
from ..names import name_key
from ..new_game import new_game
from ..options import OPTION_KEYS, OPTIONS, rule_set
from ..setup import DETAIL_KEYS, OWN_KEY, TEXT_KEYS
from ..sides import COLOURS
from ..values import DASHES, plain_word
from .names import read_players, unquote

T = TypeVar("T")

FORMAT = 1
_SETUP_KEYS = ("rules", "players", "start", "first", "format")
KEYS = frozenset((*_SETUP_KEYS, *DETAIL_KEYS, *OPTION_KEYS))
# Keys that a player's name outranks, since sheets from release 1.0 may use them as labels.
LATER_KEYS = frozenset(("names", "closest", "rounds", "bust-at", "outright", "knock-offs"))
COMMENT = re.compile(r"(?:^|\s)#")
_START = re.compile(r"\+?(-?[0-9]{1,9})(?:\s*[,;:/]\s*|-|\s+-\s+|\s+to\s+|\s+)\+?(-?[0-9]{1,9})")


class Entry(NamedTuple):
    text: str  # with any comment, which is part of a name or a title
    line: int
    key_column: int
    column: int

    @property
    def value(self) -> str:
        return uncommented(self.text).strip()


def uncommented(text: str) -> str:
    return COMMENT.split(text, maxsplit=1)[0] if "#" in text else text


def header_key(word: str) -> str | None:
    """The header key that the text before a colon spells, if any."""
    if word in KEYS:
        return word
    word = word.strip().lower()
    if OWN_KEY.fullmatch(word):
        return word
    key = plain_word(word)
    return key if key in KEYS else None


def read_start(text: str) -> tuple[int, int]:
    match = _START.fullmatch(text.translate(DASHES).lower().strip())
    if not match:
        raise NotationError(f"start cannot be {quoted(text)}; write two scores, like '16 18'")
    return int(match[1]), int(match[2])


class Header:
    def __init__(self, line: int, title: str | None, follows_a_game: bool) -> None:
        self.line = line
        self.entries: dict[str, Entry] = {}
        self.title = title
        self.follows_a_game = follows_a_game

    def add(self, key: str, entry: Entry) -> None:
        if key in self.entries:
            earlier = self.entries[key].line
            raise NotationError(f"{key} is already set on line {earlier}; keep one of the two").at(
                entry.line, entry.key_column
            )
        if len(self.entries) == len(KEYS) + limits.DETAILS:
            raise NotationError("the header has too many lines; remove some").at(entry.line, 1)
        self.entries[key] = entry
        if key == "format":
            _check_format(entry)

    def start_game(self) -> Game:
        if "rules" not in self.entries:
            problem = "this game has no rules line; add one, like 'rules: washers-classic'"
            if self.follows_a_game:
                problem = (
                    "a header line after a play starts a new game, and this one has no rules line; "
                    "add one, or else move this line above the plays or make it a # comment"
                )
            raise SetupError(problem).at(self.line, 1)
        rules = self._read("rules", lambda entry: rule_set(entry.value))
        players = self._read("players", lambda entry: read_players(entry.text)) or (("A",), ("B",))
        start = self._read("start", lambda entry: read_start(entry.value)) or (0, 0)
        assert rules
        try:
            return new_game(
                rules,
                players,
                start=start,
                first=self._first([*players[0], *players[1]]),
                options={k: entry.value for k, entry in self.entries.items() if k in OPTION_KEYS},
                details=self._details(),
            )
        except ChalkerError as error:
            entry = self.entries.get(error.key or "") or self.entries["rules"]
            other_sport = error.key in OPTION_KEYS and error.key not in OPTIONS[rules.sport]
            raise error.at(entry.line, entry.key_column if other_sport else entry.column) from None

    def _read(self, key: str, read: Callable[[Entry], T]) -> T | None:
        entry = self.entries.get(key)
        try:
            return read(entry) if entry else None
        except ChalkerError as error:
            assert entry
            raise error.at(entry.line, entry.column) from None

    def labels(self) -> list[str]:
        """The words that may start a line of plays, as far as the header has said."""
        names: list[str] = []
        if "players" in self.entries:
            with suppress(NotationError):
                a, b = read_players(self.entries["players"].text)
                names = [*a, *b, " & ".join(a), " & ".join(b)]
        return ["a", "b", "frame", *COLOURS, *map(name_key, names)]

    def is_a_player(self, word: str) -> bool:
        return name_key(word) in self.labels()

    def _first(self, names: list[str]) -> str:
        entry = self.entries.get("first")
        if entry is None:
            return "A"
        whole, value = unquote(entry.text.strip()), unquote(entry.value)  # a name may hold a #
        return whole if whole == value or name_key(whole) in map(name_key, names) else value

    def _details(self) -> dict[str, str]:
        details = {"title": self.title[: limits.TEXT_CHARACTERS]} if self.title else {}
        for key, entry in self.entries.items():
            if key in TEXT_KEYS or key.startswith("x-"):
                details[key] = entry.text
            elif key in DETAIL_KEYS:
                details[key] = entry.value
        return details


def _check_format(entry: Entry) -> None:
    if entry.value == str(FORMAT):
        return
    if re.fullmatch("[1-9][0-9]*", entry.value):
        problem = f"format {quoted(entry.value)} is newer than this Chalker reads; upgrade Chalker"
    else:
        problem = f"format cannot be {quoted(entry.value)}; use {FORMAT}, or leave it out"
    raise NotationError(problem, key="format").at(entry.line, entry.column)


def misspelt_key(word: str, others: list[str]) -> str | None:
    """The header key that a word is nearer to than it is to any of the other words."""
    match = nearest(plain_word(word), [*KEYS, *others], cutoff=0.7)
    return match if match in KEYS else None
