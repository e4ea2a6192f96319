"""An event's facts as plain data, and back."""

from collections.abc import Iterable
from typing import Any

from .event import Event
from .model import Entrant, Match, MatchGame, SetAside, Slot
from .read_settings import read_settings

_Plain = dict[str, Any]


def event_facts(event: Event) -> _Plain:
    """All but the matches, which are kept one by one."""
    aside = [_set_fields(one) | {"signup": _set_fields(one.signup)} for one in event.set_aside]
    return {
        "settings": event.settings.plain(),
        **{
            name: getattr(event, name)
            for name in ("seed", "phase", "started", "rounds", "qualified", "counts_leavers")
        },
        "signups": [_set_fields(one) for one in event.signups],
        "entrants": [_set_fields(one) for one in event.entrants],
        **({"set_aside": aside} if aside else {}),
    }


def match_facts(match: Match) -> _Plain:
    facts = _set_fields(match)
    facts.pop("games", None)  # they are stored as "legs"
    return facts | {
        "a": _set_fields(match.a),
        "b": _set_fields(match.b),
        "legs": [_set_fields(game) for game in match.games],
        "displaced": [_set_fields(game) for game in match.displaced],
    }


def event_from(facts: _Plain, matches: Iterable[_Plain]) -> Event:
    values = _tuples(facts)
    values["settings"] = read_settings(facts["settings"])
    values["matches"] = {one["number"]: _match(one) for one in matches}
    for part in ("signups", "entrants"):
        values[part] = tuple(Entrant(**_tuples(one)) for one in facts[part])
    values["set_aside"] = tuple(
        SetAside(**_tuples(one))._replace(signup=Entrant(**_tuples(one["signup"])))
        for one in facts.get("set_aside", ())
    )
    return Event(**values)


def _match(facts: _Plain) -> Match:
    values = _tuples(facts)
    for side in "ab":
        values[side] = Slot(**_tuples(facts[side]))
    del values["legs"]
    for part, stored_as in (("games", "legs"), ("displaced", "displaced")):
        values[part] = tuple(MatchGame(**_tuples(game)) for game in facts[stored_as])
    return Match(**values)


def _set_fields(record: Entrant | Match | Slot | MatchGame | SetAside) -> _Plain:
    usual = record._field_defaults
    return {k: v for k, v in record._asdict().items() if k not in usual or usual[k] != v}


def _tuples(facts: _Plain) -> _Plain:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return {key: frozen(value) for key, value in facts.items()}
