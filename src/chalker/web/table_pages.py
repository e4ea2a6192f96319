"""The page on which a virtual game is played."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ..referee.options import house_options
from ..services import games
from .club import club_of
from .pages import render

router = APIRouter(include_in_schema=False)


@router.get("/games/{id}/table")
async def table_page(request: Request, id: str) -> HTMLResponse:
    row, game = await club_of(request).read(games.load, id)
    house = house_options(game.rules, doubles=False)  # the coach takes a game to be singles
    settings = [("set", f"{key}={value}") for key, value in house.items()]
    coach = urlencode([("rules", game.rules.name), *settings])
    return render("table.html", id=row.id, rules=game.rules, coach=coach)
