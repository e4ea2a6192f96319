"""The leaderboards, and a page for each player."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ..services import profiles, ratings, rerating
from ..store.database import Transaction
from .chart import rating_chart
from .club import club_of
from .pages import render

router = APIRouter(include_in_schema=False)
_MOST_SHOWN = 100  # of each list, until all are asked for


@router.get("/players")
async def player_list(
    request: Request, q: Annotated[str, Query(max_length=200)] = "", everyone: bool = False
) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        found = ratings.roster(tx, q)
        boards = {sport: ratings.leaderboard(found, sport) for sport in ratings.SPORTS}
        return render(
            "players.html",
            q=q,
            boards={sport: lines for sport, lines in boards.items() if lines},
            unrated=[player for player in found if not player["ratings"]],
            most=len(found) if everyone else _MOST_SHOWN,
            rerating=rerating.is_behind(tx),
        )

    return await club_of(request).read(page)


@router.get("/players/{id}")
async def player_page(request: Request, id: str) -> Response:
    def page(tx: Transaction) -> Response:
        player = profiles.profile(tx, id)
        if player["id"] != id:  # a merged duplicate
            return RedirectResponse(f"/players/{player['id']}")
        charts = {sport: rating_chart(one["history"]) for sport, one in player["ratings"].items()}
        return render("player.html", player=player, charts=charts, day=_day)

    return await club_of(request).read(page)


def _day(millis: int) -> str:
    # Counted from 1970 by hand, since some systems refuse the timestamp of an earlier date.
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=millis)
    if millis > 0 and moment.year < 3000:
        moment = moment.astimezone()
    return f"{moment.day} {moment:%b %Y}"
