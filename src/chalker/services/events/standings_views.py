"""An event's standings and placings as they are shown."""

from typing import TypedDict

from ...club.events import wording
from ...club.events.event import Event
from ...club.events.placings import placings
from ...club.events.settings import TIE_BREAKS

_DECIDERS = dict([*TIE_BREAKS.items(), ("seed", "Seed")])


class PlacingView(TypedDict):
    place: int
    entrant: str
    name: str


class StandingView(PlacingView):
    played: int
    wins: int
    losses: int
    points: int
    against: int
    difference: int
    schedule: int
    decided_by: str | None
    withdrawn: bool


class StandingsView(TypedDict):
    """Those of one pool, or of an event that has no pools."""

    title: str
    rows: list[StandingView]
    note: str | None


class EventStandings(TypedDict):
    tables: list[StandingsView]
    placings: list[PlacingView]
    champion: str | None
    notes: list[str]


def event_standings(event: Event, names: wording.Names) -> EventStandings:
    final: list[PlacingView] = [
        {
            "place": one.place,
            "entrant": one.entrant,
            "name": wording.lineup_name(event, (one.entrant,), names),
        }
        for one in placings(event)
    ]
    return {
        "tables": [_standings_view(event, pool, names) for pool in event.standings],
        "placings": final,
        "champion": final[0]["name"] if final else None,
        "notes": wording.notes(event, names),
    }


def _standings_view(event: Event, pool: int, names: wording.Names) -> StandingsView:
    rows: list[StandingView] = [
        {
            "place": place,
            "entrant": row.entrant,
            "name": wording.lineup_name(event, (row.entrant,), names),
            "played": row.played,
            "wins": row.wins,
            "losses": row.played - row.wins,
            "points": row.scored,
            "against": row.conceded,
            "difference": row.scored - row.conceded,
            "schedule": row.schedule,
            "decided_by": row.decided_by and _DECIDERS[row.decided_by],
            "withdrawn": event.entrant(row.entrant).withdrawn,
        }
        for place, row in enumerate(event.standings[pool], 1)
    ]
    title = wording.pool_name(pool) if pool else "Standings"
    return {"title": title, "rows": rows, "note": wording.standings_note(event, pool, names)}
