"""Named boards and tables. A removed one keeps its row, for the games that were played on it."""

from typing import NamedTuple

from .database import Transaction
from .tables import boards


class Board(NamedTuple):
    id: str
    name: str
    sport: str | None
    key: str
    game_id: str | None
    created: int
    removed: int | None = None


_IN_USE = boards.select().where(boards.c.removed.is_(None))


def every(tx: Transaction) -> list[Board]:
    return [Board(*row) for row in tx.execute(_IN_USE.order_by(boards.c.created, boards.c.id))]


def get(tx: Transaction, id: str, lock: bool = False) -> Board | None:
    query = _IN_USE.where(boards.c.id == id)
    row = tx.execute(query.with_for_update(key_share=True) if lock else query).first()
    return Board(*row) if row else None


def add(tx: Transaction, board: Board) -> None:
    tx.execute(boards.insert(), board._asdict())


def update(tx: Transaction, id: str, **values: object) -> None:
    tx.execute(boards.update().where(boards.c.id == id).values(values))
