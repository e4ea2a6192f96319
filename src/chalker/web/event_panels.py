"""An event's panels for the TV: who is next, brackets and standings."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ..services import event_views
from ..store.database import Transaction
from .bracket import brackets
from .club import club_of
from .event_pages import for_templates
from .pages import render

router = APIRouter(include_in_schema=False)
_TV_ROWS = 12


@router.get("/events/{id}/panels")
async def tv_panels(request: Request, id: str) -> HTMLResponse:
    def draw(tx: Transaction) -> HTMLResponse:
        event = event_views.whole(tx, None, id)
        tables = [
            one | {"rows": one["rows"][at : at + _TV_ROWS]}
            for one in event["tables"]
            for at in range(0, len(one["rows"]), _TV_ROWS)
        ]
        playoffs = event["settings"]["format"] != "pools" or all(
            match["result"] for match in event["matches"] if match["group"] == "pool"
        )
        drawn = brackets(event["matches"], open_rounds_only=True) if playoffs else []
        drawn = [one for one in drawn if any(any(box.match["sides"]) for box in one.boxes)]
        return render(
            "event_panels.html",
            keep="no-store",
            **for_templates(event),
            tables=tables,
            brackets=drawn,
        )

    return await club_of(request).read(draw)
