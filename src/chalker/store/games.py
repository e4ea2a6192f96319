"""Games and their logs of changes."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, and_, bindparam, case, or_, select, tuple_

from .database import Transaction
from .tables.games import boards, changes, games


class GameRow(NamedTuple):
    id: str
    key: str
    board_id: str | None
    created: int
    updated: int
    version: int
    setup: str
    plays: str
    status: str  # playing, finished, abandoned, stopped (by its event) or deleted
    rematch: str | None = None
    player_ids: str | None = None
    event_id: str | None = None
    match: int | None = None
    caption: str | None = None
    virtual: str | None = None
    levels: str | None = None
    board_name: str | None = None
    board_key: str | None = None  # of a board that is still in use
    board_shows: str | None = None


class Listed(NamedTuple):
    id: str
    created: int
    status: str
    title: str
    team_a: str
    team_b: str
    score_a: int
    score_b: int
    winner: str | None
    virtual: bool


class Wanted(NamedTuple):
    """A word of a search. A game that began in one of the `spans` has it in its date."""

    word: str
    whole: bool = False
    spans: Sequence[int] = ()
    step: int = 1


class Change(NamedTuple):
    game_id: str
    version: int
    id: str
    kind: str
    request: str
    effect: str
    note: str | None
    at: int


# The statements of a play are built once: building one costs more than running it.
_ROWS = select(
    *(games.c[name] for name in GameRow._fields[:-3]),
    boards.c.name,
    case((boards.c.removed.is_(None), boards.c.key)),
    boards.c.game_id,
).outerjoin(boards)
_GET = _ROWS.where(games.c.id == bindparam("game"))
_LOCK = _GET.with_for_update(of=games, key_share=True)
_UPDATE = games.update().where(games.c.id == bindparam("game"))
_LOG = changes.insert()
_SEEN = select(changes.c.version, changes.c.kind, changes.c.request).where(
    changes.c.game_id == bindparam("game"), changes.c.id == bindparam("change")
)


def get(tx: Transaction, id: str, lock: bool = False) -> GameRow | None:
    row = tx.execute(_LOCK if lock else _GET, {"game": id}).first()
    return GameRow(*row) if row else None


def some(tx: Transaction, ids: Collection[str]) -> list[GameRow]:
    return [GameRow(*row) for row in tx.execute(_ROWS.where(games.c.id.in_(ids)))]


def versions(tx: Transaction, ids: Collection[str]) -> dict[str, int]:
    rows = tx.execute(select(games.c.id, games.c.version).where(games.c.id.in_(ids)))
    return {row.id: row.version for row in rows}


def add(tx: Transaction, new: Sequence[tuple[dict[str, Any], Change]]) -> None:
    """Each game's columns, and the change that opens its log."""
    if new:
        tx.execute(games.insert(), [columns for columns, _ in new])
        tx.execute(_LOG, [change._asdict() for _, change in new])


def append(tx: Transaction, change: Change, columns: dict[str, Any]) -> None:
    tx.execute(_LOG, change._asdict())
    when = {"game": change.game_id, "version": change.version, "updated": change.at}
    tx.execute(_UPDATE, columns | when)


def replace_key(tx: Transaction, old: str, new: str) -> None:
    """On every game that has it, since a rematch keeps the key."""
    tx.execute(games.update().where(games.c.key == old).values(key=new))


def set_key(tx: Transaction, id: str, key: str) -> None:
    tx.execute(_UPDATE, {"game": id, "key": key})


def seen(tx: Transaction, game_id: str, change_id: str) -> tuple[int, str, str] | None:
    """The version, kind and request of the change with this id, if there was one."""
    row = tx.execute(_SEEN, {"game": game_id, "change": change_id}).first()
    return (row[0], row[1], row[2]) if row else None


def log(tx: Transaction, game_id: str) -> list[Change]:
    query = changes.select().where(changes.c.game_id == game_id).order_by(changes.c.version)
    return [Change(*row) for row in tx.execute(query)]


def find(
    tx: Transaction, words: Sequence[Wanted], status: str | None, after: str | None, most: int
) -> list[Listed]:
    """The newest games with all the words, going on from the game `after`."""
    query = select(*(games.c[name] for name in Listed._fields[:-1]), games.c.virtual.is_not(None))
    query = query.where(games.c.status == status if status else games.c.status != "deleted")
    if status == "deleted":  # not those that an event called and called off
        query = query.where(games.c.event_id.is_(None) | (games.c.plays != ""))
    query = query.where(*map(_has, words))
    if after and (last := get(tx, after)):
        query = query.where(tuple_(games.c.created, games.c.id) < (last.created, last.id))
    query = query.order_by(games.c.created.desc(), games.c.id.desc()).limit(most)
    return [Listed._make(row) for row in tx.execute(query)]


def _has(wanted: Wanted) -> ColumnElement[bool]:
    word, whole, spans, step = wanted
    text = " " + games.c.search + " " if whole else games.c.search
    in_text = text.contains(f" {word} " if whole else word, autoescape=True)
    if not spans:
        return in_text
    # Written into the statement, since there can be more than it may have parameters.
    listed = bindparam(None, spans, BigInteger, expanding=True, literal_execute=True)
    return in_text | (games.c.created // step).in_(listed)


def spans(tx: Transaction, step: int) -> Sequence[int]:
    """The spans of `step` milliseconds, numbered from 1970, in which a game began."""
    return tx.execute(select(games.c.created // step).distinct()).scalars().all()


def lately(tx: Transaction, playing_since: int, finished_since: int, most: int) -> list[str]:
    """Games that no board is showing and are in play or just over, in the order that they began."""
    just_ended = and_(
        games.c.status == "finished",
        games.c.updated > finished_since,
        games.c.board_id.is_(None),
        games.c.rematch.is_(None),
    )
    off_its_board = or_(
        boards.c.id.is_(None), boards.c.removed.is_not(None), boards.c.game_id != games.c.id
    )
    in_play = and_(games.c.status == "playing", games.c.match.is_(None), off_its_board)
    query = (
        select(games.c.created, games.c.id)
        .outerjoin(boards)
        .where(games.c.updated > playing_since, or_(in_play, just_ended))
        .order_by(games.c.updated.desc())
        .limit(most)
    )
    return [id for _, id in sorted(tx.execute(query))]


def oldest_first(tx: Transaction) -> Iterator[GameRow]:
    query = _ROWS.where(games.c.status != "deleted").order_by(games.c.created, games.c.id)
    for row in tx.execute(query.execution_options(yield_per=500)):
        yield GameRow(*row)


def on_board(tx: Transaction, board_id: str) -> Sequence[str]:
    return tx.execute(select(games.c.id).where(games.c.board_id == board_id)).scalars().all()
