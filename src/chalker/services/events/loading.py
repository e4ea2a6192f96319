"""Between an event's rows and the event: loading one, and writing what changed."""

import json
import threading
from collections import OrderedDict
from dataclasses import fields
from typing import NamedTuple

from ...club.events.facts import event_facts, event_from, match_facts
from ...club.events.model import Event
from ...club.events.states import is_finished
from ...host import stamps
from ...store import events
from ...store.database import Notice, Transaction
from ...store.events import EventRow
from ..players import players
from ..refusals import NotFoundError

_MOST_KEPT = 64
_kept: OrderedDict[str, Event] = OrderedDict()  # by stamp, so a hit is never out of date
_keeping = threading.Lock()
_OWN_FACTS = [one.name for one in fields(Event) if one.name not in ("matches", "memo")]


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


def stored_from(tx: Transaction, row: EventRow) -> Stored:
    event = _kept.get(row.stamp)
    if event is None:
        own, matches = events.facts(tx, row.id)
        event = event_from(json.loads(own), map(json.loads, matches))
        _keep(row.stamp, event)
    return Stored(row, event)


def _keep(stamp: str, event: Event, replacing: str = "") -> None:
    with _keeping:
        _kept[stamp] = event
        if replacing in _kept:
            _kept.move_to_end(replacing, last=False)
        while len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)


def add(tx: Transaction, row: EventRow, event: Event) -> Stored:
    events.add(tx, row, json.dumps(event_facts(event)))
    tx.tell(Notice("room"))
    return Stored(row, event)


def save(tx: Transaction, stored: Stored, event: Event, deleted: bool = False) -> Stored:
    before = stored.event
    status = "deleted" if deleted else "finished" if is_finished(event) else event.phase
    row = stored.row._replace(status=status, stamp=stamps.new_id(), updated=stamps.millis())
    same = all(getattr(before, name) is getattr(event, name) for name in _OWN_FACTS)
    events.update(tx, row, None if same else json.dumps(event_facts(event)))
    new: dict[int, str] = {}
    changed: dict[int, str] = {}
    for number, match in event.matches.items():
        if (was := before.matches.get(number)) is not match:
            (changed if was else new)[number] = json.dumps(match_facts(match))
    events.write_matches(
        tx, row.id, new, changed, list(before.matches.keys() - event.matches.keys())
    )
    _keep(row.stamp, event, replacing=stored.row.stamp)
    tx.tell(Notice("room"))
    return Stored(row, event)


def people(tx: Transaction, event: Event) -> dict[str, players.Player]:
    """Everyone in the event as they are now, after renames and merges."""
    everyone = (*event.signups, *event.entrants)
    return players.resolve(
        tx, {id for one in everyone for id in one.players + one.credited + one.former}
    )


def names(tx: Transaction, event: Event) -> dict[str, str]:
    return {id: player.name for id, player in people(tx, event).items()}
