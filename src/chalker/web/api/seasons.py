"""Seasons: their nights, their table and their calendar."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, StrictBool, StrictInt

from ...services.seasons import nights as season_nights
from ...services.seasons import seasons, views
from ..responses import NO_STORE, answer, spreadsheet
from ..runtime.parts import address_of, key_of, runtime_of
from .bodies import Body, Id, Text
from .events.events import SettingsBody
from .routes import routes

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
    nights: StrictInt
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


async def _whole(request: Request, season: str, status: int = 200) -> Response:
    return answer(await runtime_of(request).read(views.whole, season), status)


@router.get("")
async def every(request: Request) -> Response:
    return answer({"seasons": await runtime_of(request).read(views.every)})


@router.post("", status_code=201)
async def create(request: Request, new: NewSeason) -> Response:
    details = new.model_dump(exclude_unset=True, exclude=_SCHEDULE)
    id = await runtime_of(request).write(
        seasons.create, key_of(request), details, new.first, new.time, new.nights, new.skip
    )
    return await _whole(request, id, 201)


@router.get("/{season}")
async def get(request: Request, season: str) -> Response:
    return await _whole(request, season)


@router.patch("/{season}")
async def edit(request: Request, season: str, details: SeasonDetails) -> Response:
    given = details.model_dump(exclude_unset=True)
    await runtime_of(request).write(seasons.edit, key_of(request), season, given)
    return await _whole(request, season)


@router.delete("/{season}", status_code=204)
async def remove(request: Request, season: str) -> None:
    await runtime_of(request).write(seasons.remove, key_of(request), season)


@router.get("/{season}/table.csv")
async def table(request: Request, season: str) -> Response:
    return spreadsheet("season", await runtime_of(request).read(views.table_rows, season))


@router.get("/{season}/calendar.ics")
async def calendar(request: Request, season: str) -> Response:
    feed = await runtime_of(request).read(views.calendar, season, address_of(request))
    return Response(feed, headers=NO_STORE, media_type="text/calendar")


@router.post("/{season}/nights", status_code=201)
async def add_night(request: Request, season: str, night: NewNight) -> Response:
    await runtime_of(request).write(
        season_nights.add, key_of(request), season, night.date, night.time
    )
    return await _whole(request, season, 201)


@router.patch("/{season}/nights/{night}")
async def change_night(request: Request, season: str, night: int, to: NightChange) -> Response:
    await runtime_of(request).write(
        season_nights.change, key_of(request), season, night, to.date, to.time, to.cancelled
    )
    return await _whole(request, season)


@router.post("/{season}/nights/{night}/substitutes")
async def stand_in(request: Request, season: str, night: int, body: StandIn) -> Response:
    await runtime_of(request).write(
        season_nights.stand_in, key_of(request), season, night, body.regular, body.substitute
    )
    return await _whole(request, season)


@router.post("/{season}/nights/{night}/open")
async def open_night(request: Request, season: str, night: int) -> Response:
    event = await runtime_of(request).write(
        season_nights.open_night, key_of(request), season, night
    )
    return answer({"event": event})
