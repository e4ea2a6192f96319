"""Named boards and their keys."""

from typing import TypedDict, Unpack

from ...host import stamps
from ...referee.errors import SetupError, quoted
from ...referee.names import name_key
from ...referee.rules import Sport
from ...store import boards, games
from ...store.boards import Board
from ...store.database import Notice, Transaction
from .. import access
from ..events import director
from ..games.damaged import is_whole
from ..games.views import GameView, game_view
from ..names import IdAndName, given_name
from ..refusals import NotFoundError

MOST_BOARDS = 200


class BoardView(IdAndName):
    """A board with no sport takes either."""

    sport: Sport | None


class BoardWithKey(BoardView):
    key: str


class BoardWithGame(BoardView):
    """`game` is the last that was started on it."""

    game: GameView | None


class Edit(TypedDict, total=False):
    name: str
    sport: Sport | None


def board_view(board: Board) -> BoardView:
    return {"id": board.id, "name": board.name, "sport": board.sport}


def _keyed(board: Board) -> BoardWithKey:
    return {**board_view(board), "key": board.key}


def board_of(tx: Transaction, id: str) -> Board:
    board = boards.get(tx, id)
    if board is None:
        raise NotFoundError("there is no such board; the organiser may have removed it")
    return board


def _every(tx: Transaction, key: str | None) -> list[Board]:
    access.need_organiser(tx, key)
    return boards.every(tx)


def with_key(tx: Transaction, key: str | None, id: str) -> BoardWithKey:
    access.need_board(tx, board := board_of(tx, id), key)
    return _keyed(board)


def with_last_game(tx: Transaction, id: str) -> BoardWithGame:
    board = board_of(tx, id)
    row = games.get(tx, board.game_id) if board.game_id else None
    return {
        **board_view(board),
        "game": game_view(tx, row) if row and row.status != "deleted" and is_whole(row) else None,
    }


def add(tx: Transaction, key: str | None, name: str, sport: Sport | None) -> BoardWithKey:
    others = _every(tx, key)
    if len(others) >= MOST_BOARDS:
        raise SetupError(f"a club has {MOST_BOARDS} boards at most; remove one first")
    # Boards are listed as they were added, even when that was within one millisecond.
    created = max([stamps.millis(), *(other.created + 1 for other in others)])
    board = Board(stamps.new_id(8), _name(name, others), sport, access.new_key(), None, created)
    boards.add(tx, board)
    _changed(tx)
    return _keyed(board)


def edit(tx: Transaction, key: str | None, id: str, **changes: Unpack[Edit]) -> BoardWithKey:
    others = [board for board in _every(tx, key) if board.id != id]
    board = board_of(tx, id)
    name = changes.get("name", board.name)
    if name != board.name:  # two boards from release 1.0 may have names that compare alike
        name = _name(name, others)
    boards.update(tx, board.id, name=name, sport=changes.get("sport", board.sport))
    _changed(tx)
    return _keyed(board_of(tx, id))


def remove(tx: Transaction, key: str | None, id: str) -> None:
    access.need_organiser(tx, key)
    boards.update(tx, board_of(tx, id).id, removed=stamps.millis())
    _changed(tx)


def replace_key(tx: Transaction, key: str | None, id: str) -> BoardWithKey:
    """The old key could fetch the keys of the board's games, so those are replaced too."""
    access.need_organiser(tx, key)
    boards.update(tx, board_of(tx, id).id, key=access.new_key())
    for game_id in games.on_board(tx, id):
        games.set_key(tx, game_id, access.new_key())
    return _keyed(board_of(tx, id))


def _changed(tx: Transaction) -> None:
    director.fill_boards(tx)
    tx.tell(Notice("room"))


def _name(name: str, others: list[Board]) -> str:
    name = given_name(name, "the board needs a name, like 'Board 1'")
    if name_key(name) in (name_key(other.name) for other in others):
        raise SetupError(f"there is a board called {quoted(name)}; choose another name", key="name")
    return name
