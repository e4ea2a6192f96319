"""Making a match follow its game, as that is scored and corrected on a pad."""

from ...club.events import outcomes
from ...club.events.model import EventError, Match
from ...club.events.outcomes import Choice
from ...club.events.states import OPEN
from ...host import stamps
from ...referee.game import Game
from ...referee.sides import SIDES
from ...store.database import Transaction
from ...store.games import GameRow
from .. import access
from ..refusals import WrongKeyError
from . import loading
from .floor import Floor
from .loading import Stored
from .matches import StandOrReplayError, apply


def game_changed(
    tx: Transaction, key: str | None, row: GameRow, game: Game, choice: Choice | None
) -> None:
    """A match's game was scored or corrected, in this same transaction. `row` is from before."""
    if row.status == "playing" and not game.winner and bool(row.plays) == bool(game.last_play):
        return  # nearly every play
    tx.need_club()
    assert row.event_id
    assert row.match
    stored = loading.load(tx, row.event_id)
    match = stored.event.match(row.match)
    games = tuple(
        one._replace(
            score=game.score if game.winner else None,
            winner=SIDES.index(game.winner) if game.winner else None,
            begun=(one.begun or stamps.millis()) if game.last_play else None,
        )
        if one.id == row.id
        else one
        for one in match.games
    )
    changed = match._replace(games=games)
    if row.status == "finished" and not game.winner:
        changed = _reopened(tx, stored, changed, row)
    settled = stored.event.states[row.match].status not in OPEN
    if (
        settled
        and changed.wins != match.wins
        and outcomes.later_round_begun(stored.event, row.match)
    ):
        _need_organiser(tx, key, "the next round already began on the old result")
    try:
        apply(tx, stored, stored.event.with_matches(changed), choice)
    except StandOrReplayError as error:
        _need_organiser(tx, key, error.why)
        raise


def _need_organiser(tx: Transaction, key: str | None, why: str) -> None:
    if not access.is_organiser(tx, key):
        raise WrongKeyError(f"{why}, so only the organiser can change it")


def _reopened(tx: Transaction, stored: Stored, match: Match, row: GameRow) -> Match:
    """A win was taken back. The match returns to its board, unless that would stop another game."""
    *_, last = games = tuple(
        one for one in match.games if one.begun is not None or one.id == row.id
    )
    if last.id != row.id:
        raise EventError(
            "the next game of this match has begun; undo that one first, "
            "or ask the organiser to enter the right score"
        )
    match = match._replace(games=games, timed_out=False)
    if stored.event.with_matches(match).states[match.number].status not in OPEN:
        raise EventError("this match cannot go on; ask the organiser to enter the right score")
    if match.board or match.held:
        return match
    free = Floor(tx, stored).could_go_back(stored.event, match.number, row.board_id)
    return match._replace(board=row.board_id if free else None)
