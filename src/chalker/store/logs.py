"""How much room a game's log takes."""

from sqlalchemy import bindparam, func, select

from .database import Transaction
from .tables.games import changes

_TEXT = (changes.c.request, changes.c.effect, func.coalesce(changes.c.note, ""))
_SIZE = select(*(func.sum(func.length(text)) for text in _TEXT)).where(
    changes.c.game_id == bindparam("game")
)


def characters(tx: Transaction, game_id: str) -> int:
    return sum(tx.execute(_SIZE, {"game": game_id}).one())
