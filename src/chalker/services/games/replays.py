"""A game from its row: replayed by the referee, or remembered from the last time."""

import threading
from typing import NamedTuple

from cachetools import LRUCache

from ...coach.virtual import Virtual
from ...referee.game import Game, play_count
from ...referee.scoring.stored import game_from
from ...store.games import GameRow
from ..damage import readable

# Past any of these, which real games seldom are, whatever is asked of a game is slow work.
_LONG_CHARACTERS, _LONG_PLAYS, _LONG_ROUNDS, _LONG_VERSION = 10_000, 1_000, 150, 2_000
_ROOM = 1_000_000  # in characters of plays, of which each takes about 25 bytes once it is read
_A_GAME, _A_PLAY = 200, 15  # the memory that each takes besides, as so many characters


class _Kept(NamedTuple):
    """A game is kept with its set-up and plays, so a hit can never be out of date."""

    setup: str
    plays: str
    game: Game


def _size(kept: _Kept) -> int:
    """Such that any game fits."""
    return min(_ROOM, _A_GAME + len(kept.plays) + _A_PLAY * play_count(kept.game))


# Long games are kept apart, so that they never push out the room's.
_usual, _long = LRUCache[str, _Kept](_ROOM, _size), LRUCache[str, _Kept](_ROOM, _size)
_long_ids = LRUCache[str, None](10_000)
_lock = threading.Lock()


def replayed(row: GameRow) -> Game:
    with readable("game", row.id, row.id, "its record"):
        game = game_from(row.setup, row.plays)
        if game.details["id"] != row.id or len(row.levels) != 2:
            raise ValueError
        if row.player_ids and not all(isinstance(team, list) and team for team in row.player_ids):
            raise ValueError
        if row.virtual:
            Virtual.from_text(row.virtual)
        return game


def game_of(row: GameRow) -> Game:
    with _lock:
        known = _usual.get(row.id) or _long.get(row.id)
    if not known or known.setup != row.stored_setup:
        game = replayed(row)
    elif known.plays == row.stored_plays:
        return known.game
    else:
        with readable("game", row.id, row.id, "its record"):
            game = _caught_up(known, row.plays)
    remember(row, game)
    return game


def _caught_up(known: _Kept, plays: list[str]) -> Game:
    """Replays only from where the two part, as after another server's play."""
    had, game = known.plays.splitlines(), known.game
    both = min(len(had), len(plays))
    shared = next((at for at in range(both) if had[at] != plays[at]), both)
    for _ in had[shared:]:
        game = game.undo()
    for play in plays[shared:]:
        game = game.play(play)
    return game


def remember(row: GameRow, game: Game) -> None:
    long = looks_long(row) or game.round_number > _LONG_ROUNDS
    here, not_here = (_long, _usual) if long else (_usual, _long)
    with _lock:
        here[row.id] = _Kept(row.stored_setup, row.stored_plays, game)
        not_here.pop(row.id, None)
        if long:
            _long_ids[row.id] = None
        else:
            _long_ids.pop(row.id, None)


def looks_long(row: GameRow) -> bool:
    """As far as can be told without replaying it."""
    plays = row.stored_plays
    return (
        row.version > _LONG_VERSION
        or len(plays) > _LONG_CHARACTERS
        or plays.count("\n") > _LONG_PLAYS
    )


def is_long(id: str) -> bool:
    """Whether it was when it was last seen, which is known without asking the database."""
    return id in _long_ids
