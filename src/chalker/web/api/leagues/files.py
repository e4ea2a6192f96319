"""A league's spreadsheets, and its teams' calendars."""

from fastapi import Request, Response

from ....services.leagues import files
from ...responses import NO_STORE, spreadsheet
from ...runtime.parts import address_of, read
from ..routes import Calendar, Csv, routes

router = routes("/api/leagues", "leagues")


@router.get("/{league}/table.csv")
async def table_csv(request: Request, league: str) -> Csv:
    return spreadsheet("table", await read(request, files.table_grid, league))


@router.get("/{league}/fixtures.csv")
async def fixtures_csv(request: Request, league: str) -> Csv:
    return spreadsheet("fixtures", await read(request, files.fixtures_grid, league))


@router.get("/{league}/results.csv")
async def results_csv(request: Request, league: str) -> Csv:
    return spreadsheet("results", await read(request, files.results_grid, league))


@router.get("/{league}/players.csv")
async def players_csv(request: Request, league: str) -> Csv:
    return spreadsheet("players", await read(request, files.players_grid, league))


@router.get("/{league}/teams/{team}/calendar.ics")
async def team_calendar(request: Request, league: str, team: str) -> Calendar:
    feed = await read(request, files.calendar, league, team, address_of(request))
    return Response(feed, headers=NO_STORE, media_type="text/calendar")
