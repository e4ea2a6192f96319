"""The lists of results and of imports, where the organiser mends them."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BeforeValidator

from ...services import access
from ...services.players import players, result_views, undoing
from ...services.players.result_views import Wanted
from ...services.players.undoing import ImportView
from ...store.database import Transaction
from ..api.bodies import Place
from ..runtime.parts import key_of
from .render import reading, render

router = APIRouter(include_in_schema=False)
_Day = Annotated[date | None, Query(), BeforeValidator(lambda typed: typed or None)]


@router.get("/results")
@reading
def club_results(tx: Transaction, until: _Day = None, before: Place = None) -> HTMLResponse:
    return _listed(tx, Wanted(until=until, before=before))


@router.get("/players/imports")
@reading
def import_list(tx: Transaction, request: Request) -> HTMLResponse:
    """The organiser's browser asks again, with the key."""
    key = key_of(request)
    imports = undoing.every(tx, key) if access.is_organiser(tx, key) else None
    return render("players/imports.html", imports=imports)


@router.get("/players/imports/{id}")
@reading
def import_results(
    tx: Transaction, request: Request, id: str, until: _Day = None, before: Place = None
) -> HTMLResponse:
    if not access.is_organiser(tx, key := key_of(request)):
        return render("players/imports.html", imports=None)
    return _listed(tx, Wanted(import_id=id, until=until, before=before), undoing.view(tx, key, id))


@router.get("/players/{id}/results")
@reading
def player_results(
    tx: Transaction, id: str, until: _Day = None, before: Place = None
) -> HTMLResponse:
    return _listed(tx, Wanted(player=id, until=until, before=before))


def _listed(tx: Transaction, wanted: Wanted, its_import: ImportView | None = None) -> HTMLResponse:
    return render(
        "players/results.html",
        player=wanted.player and players.player_of(tx, wanted.player),
        its_import=its_import,
        wanted=wanted,
        page=result_views.page(tx, wanted),
    )
