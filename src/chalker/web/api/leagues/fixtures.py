"""A league's fixture list: making it, and changing it."""

from typing import Annotated, TypedDict, cast

from fastapi import Request
from pydantic import Field, StrictBool, StrictInt

from ....club.leagues.changes import Move
from ....club.leagues.model import Leaving
from ....club.leagues.schedule_venues import HardListError
from ....services.leagues import fixtures, views
from ....services.leagues.fixtures import FixtureChanged
from ....services.leagues.views import LeagueView
from ...runtime.parts import key_of, read, read_with_key, runtime_of, write
from .. import keys
from ..bodies import Body, Id, Text
from ..routes import routes

router = routes("/api/leagues", "leagues")


class FixtureLot(Body):
    seed: Annotated[StrictInt, Field(ge=0, le=10**9)] | None = None


class FixtureTime(Body):
    """A field that is left out stays as it was. A week and a date each follow from the other."""

    week: Annotated[StrictInt, Field(ge=1, le=1000)] = 1
    date: Text | None = None
    time: Text | None = None
    venue: Text | None = None


class FixtureMove(FixtureTime):
    postponed: StrictBool = False
    swap: StrictBool = False


class NewFixture(FixtureTime):
    home: Id
    away: Id


class DroppingOut(Body):
    how: Leaving | None


class ClashList(TypedDict):
    clashes: list[fixtures.FixtureClash]


@router.post("/{league}/fixtures", status_code=201, openapi_extra=keys.ORGANISER)
async def make_fixtures(request: Request, league: str, lot: FixtureLot | None = None) -> LeagueView:
    """The whole list, from the league's plan. It replaces a list of which nothing has begun."""
    seed = lot.seed if lot else None
    try:
        drafted = await read_with_key(request, fixtures.draft, league, seed)
    except HardListError:
        worker = runtime_of(request).worker
        drafted = await worker.run(fixtures.hard_draft, key_of(request), league, seed)
    await write(request, fixtures.keep, league, drafted)
    return await read(request, views.whole, league)


@router.get("/{league}/clashes")
async def clashes(request: Request, league: str) -> ClashList:
    return {"clashes": await read(request, fixtures.every_clash, league)}


@router.post("/{league}/extra-fixtures", status_code=201, openapi_extra=keys.ORGANISER)
async def add_fixture(request: Request, league: str, new: NewFixture) -> FixtureChanged:
    when = cast(Move, new.model_dump(exclude_unset=True, exclude={"home", "away"}))
    return await write(request, fixtures.add, league, new.home, new.away, when)


@router.patch("/{league}/fixtures/{number}", openapi_extra=keys.ORGANISER)
async def move_fixture(
    request: Request, league: str, number: int, move: FixtureMove
) -> FixtureChanged:
    """A clash does not stop it, and is in the answer."""
    asked = cast(Move, move.model_dump(exclude_unset=True))
    return await write(request, fixtures.move, league, number, asked)


@router.delete("/{league}/fixtures/{number}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove_fixture(request: Request, league: str, number: int) -> None:
    await write(request, fixtures.remove, league, number)


@router.get("/{league}/teams/{team}/effects", openapi_extra=keys.ORGANISER)
async def team_effects(request: Request, league: str, team: str) -> fixtures.TeamEffects:
    return await read_with_key(request, fixtures.effects, league, team)


@router.post("/{league}/teams/{team}/join", status_code=204, openapi_extra=keys.ORGANISER)
async def join_late(request: Request, league: str, team: str) -> None:
    """Gives the team the fixtures that it lacks, and moves no other."""
    await write(request, fixtures.join, league, team)


@router.post("/{league}/teams/{team}/leave", status_code=204, openapi_extra=keys.ORGANISER)
async def drop_out(request: Request, league: str, team: str, leaving: DroppingOut) -> None:
    """A `how` of null brings the team back."""
    await write(request, fixtures.leave, league, team, leaving.how)
