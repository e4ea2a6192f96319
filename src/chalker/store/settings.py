"""The club's few settings, as text by name."""

from sqlalchemy import bindparam, select

from . import prepared
from .database import Transaction
from .tables.games import settings

_GET = select(settings.c.value).where(settings.c.name == bindparam("name"))


def get(tx: Transaction, name: str) -> str | None:
    rows = prepared.run(tx, _GET, {"name": name})
    return rows[0][0] if rows else None


def put(tx: Transaction, name: str, value: str) -> None:
    new = tx.insert(settings).values(name=name, value=value)
    tx.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": value}))


def get_or_put(tx: Transaction, name: str, value: str) -> str:
    """The first server to get here wins."""
    tx.execute(tx.insert(settings).values(name=name, value=value).on_conflict_do_nothing())
    return get(tx, name) or value


def remove(tx: Transaction, name: str) -> None:
    tx.execute(settings.delete().where(settings.c.name == name))
