"""A scorer's changes to a game: each counts once, and only on the version that the scorer saw."""

import json
from typing import Any, NamedTuple

from ..referee.errors import IllegalPlayError
from ..referee.scoring import changes
from ..referee.scoring.corrections import MisfitError
from ..referee.scoring.view import plays_view, view
from ..store import games
from ..store.database import Transaction
from ..store.games import GameRow
from . import access
from .records import Json, game_of, log_change, news, row_of, status_of
from .refusals import ConflictError, RefusedError


class Request(NamedTuple):
    kind: str
    id: str
    version: int
    epoch: str | None
    body: dict[str, Any]


def change(tx: Transaction, key: str | None, game_id: str, request: Request) -> Json:
    row = row_of(tx, game_id, lock=True)
    access.need_scorer(tx, row, key)
    asked = json.dumps(request.body, sort_keys=True)
    if seen := games.seen(tx, game_id, request.id):
        if seen[1:] != (request.kind, asked):
            raise RefusedError("this id was used for another change; give each change its own")
        return news(tx, row) | {"applied": seen[0]}
    if request.epoch not in (None, tx.database.epoch):
        raise ConflictError("the server was restored from a backup", news(tx, row))
    if request.version != row.version:
        raise ConflictError("the game was changed from somewhere else", news(tx, row))
    told = log_change(tx, row, request.kind, id=request.id, request=asked, **_effect(row, request))
    return told | {"applied": told["version"]}


def _effect(row: GameRow, request: Request) -> dict[str, Any]:
    game = game_of(row)
    if request.kind == "resume":
        if row.status != "abandoned":
            raise IllegalPlayError("this game was not abandoned")
        return {"status": status_of(game), "note": "Taken up again."}
    if row.status == "abandoned":
        raise IllegalPlayError("this game was abandoned; take it up again first")
    if request.kind == "abandon":
        if game.winner:
            raise IllegalPlayError("this game is over; undo the winning play first")
        return {"status": "abandoned", "note": "Abandoned."}
    try:
        return changes.apply(game, request.kind, request.body)._asdict()
    except MisfitError as error:
        raise RefusedError(error.message, changes.misfit_view(game, error)) from None


def plays(tx: Transaction, game_id: str) -> Json:
    row = row_of(tx, game_id)
    return {"version": row.version, "plays": plays_view(game_of(row))}


def preview(tx: Transaction, game_id: str, play: str | None, before: int | None) -> Json:
    """The view that a play would give: now, or in place of the play numbered `before`."""
    game = game_of(row_of(tx, game_id))
    if before is not None:
        game = changes.before_play(game, before)
    return view(game if play is None else game.play(play))
