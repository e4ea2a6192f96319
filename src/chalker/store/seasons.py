"""Seasons and their nights."""

import datetime
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Row, select

from .database import Transaction
from .tables.seasons import season_nights, seasons

_AS_JSON = ("points", "settings", "regulars", "substitutes", "team_names")


class Season(NamedTuple):
    id: str
    name: str
    zone: str
    venue: str
    minutes: int
    best: int | None
    points: list[int]
    settings: Mapping[str, object]
    regulars: list[list[str]]  # each a player's id, or a fixed team's two
    substitutes: list[str]
    created: int
    team_names: Mapping[str, str] = {}  # by the id of the team's first player


class Night(NamedTuple):
    season_id: str
    number: int
    date: datetime.date
    time: datetime.time
    cancelled: bool
    stand_ins: dict[str, str]  # a regular's id, and their substitute's
    event_id: str | None
    revision: int
    changed: int


class Heading(NamedTuple):
    """As much of a season as can be read whatever its JSON holds."""

    id: str
    name: str


_HEADINGS = select(seasons.c.id, seasons.c.name)
_SEASON, _STAND_INS = TypeAdapter(Season), TypeAdapter(dict[str, str])


def every(tx: Transaction) -> list[Heading]:
    newest_first = _HEADINGS.order_by(seasons.c.created.desc(), seasons.c.id)
    return [Heading(*row) for row in tx.execute(newest_first)]


def heading(tx: Transaction, id: str) -> Heading | None:
    query = _HEADINGS.where(seasons.c.id == id)
    row = tx.execute(query).first()
    return Heading(*row) if row else None


def get(tx: Transaction, id: str) -> Season:
    return _season(tx.execute(seasons.select().where(seasons.c.id == id)).one())


def of_event(tx: Transaction, event_id: str) -> Heading | None:
    """The season that the event is a night of, if any."""
    night = season_nights.c
    query = _HEADINGS.where(seasons.c.id == night.season_id, night.event_id == event_id)
    row = tx.execute(query).first()
    return Heading(*row) if row else None


def add(tx: Transaction, season: Season) -> None:
    tx.execute(seasons.insert(), _season_row(season))


def update(tx: Transaction, season: Season) -> None:
    tx.execute(seasons.update().where(seasons.c.id == season.id).values(_season_row(season)))


def remove(tx: Transaction, id: str) -> None:
    tx.execute(season_nights.delete().where(season_nights.c.season_id == id))
    tx.execute(seasons.delete().where(seasons.c.id == id))


def nights(tx: Transaction, season_id: str) -> list[Night]:
    """In the order in which they are played."""
    night = season_nights.c
    query = season_nights.select().where(night.season_id == season_id)
    return [_night(row) for row in tx.execute(query.order_by(night.date, night.time, night.number))]


def dates(tx: Transaction, season_id: str) -> list[str]:
    """Of the nights that are not cancelled."""
    night = season_nights.c
    query = select(night.date).where(night.season_id == season_id, ~night.cancelled)
    return list(tx.execute(query).scalars())


def add_nights(tx: Transaction, added: list[Night]) -> None:
    tx.execute(season_nights.insert(), [_night_row(night) for night in added])


def update_night(tx: Transaction, night: Night) -> None:
    this = season_nights.c.season_id == night.season_id, season_nights.c.number == night.number
    tx.execute(season_nights.update().where(*this).values(_night_row(night)))


def _season(row: Row[Any]) -> Season:
    values = row._asdict()
    return _SEASON.validate_python(values | {name: json.loads(values[name]) for name in _AS_JSON})


def _season_row(season: Season) -> dict[str, Any]:
    values = season._asdict()
    return values | {name: json.dumps(values[name]) for name in _AS_JSON}


def _night(row: Row[Any]) -> Night:
    return Night._make(row)._replace(
        date=datetime.date.fromisoformat(row.date),
        time=datetime.time.fromisoformat(row.time),
        stand_ins=_STAND_INS.validate_python(json.loads(row.stand_ins)),
    )


def _night_row(night: Night) -> dict[str, Any]:
    return night._asdict() | {
        "date": night.date.isoformat(),
        "time": night.time.isoformat("minutes"),
        "stand_ins": json.dumps(night.stand_ins),
    }
