"""What is settled before the first throw: rules, players, start scores and who opens."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from . import limits
from .errors import SetupError, listed, quoted
from .names import name_key
from .options import rule_set, with_options
from .rules import Rules, for_game
from .sides import COLOURS, SIDES, Pair, Side

Players = tuple[tuple[str, ...], tuple[str, ...]]

TEXT_KEYS = ("title", "date", "event", "place", "note")
DETAIL_KEYS = ("id", *TEXT_KEYS, "virtual")
OWN_KEY = re.compile(r"x-[\w.-]{1,60}")
RULES_NAME = "x-rules-name"  # the detail that holds the name of saved house rules
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_ID = re.compile(r"[\w.:-]{1,100}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    players: Players
    start: Pair
    first: Side
    details: tuple[tuple[str, str], ...]
    # As given, before singles or doubles picked the target: what a house-rules file means.
    given_rules: Rules = field(compare=False)


def make_setup(
    rules: str | Rules,
    players: Sequence[str | Sequence[str]],
    start: Sequence[int],
    first: str,
    options: Mapping[str, object] | None,
    details: Mapping[str, str] | None,
) -> Setup:
    given = with_options(rules if isinstance(rules, Rules) else rule_set(rules), options or {})
    teams = _players(players)
    chosen = for_game(given, doubles=has_partners(teams))
    return Setup(
        chosen, teams, _start(start, chosen), _first(first, teams), _details(details or {}), given
    )


def has_partners(players: Players) -> bool:
    """Whether either side has more than one player, which is when the doubles target holds."""
    return len(players[0]) > 1 or len(players[1]) > 1


def rules_named(name: str | None) -> dict[str, str]:
    """The details of a game that is played by the house rules saved under this name, if any."""
    name = " ".join((name or "").split())[: limits.NAME_CHARACTERS]
    return {RULES_NAME: name} if name else {}


def fold(name: str) -> str:
    """A name's spelling, without case or spacing. It parts two that have the same `name_key`."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def side_names(players: Players) -> dict[str, Side | None]:
    """Each way to name a side, folded. None marks a name that could mean either."""
    names: dict[str, Side | None] = {}
    for side in SIDES:
        for name in map(fold, (COLOURS[side], *players[side], " & ".join(players[side]))):
            names[name] = side if names.get(name, side) is side else None
    return names | {side.lower(): side for side in SIDES}


def label_in(typed: str, labels: Collection[str]) -> str:
    """The folded label that is meant: the one spelt so, or else the only one with that key."""
    if (spelt := fold(typed)) in labels or not (key := name_key(typed)):
        return spelt
    alike = [label for label in labels if name_key(label) == key]
    return alike[0] if len(alike) == 1 else spelt


def clean_name(name: object) -> str:
    """A player's name on one line, with single spaces."""
    if not isinstance(name, str) or _NOT_TEXT.search(name):
        raise SetupError(f"the name {quoted(name)} is not text; type it again", key="players")
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise SetupError(
            "a name is missing; write them like 'Ann vs Bob'",
            key="players",
            plain="a name is missing; type one for each player",
        )
    if len(name) > limits.NAME_CHARACTERS:
        raise SetupError(
            f"the name {quoted(name)} is too long; use {limits.NAME_CHARACTERS} characters at most",
            key="players",
        )
    return name


def _players(players: Sequence[str | Sequence[str]]) -> Players:
    if isinstance(players, str) or len(players) != 2:
        raise SetupError("a game has two sides; give players like ('Ann', 'Bob')", key="players")
    a, b = (
        tuple(map(clean_name, team if isinstance(team, list | tuple) else [team]))
        for team in players
    )
    if not all(1 <= len(team) <= limits.PLAYERS for team in (a, b)):
        raise SetupError(
            f"the sides have {len(a)} and {len(b)} players; give each side 1 to {limits.PLAYERS}",
            key="players",
        )
    return a, b


def _start(start: Sequence[int], rules: Rules) -> Pair:
    if not isinstance(start, Sequence) or [type(score) for score in start] != [int, int]:
        raise SetupError("start must be two whole numbers, like (16, 18)", key="start")
    if max(start) >= rules.target:
        raise SetupError(
            f"a start of {max(start)} is not below the target of {rules.target}; "
            f"use {rules.target - 1} or less",
            key="start",
        )
    if min(start) < -limits.SCORE:
        raise SetupError(
            f"a start of {min(start)} is too low; use -{limits.SCORE} or more", key="start"
        )
    return start[0], start[1]


def _first(first: str, players: Players) -> Side:
    if first in SIDES:
        return Side(first)
    names = side_names(players)
    name = label_in(str(first), names)
    if name not in names:
        choices = dict.fromkeys(("A", "B", *players[0], *players[1]))
        raise SetupError(
            f"first cannot be {quoted(first)}; use {listed(map(quoted, choices))}", key="first"
        )
    side = names[name]
    if side is None:
        raise SetupError(
            f"{quoted(first)} is ambiguous, as it could mean either side; use A or B", key="first"
        )
    return side


def _details(details: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    if len(details) > limits.DETAILS:
        raise SetupError(f"a game keeps {limits.DETAILS} text lines at most; remove some")
    kept: dict[str, str] = {}
    for typed, value in details.items():
        key = str(typed).lower()
        if key not in DETAIL_KEYS and not OWN_KEY.fullmatch(key):
            raise SetupError(
                f"no detail {quoted(key)}; use {listed(DETAIL_KEYS)}, or a key that starts with x-",
                key=key,
            )
        kept[key] = _detail(key, value)
    return tuple(sorted(kept.items()))


def _detail(key: str, value: object) -> str:
    if not isinstance(value, str) or _NOT_TEXT.search(value):
        raise SetupError(f"{key} is not text; type it again", key=key)
    text = " ".join(value.splitlines()).strip()
    if len(text) > limits.TEXT_CHARACTERS:
        raise SetupError(
            f"{key} is too long; use {limits.TEXT_CHARACTERS:,} characters at most", key=key
        )
    if key == "id" and not _ID.fullmatch(text):
        raise SetupError(
            f"id cannot be {quoted(text)}; use up to 100 letters, digits and hyphens", key=key
        )
    if key == "virtual":
        if text.lower() not in ("yes", "no"):
            raise SetupError(f"virtual cannot be {quoted(text)}; use yes or no", key=key)
        return text.lower()
    return text
