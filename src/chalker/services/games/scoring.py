"""A scorer's changes to a game: each counts once, and only on the version that the scorer saw."""

import json
from typing import NamedTuple

from ...club.events.outcomes import Choice
from ...referee.errors import IllegalPlayError
from ...referee.game import Game, play_count
from ...referee.plain import Json
from ...referee.scoring import changes
from ...referee.scoring.corrections import MisfitError
from ...referee.scoring.unsent import score_unsent
from ...referee.scoring.view import plays_view, view
from ...store import boards, games
from ...store.database import Notice, Transaction
from ...store.games import GameRow
from .. import access
from ..events import match_plays
from ..refusals import ConflictError, RefusedError
from . import unsent
from .records import game_of, log_change, news, row_of, status_of


class Request(NamedTuple):
    kind: str
    id: str
    version: int
    epoch: str | None
    body: Json
    bracket: Choice | None = None  # the organiser's, when later matches depend on this game

    @property
    def asked(self) -> str:
        return json.dumps(self.body, sort_keys=True)


def repeated(tx: Transaction, key: str | None, row: GameRow, request: Request) -> Json | None:
    """The answer to a change that was made before. One that may not be made is refused."""
    access.need_scorer(tx, row, key)
    if seen := games.seen(tx, row.id, request.id):
        if seen[1:] != (request.kind, request.asked):
            raise RefusedError("this id was used for another change; give each change its own")
        return news(tx, row) | {"applied": seen[0]}
    if request.epoch not in (None, tx.database.epoch):
        raise ConflictError("the server was restored from a backup", news(tx, row))
    if request.version != row.version:
        raise ConflictError("the game was changed from somewhere else", news(tx, row))
    return None


def change(tx: Transaction, key: str | None, game_id: str, request: Request) -> Json:
    row = row_of(tx, game_id, lock=True)
    if known := repeated(tx, key, row, request):
        return known
    if request.bracket:
        access.need_organiser(tx, key)
    effect = _effect(tx, row, request)
    if not row.match and row.status != "playing" and _is_on_again(effect):
        effect |= _take_the_board_back(tx, row)
    told = log_change(tx, row, request.kind, id=request.id, request=request.asked, **effect)
    if row.match:
        match_plays.game_changed(tx, key, row, effect["game"], request.bracket)
    return told | {"applied": told["version"]}


def _is_on_again(effect: Json) -> bool:
    return not effect["game"].winner if "game" in effect else effect["status"] == "playing"


def _take_the_board_back(tx: Transaction, row: GameRow) -> Json:
    """A game that is on again replaces one that followed it and has not begun.

    Returns the change to its own columns: a rematch that never began is no longer its rematch.
    """
    board = boards.get(tx, row.board_id, lock=True) if row.board_id else None
    later = (board and board.game_id) or row.rematch
    newer = games.get(tx, later, lock=True) if later and later != row.id else None
    if newer and newer.status == "playing" and not newer.plays and not newer.match:
        log_change(tx, newer, "abandon", status="abandoned", note="The game before it went on.")
        if board:
            boards.update(tx, board.id, game_id=row.id)
        tx.tell(Notice("room"))
    rematch = games.get(tx, row.rematch) if row.rematch else None
    return {"rematch": None} if rematch and not rematch.plays else {}


def _check_for_event(row: GameRow, game: Game, request: Request) -> None:
    if row.status == "stopped":
        raise IllegalPlayError("this game was stopped by its event; ask the organiser")
    if request.kind == "abandon" and row.match:
        raise IllegalPlayError("a match cannot be abandoned; the organiser can enter a forfeit")
    if request.kind == "setup":
        after = changes.apply(game, "setup", request.body | {"way": "drop"}).game
        if (after.players, after.start) != (game.players, game.start):
            raise IllegalPlayError(
                "the event sets this game's players and start; ask the organiser"
            )


def _effect(tx: Transaction, row: GameRow, request: Request) -> Json:
    game = game_of(row)
    if row.event_id:
        _check_for_event(row, game, request)
    if row.virtual and request.kind not in ("abandon", "resume"):
        raise IllegalPlayError("this game is on screen, where every throw stands as it fell")
    if request.kind == "undo" and request.body.get("entry"):
        entry = unsent.last_entry(games.log(tx, row.id), play_count(game))
        return changes.undo_entry(game, entry)._asdict()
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
    if request.kind == "unsent":
        fork, taps = unsent.fork_and_taps(tx, row, request.body)
        return score_unsent(fork, taps, request.body["place"])._asdict()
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
