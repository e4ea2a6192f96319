"""A game from its row: replayed by the referee, or remembered from the last time."""

import threading
from contextlib import suppress

from cachetools import LRUCache

from ...referee.game import Game
from ...referee.scoring.stored import game_from
from ...store.games import GameRow

_MOST_CHARACTERS = 150_000  # of plays, since a game's memory goes with its length
# Each is kept with its set-up and plays, so a hit can never be out of date.
_recent = LRUCache[str, tuple[str, str, Game]](_MOST_CHARACTERS, lambda kept: 50 + len(kept[1]))
_lock = threading.Lock()


def replayed(row: GameRow) -> Game:
    return game_from(row.setup, row.plays)


def game_of(row: GameRow) -> Game:
    with _lock:
        known = _recent.get(row.id)
    if known and known[:2] == (row.stored_setup, row.stored_plays):
        return known[2]
    game = replayed(row)
    remember(row, game)
    return game


def remember(row: GameRow, game: Game) -> None:
    with _lock, suppress(ValueError):  # a game that is too long to keep
        _recent[row.id] = row.stored_setup, row.stored_plays, game
