"""What time alone sets off in an event: a limit, a skip that runs out, a board that is left."""

from contextlib import suppress

from ...club.events import outcomes
from ...club.events.event import Event
from ...club.events.model import EventError, Match
from ...host import stamps
from ...referee.washers.game import WashersGame
from ...store import games
from ...store.database import Transaction
from ..games.damaged import is_whole
from ..games.replays import game_of
from ..watch import Watch
from . import director, loading
from .floor import Floor


def needs_attention(tx: Transaction, watch: Watch) -> bool:
    floor, now = Floor(tx), watch.now(tx)
    return bool(floor.moves(stamps.millis(), watched=now is not None)) or any(
        _out_of_time(tx, event, now) for _, event in floor.events.values()
    )


def attend(tx: Transaction, watch: Watch) -> None:
    now = watch.now(tx)
    for row, _ in loading.under_way(tx):
        stored = loading.load(tx, row.id)  # afresh, as an earlier event may have given it a board
        while ended := _out_of_time(tx, stored.event, now):
            stored = director.commit(tx, stored, ended)
    director.fill_boards(tx, watched=now is not None)


def _out_of_time(tx: Transaction, event: Event, now: int | None) -> Event | None:
    if now is None or event.phase != "running":
        return None
    for match in event.on_boards:
        deadline = event.deadline(match)
        if deadline and now >= deadline and _can_be_called(tx, match):
            with suppress(EventError):  # level, so it plays on
                return outcomes.call_time(event, match.number, director.current_score(tx, match))
    return None


def _can_be_called(tx: Transaction, match: Match) -> bool:
    row = games.get(tx, match.open_game.id) if match.open_game else None
    if row is None:
        return True
    if not is_whole(row):  # one damaged game must not stop every event's clock
        return False
    game = game_of(row)
    # A round that was all thrown in time counts, however long it takes to measure.
    return not (isinstance(game, WashersGame) and game.waits_for_near)
