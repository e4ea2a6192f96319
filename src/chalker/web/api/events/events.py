"""Events: setting up, the draw, and reading them."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, StrictInt

from ....referee.plain import Json
from ....services.events import events, exports, views
from ...qr import link
from ...responses import answer, spreadsheet
from ...runtime.parts import address_of, key_of, runtime_of
from ..bodies import Body, Id, Options, Text
from ..routes import routes
from .matches import Ruling

router = routes("/api/events", "events")


class StageBody(Body):
    rules: Text | None = None
    options: Options | None = None
    best_of: StrictInt | None = None
    time_limit: StrictInt | None = None


class SettingsBody(Body):
    format: Text | None = None
    teams: Text | None = None
    seeding: Text | None = None
    legs: StrictInt | None = None
    rounds: StrictInt | None = None
    pools: StrictInt | None = None
    advance: StrictInt | None = None
    playoffs: Text | None = None
    third_place: bool | None = None
    odd: Text | None = None
    tie_breaks: list[Text] | None = None
    minutes: StrictInt | None = None
    aim_hints: bool | None = None
    boards: list[Id] | None = None
    stages: dict[Text, StageBody | None] | None = None

    def given(self) -> Json:
        return self.model_dump(exclude_unset=True)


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


@router.get("")
async def listed(request: Request) -> Response:
    return answer({"events": await runtime_of(request).read(events.listed)})


@router.post("", status_code=201)
async def create(request: Request, new: NewEvent) -> Response:
    runtime, settings = runtime_of(request), new.settings.given()
    return answer(
        await runtime.write(events.create, key_of(request), new.name, settings, new.starts), 201
    )


@router.get("/{event}")
async def get(request: Request, event: str) -> Response:
    return answer(await runtime_of(request).read(views.whole, key_of(request), event))


@router.patch("/{event}")
async def edit(request: Request, event: str, body: EventEdit) -> Response:
    asked = body.name, body.settings.given(), body.preview, body.bracket
    return answer(await runtime_of(request).write(events.edit, key_of(request), event, *asked))


@router.delete("/{event}", status_code=204)
async def delete(request: Request, event: str) -> None:
    await runtime_of(request).write(events.delete, key_of(request), event)


@router.get("/{event}/standings")
async def standings(request: Request, event: str) -> Response:
    return answer(await runtime_of(request).read(views.standings, key_of(request), event))


@router.get("/{event}/standings.csv")
async def standings_csv(request: Request, event: str) -> Response:
    shown = await runtime_of(request).read(views.standings, key_of(request), event)
    return spreadsheet("standings", exports.standings_rows(shown))


@router.get("/{event}/matches.csv")
async def matches_csv(request: Request, event: str) -> Response:
    shown = await runtime_of(request).read(views.whole, key_of(request), event)
    return spreadsheet("matches", exports.match_rows(shown))


@router.get("/{event}/estimates")
async def estimates(request: Request, event: str) -> Response:
    return answer(await runtime_of(request).read(events.estimates, event))


@router.post("/{event}/draw")
async def draw(request: Request, event: str, body: Draw | None = None) -> Response:
    body = body or Draw()
    return answer(
        await runtime_of(request).write(events.draw, key_of(request), event, body.seed, body.order)
    )


@router.post("/{event}/draw/exchange")
async def exchange(request: Request, event: str, body: Exchange) -> Response:
    runtime = runtime_of(request)
    return answer(
        await runtime.write(events.change_places, key_of(request), event, body.one, body.other)
    )


@router.post("/{event}/publish")
async def publish(request: Request, event: str) -> Response:
    return answer(await runtime_of(request).write(events.publish, key_of(request), event))


@router.post("/{event}/pause")
async def pause(request: Request, event: str, body: Pause) -> Response:
    return answer(
        await runtime_of(request).write(events.pause, key_of(request), event, body.paused)
    )


@router.get("/{event}/key")
async def sign_up_key(request: Request, event: str) -> Response:
    key = await runtime_of(request).read(events.sign_up_key, key_of(request), event)
    return _invitation(request, event, key)


@router.post("/{event}/key")
async def replace_key(request: Request, event: str) -> Response:
    key = await runtime_of(request).write(events.sign_up_key, key_of(request), event, new=True)
    return _invitation(request, event, key)


def _invitation(request: Request, event: str, key: str) -> Response:
    return answer({"key": key, **link(f"{address_of(request)}/events/{event}#key={key}")})
