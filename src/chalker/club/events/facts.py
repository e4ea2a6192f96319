"""An event's facts as plain data, and back."""

from collections.abc import Iterable
from typing import Any

from ...referee.plain import Json
from .model import Entrant, Event, Leg, Match, Slot
from .settings import read_settings


def event_facts(event: Event) -> Json:
    """All but the matches, which are kept one by one."""
    return {
        "settings": event.settings.plain(),
        **{
            name: getattr(event, name)
            for name in ("seed", "phase", "started", "rounds", "qualified", "counts_leavers")
        },
        "signups": [_set_fields(one) for one in event.signups],
        "entrants": [_set_fields(one) for one in event.entrants],
    }


def match_facts(match: Match) -> Json:
    return _set_fields(match) | {
        "a": _set_fields(match.a),
        "b": _set_fields(match.b),
        "legs": [_set_fields(leg) for leg in match.legs],
        "displaced": [_set_fields(leg) for leg in match.displaced],
    }


def event_from(facts: Json, matches: Iterable[Json]) -> Event:
    values = _tuples(facts)
    values["settings"] = read_settings(facts["settings"])
    values["matches"] = {one["number"]: _match(one) for one in matches}
    for part in ("signups", "entrants"):
        values[part] = tuple(Entrant(**_tuples(one)) for one in facts[part])
    return Event(**values)


def _match(facts: Json) -> Match:
    values = _tuples(facts)
    for side in "ab":
        values[side] = Slot(**_tuples(facts[side]))
    for part in ("legs", "displaced"):
        values[part] = tuple(Leg(**_tuples(leg)) for leg in facts[part])
    return Match(**values)


def _set_fields(record: Entrant | Match | Slot | Leg) -> Json:
    usual = record._field_defaults
    return {k: v for k, v in record._asdict().items() if k not in usual or usual[k] != v}


def _tuples(facts: Json) -> Json:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return {key: frozen(value) for key, value in facts.items()}
