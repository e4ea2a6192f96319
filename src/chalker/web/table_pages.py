"""The page on which a virtual game is played."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ..services import games
from .club import club_of
from .pages import render

router = APIRouter(include_in_schema=False)


@router.get("/games/{id}/table")
async def table_page(request: Request, id: str) -> HTMLResponse:
    row, game = await club_of(request).read(games.load, id)
    return render("table.html", id=row.id, rules=game.rules)
