"""Running the few statements that every play, new game and league result needs.

SQLAlchemy takes several times as long over one as SQLite does, so on SQLite each is compiled once
and handed to the driver. A statement must be a constant, with no list for a parameter, and its
columns text or whole numbers: nothing converts them.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from .database import Transaction

_Statement = Select[*tuple[Any, ...]] | Insert | Update
_Values = Mapping[str, object]


def run(tx: Transaction, statement: _Statement, values: _Values) -> Sequence[Sequence[Any]]:
    """Gives its rows, if it has any."""
    if tx.database.path is None:
        result = tx.execute(statement, values)
        return result.all() if result.returns_rows else []
    sql, order, constants = _compiled(statement, tuple(values))
    return on_sqlite(tx, sql, [*map({**constants, **values}.__getitem__, order)])


def run_many(tx: Transaction, statement: Insert | Update, rows: Sequence[_Values]) -> None:
    if tx.database.path is None:
        tx.execute(statement, rows)
    else:
        for row in rows:
            run(tx, statement, row)


def on_sqlite(tx: Transaction, sql: str, values: Sequence[object] = ()) -> list[Any]:
    driver: Any = tx.connection.connection.dbapi_connection
    try:
        return list(driver.execute(sql, values))
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error


@lru_cache(maxsize=256)
def _compiled(statement: _Statement, names: tuple[str, ...]) -> tuple[str, list[str], _Values]:
    """Its text, the order of its parameters, and the values of those that it holds itself."""
    compiled = statement.compile(dialect=sqlite.dialect(), column_keys=names)
    held = {name: bind.value for name, bind in compiled.binds.items() if not bind.required}
    return compiled.string, [*(compiled.positiontup or ())], held
