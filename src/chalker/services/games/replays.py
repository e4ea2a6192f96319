"""A game from its row: replayed by the referee, or remembered from the last time."""

import json
import threading
from collections import OrderedDict

from ...referee.game import Game
from ...referee.scoring.stored import game_from
from ...store.games import GameRow


def replayed(row: GameRow) -> Game:
    return game_from(json.loads(row.setup), row.plays.splitlines())


class Replays:
    """Recent games, by their set-up and plays, so a hit can never be out of date."""

    _MOST_CHARACTERS = 150_000  # of plays, since a game's memory goes with its length

    def __init__(self) -> None:
        self._games: OrderedDict[str, tuple[str, str, Game]] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, row: GameRow) -> Game:
        known = self._games.get(row.id)
        if known and known[:2] == (row.setup, row.plays):
            return known[2]
        game = replayed(row)
        self.keep(row, game)
        return game

    def keep(self, row: GameRow, game: Game) -> None:
        with self._lock:
            self._forget(row.id)
            self._games[row.id] = row.setup, row.plays, game
            self._size += 50 + len(row.plays)
            while self._size > self._MOST_CHARACTERS:
                self._forget(next(iter(self._games)))

    def _forget(self, id: str) -> None:
        if known := self._games.pop(id, None):
            self._size -= 50 + len(known[1])
