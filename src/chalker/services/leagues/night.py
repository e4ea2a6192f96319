"""A league night at the club: the secretary opens it, and its fixtures are called to boards."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from ...club.leagues import card
from ...club.leagues.model import Fixture, League, LeagueError
from ...host import stamps
from ...store import boards
from ...store.database import Transaction
from ..events import director
from ..names import IdAndName
from . import calling, games, loading
from .calling import Night
from .loading import Stored


class CalledFixture(TypedDict):
    """`board` is null while it waits for one. `won` is in games, home first."""

    number: int
    home: str
    away: str
    time: str | None
    board: IdAndName | None
    won: tuple[int, int]


class NightToOpen(TypedDict):
    title: str
    fixtures: list[int]


class LeagueNight(TypedDict):
    """`called` are tonight's unfinished fixtures, and `nights` those with any still to play."""

    open: bool
    called: list[CalledFixture]
    nights: list[NightToOpen]


def view(tx: Transaction, id: str) -> LeagueNight:
    stored = loading.load(tx, id)
    is_open = id in calling.nights(tx)
    return {"open": is_open, "called": called(tx, stored), "nights": _nights(stored.league)}


def called(tx: Transaction, stored: Stored) -> list[CalledFixture]:
    """Those on boards first, and then the rest in their order."""
    league, night = stored.league, calling.nights(tx).get(stored.row.id)
    if night is None:
        return []
    every = boards.every(tx)
    names = {board.id: board.name for board in every}
    due = calling.due(tx, {stored.row.id: night}, every)
    return [
        {
            "number": one.fixture.number,
            "home": league.team(one.fixture.home).name,
            "away": league.team(one.fixture.away).name,
            "time": one.fixture.time,
            "board": {"id": one.board, "name": names[one.board]} if one.board else None,
            "won": card.outcome(league.settings, one.fixture).games,
        }
        for one in sorted(due, key=lambda one: one.board is None)
    ]


def _nights(league: League) -> list[NightToOpen]:
    """Each venue's on its own, since a club's boards are at one. The nearest date is first."""
    nights: dict[tuple[str, int, str], list[int]] = {}
    for one in league.fixtures.values():
        if one.state == "open" and calling.playable(league, one):
            night = one.date or "", 0 if one.date else one.week, one.venue or ""
            nights.setdefault(night, []).append(one.number)
    today = date.fromisoformat(stamps.now()[:10])

    def how_far(night: tuple[str, int, str]) -> tuple[bool, bool, int, int, str]:
        day, week, venue = night
        ahead = (date.fromisoformat(day) - today).days if day else 0
        return not day, ahead < -1, abs(ahead), week, venue

    return [
        {"title": _title(league.fixtures[nights[night][0]]), "fixtures": nights[night]}
        for night in sorted(nights, key=how_far)
    ]


def _title(fixture: Fixture) -> str:
    day = date.fromisoformat(fixture.date) if fixture.date else None
    when = f"{day:%a} {day.day} {day:%b}" if day else f"Week {fixture.week}"
    return f"{when}, {fixture.venue}" if fixture.venue else when


def open_night(tx: Transaction, key: str | None, id: str, numbers: Sequence[int]) -> LeagueNight:
    """It takes the place of any that is open."""
    stored = loading.for_secretary(tx, key, id)
    league, sport = stored.league, stored.league.settings.sport
    chosen = [league.fixture(number) for number in dict.fromkeys(numbers)]
    if not any(calling.playable(league, fixture) for fixture in chosen):
        raise LeagueError("none of these fixtures is still to be played")
    if not any(board.sport in (None, sport) for board in boards.every(tx)):
        raise LeagueError(f"the club has no board for {sport}; add one on the organiser's page")
    _set(tx, stored, Night(stamps.millis(), [fixture.number for fixture in chosen]))
    return view(tx, id)


def close_night(tx: Transaction, key: str | None, id: str) -> LeagueNight:
    """Games that have begun are played out."""
    _set(tx, loading.for_secretary(tx, key, id), None)
    return view(tx, id)


def _set(tx: Transaction, stored: Stored, night: Night | None) -> None:
    if old := calling.nights(tx).get(stored.row.id):
        gone = set(old.fixtures).difference(night.fixtures if night else ())
        for number in gone.intersection(stored.league.fixtures):
            stored = games.call_off(tx, stored, number)
    calling.set_night(tx, stored.row.id, night)
    director.fill_boards(tx)
