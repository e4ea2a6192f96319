"""A league's facts as JSON, and back. Reading raises if they are of the wrong shape."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import TypeAdapter
from pydantic_core import to_json

from .model import Fixture, League

_LEAGUE, _FIXTURE = TypeAdapter(League), TypeAdapter(Fixture)


def league_facts(league: League) -> str:
    """All but the fixtures, which are kept one by one."""
    named = {
        name: [_named(one) for one in getattr(league, name)]
        for name in ("venues", "teams", "penalties")
    }
    own = {name: getattr(league, name) for name in ("settings", "plan", "playoffs", "follows")}
    return to_json(own | named).decode()


def fixture_facts(fixture: Fixture) -> str:
    return to_json(_named(fixture)).decode()


def league_from(facts: str, fixtures: Iterable[Fixture]) -> League:
    return replace(_LEAGUE.validate_json(facts), fixtures={one.number: one for one in fixtures})


def fixture_from(facts: str) -> Fixture:
    return _FIXTURE.validate_json(facts)


def _named(value: object) -> object:
    """Records by their fields' names, so that a field can be added without a migration."""
    if not isinstance(value, tuple):
        return value
    items = map(_named, value)
    names = getattr(value, "_fields", None)
    return dict(zip(names, items, strict=True)) if names else list(items)
