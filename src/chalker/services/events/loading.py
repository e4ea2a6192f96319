"""Between an event's rows and the event: loading one, and writing what changed."""

import threading
from dataclasses import fields
from typing import NamedTuple

from cachetools import LRUCache

from ...club.events.event import Event, is_finished
from ...club.events.facts import event_facts, event_from, match_facts
from ...club.events.model import EventFacts
from ...host import stamps
from ...store import events
from ...store.database import Notice, Transaction
from ...store.events import EventRow
from ...store.players import Player
from .. import access
from ..players import players
from ..refusals import NotFoundError
from .match_views import Reading

# By stamp, so a hit is never out of date.
_kept: LRUCache[str, tuple[Event, Reading]] = LRUCache(64)
_keeping = threading.Lock()
_OWN_FACTS = [one.name for one in fields(EventFacts) if one.name != "matches"]


class Stored(NamedTuple):
    row: EventRow
    event: Event


def load(tx: Transaction, id: str) -> Stored:
    row = events.get(tx, id)
    if row is None or row.status == "deleted":
        raise NotFoundError("this event was deleted" if row else "there is no such event")
    return stored_from(tx, row)


def locked(tx: Transaction, id: str) -> Stored:
    events.lock(tx)
    return load(tx, id)


def for_the_organiser(tx: Transaction, key: str | None, id: str) -> Stored:
    access.need_organiser(tx, key)
    return locked(tx, id)


def stored_from(tx: Transaction, row: EventRow) -> Stored:
    return Stored(row, kept(tx, row)[0])


def kept(tx: Transaction, row: EventRow) -> tuple[Event, Reading]:
    with _keeping:
        found = _kept.get(row.stamp)
    if found is None:
        found = event_from(*events.facts(tx, row.id)), Reading()
        with _keeping:
            _kept[row.stamp] = found
    return found


def add(tx: Transaction, row: EventRow, event: Event) -> Stored:
    events.add(tx, row, event_facts(event))
    tx.tell(Notice("room"))
    return Stored(row, event)


def save(tx: Transaction, stored: Stored, event: Event, deleted: bool = False) -> Stored:
    before = stored.event
    status: events.Status = (
        "deleted" if deleted else "finished" if is_finished(event) else event.phase
    )
    row = stored.row._replace(status=status, stamp=stamps.new_id(), updated=stamps.millis())
    same = all(getattr(before, name) is getattr(event, name) for name in _OWN_FACTS)
    events.update(tx, row, None if same else event_facts(event))
    new: dict[int, events.Facts] = {}
    changed: dict[int, events.Facts] = {}
    for number, match in event.matches.items():
        if (was := before.matches.get(number)) is not match:
            (changed if was else new)[number] = match_facts(match)
    events.write_matches(
        tx, row.id, new, changed, list(before.matches.keys() - event.matches.keys())
    )
    with _keeping:
        earlier = _kept.get(stored.row.stamp)
        _kept[row.stamp] = event, earlier[1] if earlier else Reading()
    tx.tell(Notice("room"))
    return Stored(row, event)


def people(tx: Transaction, event: Event) -> dict[str, Player]:
    """Everyone in the event as they are now, after renames and merges."""
    everyone = (*event.signups, *event.entrants)
    return players.resolve(
        tx, {id for one in everyone for id in one.players + one.credited + one.former}
    )


def names(tx: Transaction, event: Event) -> dict[str, str]:
    return {id: player.name for id, player in people(tx, event).items()}
