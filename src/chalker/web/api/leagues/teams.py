"""A league's teams, and their captains' links."""

from typing import Annotated, cast

from fastapi import Request
from pydantic import Field, StrictBool, StrictInt

from ....club.files import limits
from ....services import access
from ....services.leagues import team_lists, teams, views
from ....services.leagues.views import LeagueView
from ...qr import Invitation, invitation
from ...responses import Refusal
from ...runtime.parts import address_of, read, read_with_key, runtime_of, write
from .. import keys
from ..bodies import Body, Text
from ..files import uploaded
from ..players.imports import BadFile, Sheet, UnclearFile, Word
from ..routes import Also, routes
from .leagues import Tables

router = routes("/api/leagues", "leagues")


class MemberBody(Body):
    """A handicap is a head start in points. The sides' are netted."""

    name: Text
    handicap: Annotated[StrictInt, Field(ge=-100, le=100)] = 0


class TeamChange(Body):
    """A field that is left out stays as it was. `tables` are the venue's."""

    name: Text = ""
    players: Annotated[list[Text | MemberBody], Field(max_length=100)] = Field([])
    captain: Text | None = None
    division: Text | None = None
    venue: Text | None = None
    tables: Tables = 1

    def given(self) -> teams.TeamDetails:
        return cast(teams.TeamDetails, self.model_dump(exclude_unset=True))


class NewTeam(TeamChange):
    name: Text


class NewTeams(Body):
    """With `update`, a team that the league has by that name is changed, and not refused."""

    teams: Annotated[list[NewTeam], Field(min_length=1, max_length=teams.MOST_TEAMS)]
    update: StrictBool = False


@router.post("/{league}/teams", status_code=201, openapi_extra=keys.ORGANISER)
async def add(request: Request, league: str, new: NewTeams) -> LeagueView:
    await write(request, teams.add, league, [one.given() for one in new.teams], new.update)
    return await read(request, views.whole, league)


@router.post("/{league}/team-list", openapi_extra=keys.ORGANISER, max_body_size=limits.FILE_BYTES)
async def read_list(
    request: Request, league: str, sheet: Sheet = None, encoding: Word = None, pasted: bool = False
) -> Annotated[team_lists.ReadTeams, Also(422, BadFile | UnclearFile | Refusal)]:
    """The body is a spreadsheet, or else `pasted` text in UTF-8. Nothing is saved."""
    await read_with_key(request, access.need_organiser)
    async with uploaded(request) as path:
        worker = runtime_of(request).worker
        return await worker.run(team_lists.read, league, path, sheet, encoding, pasted)


@router.patch("/{league}/teams/{team}", openapi_extra=keys.ORGANISER)
async def edit(request: Request, league: str, team: str, change: TeamChange) -> LeagueView:
    await write(request, teams.edit, league, team, change.given())
    return await read(request, views.whole, league)


@router.delete("/{league}/teams/{team}", openapi_extra=keys.ORGANISER)
async def remove(request: Request, league: str, team: str) -> LeagueView:
    await write(request, teams.remove, league, team)
    return await read(request, views.whole, league)


@router.get("/{league}/teams/{team}/key", openapi_extra=keys.ORGANISER)
async def captains_link(request: Request, league: str, team: str) -> Invitation:
    key = await read_with_key(request, teams.captains_key, league, team)
    return invitation(f"{address_of(request)}/leagues/{league}/teams/{team}/captain", key)


@router.post("/{league}/teams/{team}/key", openapi_extra=keys.ORGANISER)
async def replace_link(request: Request, league: str, team: str) -> Invitation:
    await write(request, teams.replace_key, league, team)
    return await captains_link(request, league, team)
