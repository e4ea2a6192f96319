"""A fixture's games on a pad, and a league night at the club."""

from typing import Annotated

from fastapi import Request
from pydantic import Field

from ....services.games.views import GameWithKey
from ....services.leagues import games, night, views
from ...runtime.parts import read, write
from .. import keys
from ..bodies import Body
from ..routes import routes

router = routes("/api/leagues/{league}", "leagues")


class NightsFixtures(Body):
    fixtures: Annotated[list[int], Field(min_length=1, max_length=500)]


@router.get("/fixtures/{number}")
async def get_fixture(request: Request, league: str, number: int) -> views.FixtureDetail:
    return await read(request, views.one_fixture, league, number)


@router.post("/fixtures/{number}/game", openapi_extra=keys.CAPTAIN)
async def start_game(request: Request, league: str, number: int) -> GameWithKey:
    return await write(request, games.start, league, number)


@router.get("/night")
async def get_night(request: Request, league: str) -> night.LeagueNight:
    return await read(request, night.view, league)


@router.put("/night", openapi_extra=keys.ORGANISER)
async def open_night(request: Request, league: str, body: NightsFixtures) -> night.LeagueNight:
    return await write(request, night.open_night, league, body.fixtures)


@router.delete("/night", openapi_extra=keys.ORGANISER)
async def close_night(request: Request, league: str) -> night.LeagueNight:
    return await write(request, night.close_night, league)
