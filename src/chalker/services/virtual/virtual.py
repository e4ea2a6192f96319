"""A throw in a game on screen: checked, worked out away from the database, and then recorded."""

from typing import NamedTuple

from ...coach.shuffleboard.surface import Shot
from ...coach.virtual import Step, Virtual, after_washer
from ...referee.errors import IllegalPlayError
from ...referee.game import Game
from ...referee.plain import Json
from ...referee.rules import WashersRules
from ...store.database import Transaction
from .. import access
from ..games.records import game_of, log_change, row_of
from ..games.scoring import Request, repeated


class Job(NamedTuple):
    """A function in `throws`, and what it takes."""

    name: str
    args: tuple[object, ...]


def prepare(tx: Transaction, key: str | None, id: str, request: Request) -> Json | Step | Job:
    """The answer if this throw was made before, else what it does, or the job that finds out."""
    row = row_of(tx, id)
    if known := repeated(tx, key, row, request):
        return known
    if not row.virtual:
        raise IllegalPlayError("this game is on a real board; send what happened as a play")
    if row.status != "playing":
        raise IllegalPlayError(f"this game is {row.status}, so there is nothing to throw")
    return _throw(game_of(row), Virtual.from_text(row.virtual), request.body)


def _throw(game: Game, virtual: Virtual, body: Json) -> Step | Job:
    due, washers = virtual.due(game), isinstance(game.rules, WashersRules)
    assert due
    if due == virtual.computer:
        if body:
            raise IllegalPlayError("it is the computer's throw; ask for it with no shot or aim")
        return Job("washer", (game, virtual)) if washers else Job("slide", (game, virtual, None))
    wanted = "aim" if washers else "shot"
    if list(body) != [wanted]:
        raise IllegalPlayError(f"{game.throwers[due]} is to throw; send the {wanted} alone")
    if washers:
        return after_washer(game, virtual, body["aim"])
    shot = Shot(**body["shot"])
    virtual.surface(game).check_shot(shot)
    return Job("slide", (game, virtual, shot))


def join(tx: Transaction, key: str | None, id: str) -> Json:
    """Tells every screen that an invited device has come."""
    row = row_of(tx, id, lock=True)
    access.need_scorer(tx, row, key)
    virtual = Virtual.from_text(row.virtual) if row.virtual else None
    if not virtual or virtual.computer:
        raise IllegalPlayError("only a game on screen between two people can be joined")
    return log_change(tx, row, "join", virtual=virtual._replace(joins=virtual.joins + 1).to_text())


def record(tx: Transaction, key: str | None, id: str, request: Request, step: Step) -> Json:
    row = row_of(tx, id, lock=True)
    if known := repeated(tx, key, row, request):
        return known
    game = game_of(row).play(step.play) if step.play else None
    held = step.virtual.to_text()
    told = log_change(
        tx, row, request.kind, id=request.id, request=request.asked, game=game, virtual=held
    )
    return told | {"applied": told["version"]}
