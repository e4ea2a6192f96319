"""Stepping round a game whose row cannot be read."""

from ...store.games import GameRow
from ..damage import DamagedError
from .replays import game_of


def is_whole(row: GameRow) -> bool:
    try:
        game_of(row)
    except DamagedError:
        return False
    return True
