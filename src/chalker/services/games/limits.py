"""How much one game may store. A game that is past a limit opens, and can only be abandoned."""

import json
from collections.abc import Mapping
from hashlib import sha256

from ...store import logs
from ...store.database import Transaction
from ...store.games import GameRow
from ..refusals import RefusedError

CHANGES = 20_000
LOG_CHARACTERS = 10_000_000
PLAYS_CHARACTERS = 500_000
_NOTE_CHARACTERS = 2_000
_FIELD_CHARACTERS = 100
_START_AGAIN = "start a new one from this score"


def check_changes(row: GameRow) -> None:
    if row.version >= CHANGES:
        raise RefusedError(f"a game takes {CHANGES:,} changes at most; {_START_AGAIN}")


def check_room(tx: Transaction, row: GameRow) -> None:
    """A correction stores the plays after it again, so a few can fill a long game's log."""
    if len(row.stored_plays) >= PLAYS_CHARACTERS:
        raise RefusedError(
            f"a game's plays take {PLAYS_CHARACTERS:,} characters at most; {_START_AGAIN}"
        )
    if logs.characters(tx, row.id) >= LOG_CHARACTERS:
        raise RefusedError(
            f"a game's changes take {LOG_CHARACTERS:,} characters at most; {_START_AGAIN}"
        )


def kept_body(body: Mapping[str, object]) -> Mapping[str, object]:
    """A request is kept only to know its retry by, so a digest can stand for a long field."""
    return {name: _short(value) for name, value in body.items()}


def kept_note(note: str | None) -> str | None:
    """Its end says what became of the score, so the middle gives way."""
    half = _NOTE_CHARACTERS // 2
    return f"{note[:half]} … {note[-half:]}" if note and len(note) > _NOTE_CHARACTERS else note


def _short(value: object) -> object:
    text = value if isinstance(value, str) else json.dumps(value, sort_keys=True)
    return value if len(text) <= _FIELD_CHARACTERS else sha256(ascii(text).encode()).hexdigest()
