"""Named boards and tables. A removed one keeps its row, for the games that were played on it."""

from typing import NamedTuple, TypedDict, Unpack

from sqlalchemy import bindparam

from ..referee.rules import Sport
from . import prepared
from .database import Transaction
from .tables.games import boards


class Board(NamedTuple):
    id: str
    name: str
    sport: Sport | None
    key: str
    game_id: str | None
    created: int
    removed: int | None = None


class Settable(TypedDict, total=False):
    name: str
    sport: Sport | None
    key: str
    game_id: str | None
    removed: int


_IN_USE = boards.select().where(boards.c.removed.is_(None))
# Built once, as a play with a board's key reads its board.
_GET = _IN_USE.where(boards.c.id == bindparam("board"))
_UPDATE = boards.update().where(boards.c.id == bindparam("board"))


def every(tx: Transaction) -> list[Board]:
    return [Board(*row) for row in tx.execute(_IN_USE.order_by(boards.c.created, boards.c.id))]


def get(tx: Transaction, id: str) -> Board | None:
    rows = prepared.run(tx, _GET, {"board": id})
    return Board(*rows[0]) if rows else None


def add(tx: Transaction, board: Board) -> None:
    tx.execute(boards.insert(), board._asdict())


def update(tx: Transaction, id: str, **values: Unpack[Settable]) -> None:
    prepared.run(tx, _UPDATE, {"board": id, **values})
