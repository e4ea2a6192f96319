"""A fixture's page, and a captain's. What needs a key is fetched by their scripts."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from ....services.leagues import loading, report_views, views
from ....store.database import Transaction
from ..render import reading, render

router = APIRouter(include_in_schema=False)


@router.get("/leagues/{id}/fixtures/{number}")
@reading
def fixture_page(tx: Transaction, id: str, number: int) -> HTMLResponse:
    stored = loading.load(tx, id)
    fixture = views.fixture_detail(tx, stored, number)
    words = report_views.words(stored.league, fixture)
    return render("leagues/fixture.html", fixture=fixture, words=words)


@router.get("/leagues/{id}/teams/{team}/captain")
@reading
def captains_page(tx: Transaction, id: str, team: str) -> HTMLResponse:
    stored = loading.load(tx, id)
    own = report_views.team_of(stored, team)
    return render("leagues/captain.html", league=stored.row, team=own)
