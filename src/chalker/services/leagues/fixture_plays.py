"""Making a fixture follow its game, as that is scored and corrected on a pad."""

from ...club.leagues import card
from ...club.leagues.model import Fixture, LeagueError
from ...host import stamps
from ...referee.game import Game
from ...referee.sides import SIDES
from ...referee.words.phrases import score_text
from ...store import boards, games
from ...store.database import Transaction
from ...store.games import GameRow
from .. import access
from ..damage import DamagedError
from ..games import called
from ..refusals import WrongKeyError
from . import calling, fixture_games, loading
from .games import PAD, settle
from .loading import SECRETARY


def game_changed(tx: Transaction, key: str | None, row: GameRow, game: Game) -> None:
    """A fixture's game was scored or corrected, in this same transaction. `row` is from before."""
    if row.status == "playing" and not game.winner:
        return  # nearly every play
    tx.need_club()
    assert row.league_id
    assert row.match
    try:
        stored = loading.load(tx, row.league_id)
    except DamagedError:
        return  # the game can still be played out
    settings, old = stored.league.settings, stored.league.fixture(row.match)
    nth = [one.id for one in old.games].index(row.id)
    played = old.games[nth]._replace(
        score=game.score if game.winner else None,
        winner=SIDES.index(game.winner) if game.winner else None,
    )
    if played == old.games[nth]:
        return
    secretary = access.is_organiser(tx, key)
    if old.state == "stands" and not secretary:
        raise WrongKeyError("this fixture's result stands, so only the secretary can change it")
    new = old._replace(games=(*old.games[:nth], played, *old.games[nth + 1 :]))
    complete = card.is_complete(settings, new)
    if complete and not game.winner:
        raise LeagueError("this fixture cannot go on; ask the secretary to enter the right score")
    if (following := calling.open_game(old)) and following.id != row.id:
        new = _after_a_correction(tx, new, following.id, stops=complete, undone=not game.winner)
    if not game.winner:
        _take_the_board_back(tx, row)
    if not complete:
        new = new._replace(state="open", reported_by=None, reported=0, dispute="")
    elif old.state in ("open", "reported"):
        new = new._replace(state="reported", reported_by=None, reported=stamps.millis())
    who = SECRETARY if secretary else PAD
    league = stored.league.with_fixtures(new)
    settle(tx, stored, loading.save(tx, stored, league, _words(new, nth, row), who))


def _after_a_correction(
    tx: Transaction, fixture: Fixture, following: str, stops: bool, undone: bool
) -> Fixture:
    row = games.get(tx, following, lock=True)
    assert row
    if undone and row.plays:
        raise LeagueError(
            "the next game of this fixture has begun; undo that one first, "
            "or enter the right score on the fixture's page"
        )
    if not (stops or undone):
        return fixture
    called.detach(tx, following)
    return fixture_games.without(fixture, following)


def _take_the_board_back(tx: Transaction, row: GameRow) -> None:
    """From a game that has not begun, whose match or fixture then waits for another board."""
    board = boards.get(tx, row.board_id) if row.board_id else None
    newer = games.get(tx, board.game_id, lock=True) if board and board.game_id else None
    if board and not (newer and newer.status == "playing" and newer.plays):
        boards.update(tx, board.id, game_id=row.id)


def _words(fixture: Fixture, nth: int, before: GameRow) -> str:
    score = fixture.games[nth].score
    if score is None:
        return f"Took back the end of game {nth + 1} on its pad"
    did = "Corrected" if before.status == "finished" else "Finished"
    return f"{did} game {nth + 1} on its pad: {score_text(score)}"
