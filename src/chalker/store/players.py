"""Players, and the duplicates that were merged into them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, func, or_, select

from .database import Transaction
from .tables.players import players


class Player(NamedTuple):
    id: str
    name: str


_now = players.alias("now")
_FOLLOWED = select(players.c.id, _now.c.id, _now.c.name).join_from(
    players, _now, _now.c.id == func.coalesce(players.c.merged_into, players.c.id)
)
_BY_NAME = _FOLLOWED.where(players.c.folded == bindparam("folded"))
_BY_IDS = _FOLLOWED.where(players.c.id.in_(bindparam("ids", expanding=True)))
_NAMES = select(players.c.id, players.c.name).order_by(players.c.folded)


def by_name(tx: Transaction, folded: str) -> Player | None:
    row = tx.execute(_BY_NAME, {"folded": folded}).first()
    return Player(*row[1:]) if row else None


def by_ids(tx: Transaction, ids: Collection[str]) -> dict[str, Player]:
    return {id: Player(*now) for id, *now in tx.execute(_BY_IDS, {"ids": list(ids)})}


def every(tx: Transaction) -> list[Player]:
    return [Player(*row) for row in tx.execute(_NAMES.where(players.c.merged_into.is_(None)))]


def duplicates(tx: Transaction, id: str) -> list[Player]:
    return [Player(*row) for row in tx.execute(_NAMES.where(players.c.merged_into == id))]


def add(tx: Transaction, player: Player, folded: str) -> None:
    """Does nothing if another server has just added the name."""
    tx.execute(tx.insert(players).on_conflict_do_nothing(), player._asdict() | {"folded": folded})


def rename(tx: Transaction, id: str, name: str, folded: str) -> None:
    tx.execute(players.update().where(players.c.id == id).values(name=name, folded=folded))


def lock(tx: Transaction, ids: Collection[str]) -> None:
    """These players and their duplicates. It also waits for results that are being recorded
    for them, through the foreign keys."""
    theirs = or_(players.c.id.in_(ids), players.c.merged_into.in_(ids))
    tx.execute(select(players.c.id).where(theirs).order_by(players.c.id).with_for_update()).all()


def merge(tx: Transaction, id: str, into: str) -> None:
    theirs = or_(players.c.id == id, players.c.merged_into == id)
    tx.execute(players.update().where(theirs).values(merged_into=into))
