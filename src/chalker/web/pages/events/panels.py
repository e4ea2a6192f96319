"""An event's panels for the TV: who is next, brackets and standings."""

import math
import threading

from cachetools import TTLCache, cached
from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from ....services.events import loading
from ....services.events.overview import Overview
from ....services.events.standings_views import StandingsView
from ....store.database import Transaction
from ..render import reading, render
from .bracket import Bracket, tv_brackets
from .events import for_templates

router = APIRouter(include_in_schema=False)
_SHARED_SECONDS = 1
_MOST_ROWS, _FEW_ROWS = 12, 5
_LONG_NAME = 20  # letters, past which standings need twice the room


def _even_parts(standings: StandingsView) -> list[StandingsView]:
    rows = standings["rows"]
    each = math.ceil(len(rows) / math.ceil(len(rows) / _MOST_ROWS))
    return [{**standings, "rows": rows[at : at + each]} for at in range(0, len(rows), each)]


def _screens(standings: list[StandingsView]) -> list[list[StandingsView]]:
    parts = [part for one in standings if one["rows"] for part in _even_parts(one)]
    short = all(len(one["rows"]) <= _FEW_ROWS for one in parts)
    narrow = all(len(row["name"]) <= _LONG_NAME for one in parts for row in one["rows"])
    each = (2 if short else 1) * (2 if narrow else 1)
    return [parts[at : at + each] for at in range(0, len(parts), each)]


def _brackets(facts: Overview) -> list[Bracket]:
    """Those that have somebody in them, once any pools are over."""
    if not facts.pools_are_over():
        return []
    drawn = tv_brackets(facts.view["matches"], facts.side)
    return [one for one in drawn if any(any(box.match["sides"]) for box in one.boxes)]


def drawn_panels(tx: Transaction, id: str) -> HTMLResponse:
    facts = Overview(tx, None, id)
    return render(
        "events/panels.html",
        keep="no-store",
        **for_templates(facts),
        screens=_screens(facts.view["tables"]),
        brackets=_brackets(facts),
    )


@cached(
    TTLCache(8, _SHARED_SECONDS),
    key=lambda tx, id: (id, loading.load(tx, id).row.stamp),
    condition=threading.Condition(),
)
def _drawn_once(tx: Transaction, id: str) -> HTMLResponse:
    """Every TV asks as soon as the event changes, and they share one drawing."""
    return drawn_panels(tx, id)


@router.get("/events/{id}/panels")
@reading
def panels(tx: Transaction, id: str) -> HTMLResponse:
    return _drawn_once(tx, id)
