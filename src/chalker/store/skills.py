"""Players' chosen levels, and their practice throws."""

from collections.abc import Collection

from sqlalchemy import func, select

from .database import Transaction
from .tables.skills import levels, practice_throws

Throw = tuple[int, int | None]  # the hole aimed at, and the one that it dropped in

_throws = practice_throws.c


def levels_of(tx: Transaction, ids: Collection[str]) -> dict[str, str]:
    rows = tx.execute(levels.select().where(levels.c.player_id.in_(ids)))
    return {row.player_id: row.level for row in rows}


def set_level(tx: Transaction, player: str, level: str) -> None:
    new = tx.insert(levels).values(player_id=player, level=level)
    tx.execute(new.on_conflict_do_update(index_elements=["player_id"], set_={"level": level}))


def practice(tx: Transaction, ids: Collection[str]) -> dict[Throw, int]:
    """These players' throws, with like ones counted."""
    alike = (_throws.aim, _throws.lands)
    query = select(*alike, func.count()).where(_throws.player_id.in_(ids)).group_by(*alike)
    return {(aim, lands): n for aim, lands, n in tx.execute(query)}


def has_throw(tx: Transaction, ids: Collection[str], id: str) -> bool:
    query = select(_throws.id).where(_throws.player_id.in_(ids), _throws.id == id)
    return tx.execute(query).first() is not None


def add_throw(tx: Transaction, player: str, id: str, throw: Throw, at: int) -> None:
    """Does nothing if another server has just added it."""
    row = {"player_id": player, "id": id, "aim": throw[0], "lands": throw[1], "at": at}
    tx.execute(tx.insert(practice_throws).on_conflict_do_nothing(), row)


def keep_latest(tx: Transaction, ids: Collection[str], most: int) -> None:
    theirs = _throws.player_id.in_(ids)
    older = select(_throws.id).where(theirs).order_by(_throws.at.desc()).offset(most)
    tx.execute(practice_throws.delete().where(theirs, _throws.id.in_(older)))


def remove_throw(tx: Transaction, ids: Collection[str], id: str) -> None:
    tx.execute(practice_throws.delete().where(_throws.player_id.in_(ids), _throws.id == id))


def clear_practice(tx: Transaction, ids: Collection[str]) -> None:
    tx.execute(practice_throws.delete().where(_throws.player_id.in_(ids)))


def remove(tx: Transaction, ids: Collection[str]) -> None:
    clear_practice(tx, ids)
    tx.execute(levels.delete().where(levels.c.player_id.in_(ids)))
