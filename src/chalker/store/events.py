"""Events and their matches."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, or_, select

from ..host.stamps import new_id
from .database import Transaction
from .tables.events import events, matches
from .tables.games import games

Status = Literal["sign-up", "draft", "running", "paused", "finished", "deleted"]
Facts = dict[str, Any]  # as club/events/facts.py writes them


class EventRow(NamedTuple):
    id: str
    name: str
    key: str  # for signing up
    starts: int
    updated: int
    status: Status
    stamp: str


_ROWS = select(*(events.c[name] for name in EventRow._fields))
_GET = _ROWS.where(events.c.id == bindparam("event"))
_UNDER_WAY = _ROWS.where(or_(events.c.status == "running", events.c.status == "paused")).order_by(
    events.c.starts, events.c.id
)
_AN_ID = re.compile(r'(?:\[|, )"([\w-]+)"(?=[],])')  # in a list, as players' ids are
_UPDATE = events.update().where(events.c.id == bindparam("event"))
_ONE_MATCH = (matches.c.event_id == bindparam("event")) & (matches.c.number == bindparam("match"))
_UPDATE_MATCH = matches.update().where(_ONE_MATCH)


def get(tx: Transaction, id: str) -> EventRow | None:
    row = tx.execute(_GET, {"event": id}).first()
    return EventRow(*row) if row else None


def under_way(tx: Transaction) -> list[EventRow]:
    return [EventRow(*row) for row in tx.execute(_UNDER_WAY)]


def unfinished(tx: Transaction) -> list[EventRow]:
    query = _ROWS.where(events.c.status.not_in(("finished", "deleted")))
    return [EventRow(*row) for row in tx.execute(query.order_by(events.c.starts, events.c.id))]


def newest(tx: Transaction, most: int, updated_since: int = 0) -> list[EventRow]:
    query = _ROWS.where(events.c.status != "deleted", events.c.updated >= updated_since)
    query = query.order_by(events.c.starts.desc(), events.c.id).limit(most)
    return [EventRow(*row) for row in tx.execute(query)]


def with_players(
    tx: Transaction, ids: Collection[str], set_aside: bool = False
) -> list[tuple[EventRow, set[str]]]:
    """The events whose facts hold any of these ids, newest first, each with those that it holds.
    `set_aside` leaves out those in which no merge took a place away."""
    query = _ROWS.add_columns(events.c.facts).where(events.c.status != "deleted")
    if set_aside:
        query = query.where(events.c.facts.contains('"set_aside": [', autoescape=True))
    rows, wanted = tx.execute(query.order_by(events.c.starts.desc(), events.c.id)), set(ids)
    return [
        (EventRow(*row[:-1]), found)
        for row in rows
        if (found := wanted.intersection(_AN_ID.findall(row.facts)))
    ]


def restamp(tx: Transaction) -> None:
    """So that no server takes an event that it remembers for one of these."""
    for id in tx.execute(select(events.c.id)).scalars().all():
        tx.execute(_UPDATE, {"event": id, "stamp": new_id()})


def facts(tx: Transaction, id: str) -> tuple[str, dict[int, str]]:
    """The event's own, and each match's by its number, as JSON."""
    own = tx.execute(select(events.c.facts).where(events.c.id == id)).scalar_one()
    each = select(matches.c.number, matches.c.facts).where(matches.c.event_id == id)
    return own, dict(tx.execute(each.order_by(matches.c.number)).all())


def live_games(tx: Transaction, id: str) -> dict[str, bool]:
    """The games that speak for its matches, and whether each is finished."""
    query = select(games.c.id, games.c.status == "finished")
    query = query.where(games.c.event_id == id, games.c.match.is_not(None))
    return dict(tx.execute(query).all())


def add(tx: Transaction, row: EventRow, facts: Facts) -> None:
    tx.execute(events.insert(), row._asdict() | {"facts": json.dumps(facts)})


def update(tx: Transaction, row: EventRow, facts: Facts | None) -> None:
    columns = {name: value for name, value in row._asdict().items() if name != "id"}
    tx.execute(
        _UPDATE, {"event": row.id, **columns, **({"facts": json.dumps(facts)} if facts else {})}
    )


def write_matches(
    tx: Transaction,
    id: str,
    new: Mapping[int, Facts],
    changed: Mapping[int, Facts],
    gone: Sequence[int],
) -> None:
    if gone:
        tx.execute(matches.delete().where(_ONE_MATCH), [{"event": id, "match": n} for n in gone])
    if changed:
        tx.execute(
            _UPDATE_MATCH,
            [{"event": id, "match": n, "facts": json.dumps(f)} for n, f in changed.items()],
        )
    if new:
        tx.execute(
            matches.insert(),
            [{"event_id": id, "number": n, "facts": json.dumps(f)} for n, f in new.items()],
        )
