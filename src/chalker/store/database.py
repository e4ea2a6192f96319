"""A SQLite file or a PostgreSQL database, and transactions on it."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from typing_extensions import ReadOnly, TypedDict

from ..host.stamps import new_id
from . import turns
from .errors import StoreError, explain
from .postgresql import engine_for, read_url

CHANNEL = "chalker"
_IDS_AT_A_TIME = 5_000


class Versioned(TypedDict):
    """As much of a game's view as it takes to pass it on."""

    id: str
    version: int
    epoch: str
    status: ReadOnly[str]


class Notice(NamedTuple):
    """A game, the room or anything at all has changed. A game's `view` comes if it is to hand."""

    topic: Literal["game", "room", "anything"]
    id: str = ""
    view: Versioned | None = None


class Transaction:
    def __init__(
        self, database: "Database", connection: Connection, one_game: bool = False
    ) -> None:
        self.database = database
        self._one_game = one_game
        self.connection = connection
        self.execute = connection.execute
        self.notices: list[Notice] = []

    def need_club(self) -> None:
        """Before a change to one game touches anything else. See `turns`."""
        if self._one_game:
            raise turns.NeedsClubError

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite.insert(table) if self.database.path else postgresql.insert(table)

    def tell(self, notice: Notice) -> None:
        """Viewers on every server hear of this once the transaction commits."""
        self.notices.append(notice)
        if self.database.path is None:
            message = f"{self.database.sender} {notice.topic} {notice.id}"
            self.execute(select(func.pg_notify(CHANNEL, message)))


class Database:
    """`path` is the SQLite file, or None for PostgreSQL. Making one connects to nothing."""

    def __init__(self, where: str | Path) -> None:
        self.url = _url(str(where))
        self.path = Path(self.url.database or "") if self.url.drivername == "sqlite" else None
        self.where = str(self.path or where)  # what opens it again, with any password
        self.sender = new_id()
        self.engine = _sqlite_engine(self.url) if self.path else engine_for(self.url)

    def __str__(self) -> str:
        return str(self.path or self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise explain(error) from error

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        """One unchanging snapshot of the database."""
        with self.connect() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield Transaction(self, connection)

    @contextmanager
    def write(self, turn: turns.Turn = turns.LONG_JOB) -> Iterator[Transaction]:
        """On disk when the block ends, or not done at all."""
        with self.connect() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            with nullcontext() if self.path else turns.taken(connection, turn):
                yield Transaction(self, connection, turn.one_game)
            connection.commit()

    def close(self) -> None:
        self.engine.dispose()


def in_batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    """A statement takes only so many values."""
    return (ids[at : at + _IDS_AT_A_TIME] for at in range(0, len(ids), _IDS_AT_A_TIME))


def give_way() -> None:
    """Between a long job's transactions. SQLite's lock is not fair, and the server wants it."""
    time.sleep(0.005)


def _url(where: str) -> URL:
    if "://" not in where:
        return URL.create("sqlite", database=str(Path(where).expanduser().absolute()))
    try:
        url = read_url(where)
    except (ArgumentError, ValueError):
        raise StoreError("cannot read the database URL; use postgresql://USER@HOST/NAME") from None
    backend = url.drivername.partition("+")[0]
    if backend == "sqlite" and url.database:
        return _url(url.database)
    if backend not in ("postgresql", "postgres"):
        raise StoreError(f"no {backend} databases; give a file's path, or a postgresql:// URL")
    return url.set(drivername="postgresql+psycopg")


def _sqlite_engine(url: URL) -> Engine:
    # Transactions are begun by hand: the driver's begin too late.
    engine = create_engine(
        url,
        hide_parameters=True,
        connect_args={"timeout": 15},
        isolation_level="AUTOCOMMIT",
        pool_use_lifo=True,  # the connection used last still has its pages cached
    )
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver would fail a whole query for one bad byte in one of its rows.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    # fullfsync is for macOS, where a plain fsync stops short of the disk.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA temp_store = MEMORY")  # or a batch's savepoints spill into a file
