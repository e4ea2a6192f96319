"""A league's table, and the playoffs that are made from it."""

from typing import Annotated

from fastapi import Query, Request
from pydantic import Field, StrictBool, StrictInt

from ....club.events.formats import PLAYOFFS
from ....referee import limits
from ....services.events.events import EventSummary
from ....services.leagues import playoffs, views
from ....services.leagues.table_views import LeagueTable
from ...runtime.parts import read, write
from .. import keys
from ..bodies import Body, Id, Text, one_of
from ..routes import routes

router = routes("/api/leagues", "leagues")

_Side = Annotated[list[Id], Field(max_length=limits.PLAYERS)]


class NewPlayoffs(Body):
    top: StrictInt | None = None
    division: Text | None = None
    format: Annotated[Text, one_of(PLAYOFFS)] = "single"
    best_of: StrictInt | None = None
    third_place: StrictBool = False
    players: Annotated[dict[Id, _Side], Field(max_length=512)] = Field({})
    anyway: StrictBool = False


class PlaceAgainstPlace(Body):
    divisions: Annotated[list[Text], Field(min_length=2, max_length=2)] | None = None
    date: Text | None = None
    time: Text | None = None
    venue: Text | None = None
    anyway: StrictBool = False


@router.get("/{league}/table")
async def table(request: Request, league: str) -> LeagueTable:
    """The table and the champion, without the fixtures."""
    return await read(request, views.the_table, league)


@router.get("/{league}/seeds")
async def seeds(
    request: Request, league: str, division: Annotated[str | None, Query(max_length=200)] = None
) -> playoffs.Seeds:
    return await read(request, playoffs.seeds, league, division)


@router.post("/{league}/playoffs", status_code=201, openapi_extra=keys.ORGANISER)
async def seed_event(request: Request, league: str, new: NewPlayoffs) -> EventSummary:
    """An event whose draw is a draft. `players` names who plays, by team."""
    return await write(request, playoffs.seed_event, league, playoffs.Wanted(**new.model_dump()))


@router.post("/{league}/places", status_code=201, openapi_extra=keys.ORGANISER)
async def place_against_place(request: Request, league: str, new: PlaceAgainstPlace) -> LeagueTable:
    """Fixtures between two divisions, first against first and so on down."""
    await write(request, playoffs.place_against_place, league, **new.model_dump())
    return await table(request, league)


@router.delete("/{league}/places", status_code=204, openapi_extra=keys.ORGANISER)
async def call_off_places(request: Request, league: str) -> None:
    await write(request, playoffs.call_off_places, league)
