"""Events: setting up, the draw, and reading them."""

from typing import Annotated, TypedDict

from fastapi import Request
from pydantic import Field, StrictInt

from ....services.events import events, exports, views
from ....services.events.events import EventSummary
from ....services.events.matches import Preview
from ....services.events.standings_views import EventStandings
from ...qr import Invitation, invitation
from ...responses import spreadsheet
from ...runtime.parts import address_of, read, read_with_key, write
from .. import keys
from ..bodies import Body, Id, Text
from ..routes import Csv, routes
from .matches import OR_ASKS, Ruling
from .settings import SettingsBody

router = routes("/api/events", "events")


class NewEvent(Body):
    name: Text
    settings: SettingsBody = SettingsBody()
    starts: Annotated[StrictInt, Field(ge=0, lt=10**13)] | None = None


class EventEdit(Ruling):
    name: Text | None = None
    settings: SettingsBody = SettingsBody()


class Draw(Body):
    seed: Annotated[StrictInt, Field(ge=0, lt=2**53)] | None = None
    order: list[Id] | None = None


class Exchange(Body):
    one: Id
    other: Id


class Pause(Body):
    paused: bool


class EventList(TypedDict):
    events: list[EventSummary]


@router.get("")
async def listed(request: Request) -> EventList:
    return {"events": await read(request, events.listed)}


@router.post("", status_code=201, openapi_extra=keys.ORGANISER)
async def create(request: Request, new: NewEvent) -> EventSummary:
    return await write(request, events.create, new.name, new.settings.given(), new.starts)


@router.get("/{event}", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def get(request: Request, event: str) -> views.EventView:
    return await read_with_key(request, views.whole, event)


@router.patch("/{event}", openapi_extra=keys.ORGANISER)
async def edit(
    request: Request, event: str, body: EventEdit
) -> Annotated[EventSummary | Preview, OR_ASKS]:
    asked = body.name, body.settings.given(), body.preview, body.bracket
    return await write(request, events.edit, event, *asked)


@router.delete("/{event}", status_code=204, openapi_extra=keys.ORGANISER)
async def delete(request: Request, event: str) -> None:
    await write(request, events.delete, event)


@router.get("/{event}/standings", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def standings(request: Request, event: str) -> EventStandings:
    return await read_with_key(request, views.standings, event)


@router.get("/{event}/standings.csv", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def standings_csv(request: Request, event: str) -> Csv:
    shown = await standings(request, event)
    return spreadsheet("standings", exports.standings_grid(shown))


@router.get("/{event}/matches.csv", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def matches_csv(request: Request, event: str) -> Csv:
    shown = await read_with_key(request, views.whole, event)
    return spreadsheet("matches", exports.matches_grid(shown))


@router.get("/{event}/estimates")
async def estimates(request: Request, event: str) -> events.Estimates:
    return await read(request, events.estimates, event)


@router.post("/{event}/draw", openapi_extra=keys.ORGANISER)
async def draw(request: Request, event: str, body: Draw | None = None) -> EventSummary:
    body = body or Draw()
    return await write(request, events.make_draw, event, body.seed, body.order)


@router.post("/{event}/draw/exchange", openapi_extra=keys.ORGANISER)
async def exchange(request: Request, event: str, body: Exchange) -> EventSummary:
    return await write(request, events.change_places, event, body.one, body.other)


@router.post("/{event}/publish", openapi_extra=keys.ORGANISER)
async def publish(request: Request, event: str) -> EventSummary:
    return await write(request, events.publish, event)


@router.post("/{event}/pause", openapi_extra=keys.ORGANISER)
async def pause(request: Request, event: str, body: Pause) -> EventSummary:
    return await write(request, events.pause, event, body.paused)


@router.get("/{event}/key", openapi_extra=keys.ORGANISER)
async def sign_up_key(request: Request, event: str) -> Invitation:
    key = await read_with_key(request, events.sign_up_key, event)
    return _invitation(request, event, key)


@router.post("/{event}/key", openapi_extra=keys.ORGANISER)
async def replace_key(request: Request, event: str) -> Invitation:
    key = await write(request, events.sign_up_key, event, new=True)
    return _invitation(request, event, key)


def _invitation(request: Request, event: str, key: str) -> Invitation:
    return invitation(f"{address_of(request)}/events/{event}", key)
