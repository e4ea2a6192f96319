"""Seasons: their nights, their standings and their calendar."""

from typing import Annotated, TypedDict, cast

from fastapi import Request, Response
from pydantic import Field, StrictBool, StrictInt

from ...club.seasons.schedule import MOST_NIGHTS
from ...referee import limits
from ...services.seasons import nights, seasons, views
from ...services.seasons.views import SeasonView
from ..responses import NO_STORE, spreadsheet
from ..runtime.parts import address_of, read, write
from . import keys
from .bodies import Body, Id, Text
from .events.settings import SettingsBody
from .routes import Calendar, Csv, routes

router = routes("/api/seasons", "seasons")

_Team = Annotated[list[Text], Field(min_length=1, max_length=limits.PLAYERS)]
_SCHEDULE = {"first", "time", "nights", "skip"}


class NamedTeam(Body):
    players: _Team
    name: Text | None


class SeasonDetails(Body):
    """A field that is left out stays as it was, or is as usual in a new season."""

    name: Text = ""
    zone: Text = ""
    venue: Text = ""
    minutes: Annotated[StrictInt, Field(ge=1, le=1440)] = 0
    points: Annotated[list[StrictInt], Field(max_length=512)] = Field([])
    best: Annotated[StrictInt, Field(ge=1, le=1000)] | None = None
    settings: SettingsBody = SettingsBody()
    regulars: Annotated[list[_Team | Text | NamedTeam], Field(max_length=512)] = Field([])
    substitutes: Annotated[list[Text], Field(max_length=512)] = Field([])


class NewSeason(SeasonDetails):
    name: Text
    zone: Text
    first: Text
    time: Text
    nights: Annotated[StrictInt, Field(json_schema_extra={"minimum": 1, "maximum": MOST_NIGHTS})]
    skip: Annotated[list[Text], Field(max_length=104)] = Field([])


class NewNight(Body):
    date: Text
    time: Text


class NightChange(Body):
    date: Text | None = None
    time: Text | None = None
    cancelled: StrictBool | None = None


class StandIn(Body):
    regular: Id
    substitute: Text | None


class SeasonList(TypedDict):
    seasons: list[views.SeasonSummary]


class OpenedNight(TypedDict):
    event: str


@router.get("")
async def every(request: Request) -> SeasonList:
    return {"seasons": await read(request, views.every)}


@router.post("", status_code=201, openapi_extra=keys.ORGANISER)
async def create(request: Request, new: NewSeason) -> SeasonView:
    details = cast(seasons.Details, new.model_dump(exclude_unset=True, exclude=_SCHEDULE))
    id = await write(request, seasons.create, details, new.first, new.time, new.nights, new.skip)
    return await get(request, id)


@router.get("/{season}")
async def get(request: Request, season: str) -> SeasonView:
    """Changes answer with this too."""
    return await read(request, views.whole, season)


@router.patch("/{season}", openapi_extra=keys.ORGANISER)
async def edit(request: Request, season: str, details: SeasonDetails) -> SeasonView:
    given = cast(seasons.Details, details.model_dump(exclude_unset=True))
    await write(request, seasons.edit, season, given)
    return await get(request, season)


@router.delete("/{season}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove(request: Request, season: str) -> None:
    await write(request, seasons.remove, season)


@router.get("/{season}/table.csv")
async def standings(request: Request, season: str) -> Csv:
    return spreadsheet("season", await read(request, views.standings_grid, season))


@router.get("/{season}/calendar.ics")
async def calendar(request: Request, season: str) -> Calendar:
    feed = await read(request, views.calendar, season, address_of(request))
    return Response(feed, headers=NO_STORE, media_type="text/calendar")


@router.post("/{season}/nights", status_code=201, openapi_extra=keys.ORGANISER)
async def add_night(request: Request, season: str, night: NewNight) -> SeasonView:
    await write(request, nights.add, season, night.date, night.time)
    return await get(request, season)


@router.patch("/{season}/nights/{night}", openapi_extra=keys.ORGANISER)
async def change_night(request: Request, season: str, night: int, to: NightChange) -> SeasonView:
    await write(request, nights.change, season, night, to.date, to.time, to.cancelled)
    return await get(request, season)


@router.post("/{season}/nights/{night}/substitutes", openapi_extra=keys.ORGANISER)
async def stand_in(request: Request, season: str, night: int, body: StandIn) -> SeasonView:
    await write(request, nights.stand_in, season, night, body.regular, body.substitute)
    return await get(request, season)


@router.post("/{season}/nights/{night}/open", openapi_extra=keys.ORGANISER)
async def open_night(request: Request, season: str, night: int) -> OpenedNight:
    return {"event": await write(request, nights.open_night, season, night)}
