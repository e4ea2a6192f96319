"""The list of seasons, and each season's schedule and table."""

from datetime import date

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ..club.season.points import USUAL_POINTS
from ..club.season.schedule import MOST_NIGHTS, zones
from ..services import season_views
from ..store.database import Transaction
from .club import address_of, club_of
from .event_pages import settings_choices
from .pages import render

router = APIRouter(include_in_schema=False)


def _day(text: str, form: str = "{0:%a} {0.day} {0:%b %Y}") -> str:
    return form.format(date.fromisoformat(text))


@router.get("/seasons")
async def season_list(request: Request) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        return render(
            "seasons.html",
            seasons=season_views.every(tx),
            day=_day,
            zones=zones().values(),
            choices=settings_choices(tx),
            usual_points=USUAL_POINTS,
            most_nights=MOST_NIGHTS,
        )

    return await club_of(request).read(page)


@router.get("/seasons/{id}")
async def season_page(request: Request, id: str) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        return render(
            "season.html",
            season=season_views.whole(tx, id),
            feed=f"{address_of(request)}/api/seasons/{id}/calendar.ics",
            day=_day,
            zones=zones().values(),
            choices=settings_choices(tx),
        )

    return await club_of(request).read(page)
