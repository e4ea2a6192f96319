"""A league's pages for everyone: a team, the weekly sheet and the score card."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ....club.seasons.schedule import zone_words
from ....services.leagues import files, loading, views
from ....services.leagues.weekly import one_division, week_of
from ....store.database import Transaction
from ...runtime.parts import address_of
from ..render import reading, render
from ..seasons import day

router = APIRouter(include_in_schema=False)


@router.get("/leagues/{id}/teams/{team}")
@reading
def team_page(tx: Transaction, request: Request, id: str, team: str) -> HTMLResponse:
    stored = loading.load(tx, id)
    files.team_name(stored.league, team)
    league = views.league_view(tx, stored)
    return render(
        "leagues/team.html",
        league=league,
        team=next(one for one in league["teams"] if one["id"] == team),
        fixtures=views.fixture_views(stored, team),
        clock=zone_words(stored.league.settings.zone),
        feed=f"{address_of(request)}/api/leagues/{id}/teams/{team}/calendar.ics",
        day=day,
        status=files.status_words,
    )


@router.get("/leagues/{id}/sheet")
@reading
def weekly_sheet(
    tx: Transaction, request: Request, id: str, week: int | None = None, division: str = ""
) -> HTMLResponse:
    league = views.whole(tx, id)
    if division:
        league = one_division(league, division)
    return render(
        "leagues/sheet.html",
        division=division,
        league=league,
        week=week_of(league, week),
        address=f"{address_of(request)}/leagues/{id}",
        day=day,
        status=files.status_words,
    )


@router.get("/leagues/{id}/card")
@reading
def score_card(tx: Transaction, id: str, fixture: int | None = None) -> HTMLResponse:
    return render(
        "leagues/score_card.html",
        league=views.whole(tx, id),
        fixture=None if fixture is None else views.one_fixture(tx, id, fixture),
        day=day,
    )
