"""Seasons: their nights, their standings and their calendar."""

from typing import Annotated, TypedDict, cast

from fastapi import Request, Response
from pydantic import Field, StrictBool, StrictInt

from ...club.seasons.schedule import MOST_NIGHTS
from ...services.seasons import nights, seasons, views
from ...services.seasons.views import SeasonView
from ..responses import NO_STORE, spreadsheet
from ..runtime.parts import address_of, key_of, runtime_of
from . import keys
from .bodies import Body, Id, Text
from .events.settings import SettingsBody
from .routes import Calendar, Csv, routes

router = routes("/api/seasons", "seasons")

_Team = Annotated[list[Text], Field(min_length=1, max_length=2)]
_SCHEDULE = {"first", "time", "nights", "skip"}


class SeasonDetails(Body):
    """A field that is left out stays as it was, or is as usual in a new season."""

    name: Text = ""
    zone: Text = ""
    venue: Text = ""
    minutes: Annotated[StrictInt, Field(ge=1, le=1440)] = 0
    points: Annotated[list[StrictInt], Field(max_length=512)] = Field([])
    best: Annotated[StrictInt, Field(ge=1, le=1000)] | None = None
    settings: SettingsBody = SettingsBody()
    regulars: Annotated[list[_Team | Text], Field(max_length=512)] = Field([])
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


async def _whole(request: Request, season: str) -> SeasonView:
    return await runtime_of(request).read(views.whole, season)


@router.get("")
async def every(request: Request) -> SeasonList:
    return {"seasons": await runtime_of(request).read(views.every)}


@router.post("", status_code=201, openapi_extra=keys.ORGANISER)
async def create(request: Request, new: NewSeason) -> SeasonView:
    details = cast(seasons.Details, new.model_dump(exclude_unset=True, exclude=_SCHEDULE))
    id = await runtime_of(request).write(
        seasons.create, key_of(request), details, new.first, new.time, new.nights, new.skip
    )
    return await _whole(request, id)


@router.get("/{season}")
async def get(request: Request, season: str) -> SeasonView:
    return await _whole(request, season)


@router.patch("/{season}", openapi_extra=keys.ORGANISER)
async def edit(request: Request, season: str, details: SeasonDetails) -> SeasonView:
    given = cast(seasons.Details, details.model_dump(exclude_unset=True))
    await runtime_of(request).write(seasons.edit, key_of(request), season, given)
    return await _whole(request, season)


@router.delete("/{season}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove(request: Request, season: str) -> None:
    await runtime_of(request).write(seasons.remove, key_of(request), season)


@router.get("/{season}/table.csv")
async def standings(request: Request, season: str) -> Csv:
    return spreadsheet("season", await runtime_of(request).read(views.standings_rows, season))


@router.get("/{season}/calendar.ics")
async def calendar(request: Request, season: str) -> Calendar:
    feed = await runtime_of(request).read(views.calendar, season, address_of(request))
    return Response(feed, headers=NO_STORE, media_type="text/calendar")


@router.post("/{season}/nights", status_code=201, openapi_extra=keys.ORGANISER)
async def add_night(request: Request, season: str, night: NewNight) -> SeasonView:
    await runtime_of(request).write(nights.add, key_of(request), season, night.date, night.time)
    return await _whole(request, season)


@router.patch("/{season}/nights/{night}", openapi_extra=keys.ORGANISER)
async def change_night(request: Request, season: str, night: int, to: NightChange) -> SeasonView:
    await runtime_of(request).write(
        nights.change, key_of(request), season, night, to.date, to.time, to.cancelled
    )
    return await _whole(request, season)


@router.post("/{season}/nights/{night}/substitutes", openapi_extra=keys.ORGANISER)
async def stand_in(request: Request, season: str, night: int, body: StandIn) -> SeasonView:
    await runtime_of(request).write(
        nights.stand_in, key_of(request), season, night, body.regular, body.substitute
    )
    return await _whole(request, season)


@router.post("/{season}/nights/{night}/open", openapi_extra=keys.ORGANISER)
async def open_night(request: Request, season: str, night: int) -> OpenedNight:
    event = await runtime_of(request).write(nights.open_night, key_of(request), season, night)
    return {"event": event}
