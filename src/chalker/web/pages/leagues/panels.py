"""A league's panels for the TV: who is called, and the table."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from ....services.leagues import loading, night
from ....services.leagues.table_views import league_table
from ....store.database import Transaction
from ..render import reading, render

router = APIRouter(include_in_schema=False)


@router.get("/leagues/{id}/panels")
@reading
def panels(tx: Transaction, id: str) -> HTMLResponse:
    stored = loading.load(tx, id)
    return render(
        "leagues/panels.html",
        keep="no-store",
        league=league_table(tx, stored),
        called=night.called(tx, stored),
    )
