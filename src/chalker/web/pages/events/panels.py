"""An event's panels for the TV: who is next, brackets and standings."""

import math

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ....referee.plain import Json
from ....services.events import views
from ....store.database import Transaction
from ...runtime.parts import runtime_of
from ..render import render
from .bracket import Bracket, tv_brackets
from .events import for_templates

router = APIRouter(include_in_schema=False)
_MOST_ROWS, _FEW_ROWS = 12, 5
_LONG_NAME = 20  # letters, past which a table needs twice the room


def _even_parts(table: Json) -> list[Json]:
    rows = table["rows"]
    each = math.ceil(len(rows) / math.ceil(len(rows) / _MOST_ROWS))
    return [table | {"rows": rows[at : at + each]} for at in range(0, len(rows), each)]


def _screens_of_tables(event: Json) -> list[list[Json]]:
    tables = [part for one in event["tables"] if one["rows"] for part in _even_parts(one)]
    short = all(len(one["rows"]) <= _FEW_ROWS for one in tables)
    narrow = all(len(row["name"]) <= _LONG_NAME for one in tables for row in one["rows"])
    each = (2 if short else 1) * (2 if narrow else 1)
    return [tables[at : at + each] for at in range(0, len(tables), each)]


def _brackets(event: Json) -> list[Bracket]:
    """Those that have somebody in them, once any pools are over."""
    if not all(match["result"] for match in event["matches"] if match["group"] == "pool"):
        return []
    drawn = tv_brackets(event["matches"])
    return [one for one in drawn if any(any(box.match["sides"]) for box in one.boxes)]


@router.get("/events/{id}/panels")
async def tv_panels(request: Request, id: str) -> HTMLResponse:
    def draw(tx: Transaction) -> HTMLResponse:
        event = views.whole(tx, None, id)
        return render(
            "events/panels.html",
            keep="no-store",
            **for_templates(event),
            screens=_screens_of_tables(event),
            brackets=_brackets(event),
        )

    return await runtime_of(request).read(draw)
