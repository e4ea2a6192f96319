"""The standings, a page for each player, imports and practice."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ...club.files import limits
from ...coach.skill import LEVELS
from ...services import access
from ...services.players import profiles, ratings, rerating, skills
from ...store.database import Transaction
from ..runtime.parts import runtime_of
from .chart import rating_chart
from .render import render

router = APIRouter(include_in_schema=False)
_MOST_SHOWN = 100  # of each list, until all are asked for


@router.get("/players")
async def player_list(
    request: Request, q: Annotated[str, Query(max_length=200)] = "", everyone: bool = False
) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        found = ratings.roster(tx, q)
        return render(
            "players/players.html",
            q=q,
            standings=ratings.standings(found),
            unrated=[player for player in found if not player["ratings"]],
            most=len(found) if everyone else _MOST_SHOWN,
            rerating=rerating.is_behind(tx),
        )

    return await runtime_of(request).read(page)


@router.get("/players/import")
async def import_page() -> HTMLResponse:
    return render("players/import.html", largest=limits.FILE_BYTES)


@router.get("/players/{id}")
async def player_page(request: Request, id: str) -> Response:
    def page(tx: Transaction) -> Response:
        player = profiles.profile(tx, id)
        if player["id"] != id:  # a merged duplicate
            return RedirectResponse(f"/players/{player['id']}")
        charts = {sport: rating_chart(one["history"]) for sport, one in player["ratings"].items()}
        skill = skills.skill(tx, id)
        return render(
            "players/player.html",
            player=player,
            charts=charts,
            day=_day,
            skill=skill,
            levels=LEVELS,
        )

    return await runtime_of(request).read(page)


@router.get("/practice")
async def who_practises(
    request: Request, q: Annotated[str, Query(max_length=200)] = ""
) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        return render(
            "players/practice_players.html", q=q, players=ratings.roster(tx, q), most=_MOST_SHOWN
        )

    return await runtime_of(request).read(page)


@router.get("/players/{id}/practice")
async def practice(request: Request, id: str) -> Response:
    def page(tx: Transaction) -> Response:
        skill = skills.skill(tx, id)
        if skill["id"] != id:  # a merged duplicate
            return RedirectResponse(f"/players/{skill['id']}/practice")
        return render("players/practice.html", skill=skill, closed=not access.casual_games_open(tx))

    return await runtime_of(request).read(page)


def _day(millis: int) -> str:
    # Counted from 1970 by hand, since some systems refuse the timestamp of an earlier date.
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=millis)
    if millis > 0 and moment.year < 3000:
        moment = moment.astimezone()
    return f"{moment.day} {moment:%b %Y}"
