"""A throw in a game on screen: checked, worked out away from the database, and then recorded."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple, TypedDict, cast

from ...coach.shuffleboard.surface import Shot
from ...coach.virtual import Step, Virtual, after_washer
from ...referee.errors import IllegalPlayError
from ...referee.game import Game
from ...referee.rules import ShuffleboardRules, WashersRules
from ...referee.washers.game import WashersGame
from ...store.database import Transaction
from ...store.games import GameRow
from .. import access
from ..games import limits
from ..games.records import log_change, row_of
from ..games.replays import game_of
from ..games.scoring import Request, log_request, repeated
from ..games.views import ChangedGame, GameView, undeleted
from ..odds.urgency import Urgency, urgency_of
from . import throws


class _Meant(TypedDict, total=False):
    aim: str
    shot: dict[str, float]


class Job(NamedTuple):
    """A throw that another process works out."""

    run: Callable[[], Step]
    odds: Urgency | None = None  # if it needs them


def prepare(
    tx: Transaction, key: str | None, id: str, request: Request
) -> ChangedGame | Step | Job:
    """The answer if this throw was made before, else what it does, or the job that finds out."""
    row = row_of(tx, id)
    if known := repeated(tx, key, row, request):
        return known
    if not row.virtual:
        raise IllegalPlayError("this game is on a real board; send what happened as a play")
    if row.status != "playing":
        raise IllegalPlayError(f"this game is {row.status}, so there is nothing to throw")
    return _throw(row, Virtual.from_text(row.virtual), cast(_Meant, request.body))


def _throw(row: GameRow, virtual: Virtual, meant: _Meant) -> Step | Job:
    game = game_of(row)
    match game.rules:
        case WashersRules():
            if _is_a_persons(game, virtual, meant, "aim"):
                return after_washer(game, virtual, meant["aim"])
            aiming = partial(throws.washer, cast(WashersGame, game), virtual)
            return Job(aiming, urgency_of(row, game))
        case ShuffleboardRules():
            shot = Shot(**meant["shot"]) if _is_a_persons(game, virtual, meant, "shot") else None
            if shot:
                virtual.surface(game).check_shot(shot)
            return Job(partial(throws.slide, game, virtual, shot))


def _is_a_persons(game: Game, virtual: Virtual, meant: _Meant, wanted: str) -> bool:
    """A person sends what is `wanted` and no more, and the computer sends nothing."""
    due = virtual.due(game)
    assert due
    if due == virtual.computer and meant:
        raise IllegalPlayError("it is the computer's throw; ask for it with no shot or aim")
    if due != virtual.computer and list(meant) != [wanted]:
        raise IllegalPlayError(f"{game.throwers[due]} is to throw; send the {wanted} alone")
    return bool(meant)


def warming(tx: Transaction, id: str) -> tuple[Hashable, Callable[[], None]] | None:
    """The job that gets a game's physics ready, if any, and a key for the games that share it."""
    row = row_of(tx, id)
    game = game_of(row)
    if row.virtual and isinstance(game.rules, ShuffleboardRules):
        virtual = Virtual.from_text(row.virtual)
        return (game.rules, virtual.levels), partial(throws.warm_up, game, virtual)
    return None


def join(tx: Transaction, key: str | None, id: str) -> GameView:
    """Tells every screen that an invited device has come."""
    row = row_of(tx, id, lock=True)
    access.need_scorer(tx, row, key)
    virtual = Virtual.from_text(row.virtual) if row.virtual else None
    if not virtual or virtual.computer:
        raise IllegalPlayError("only a game on screen between two people can be joined")
    limits.check_changes(row)
    joined = virtual._replace(joins=virtual.joins + 1)
    return undeleted(log_change(tx, row, "join", virtual=joined.to_text()))


def record(tx: Transaction, key: str | None, id: str, request: Request, step: Step) -> ChangedGame:
    row = row_of(tx, id, lock=True)
    if known := repeated(tx, key, row, request):
        return known
    game = game_of(row).play(step.play) if step.play else None
    held = step.virtual.to_text()
    return log_request(tx, row, request, game, virtual=held)
