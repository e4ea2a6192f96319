"""Starting, changing and removing a league, and its penalties."""

from typing import Annotated, TypedDict, cast

from fastapi import Request
from pydantic import Field, StrictBool, StrictInt

from ....club.leagues.amending import MOST_GAMES
from ....club.leagues.settings import CardGame, Opener, Reporter, TieBreak
from ....club.seasons.schedule import MOST_NIGHTS
from ....referee import limits
from ....services.leagues import leagues, views
from ....services.leagues.views import LeagueView
from ...runtime.parts import read, write
from .. import keys
from ..bodies import Body, Id, Options, RuleSetName, Text
from ..routes import routes

router = routes("/api/leagues", "leagues")

Tables = Annotated[StrictInt, Field(ge=1, le=100)]
_Side = Annotated[StrictInt, Field(ge=1, le=limits.PLAYERS)]
_Points = Annotated[StrictInt, Field(ge=-100, le=100)]


class CardGameBody(Body):
    """A side has from `fewest` to `most` players. Whoever does not open has the first hammer."""

    rules: RuleSetName = CardGame.rules
    options: Options = Field(default={})
    fewest: _Side = CardGame.fewest
    most: _Side = CardGame.most
    opens: Opener = CardGame.opens


class PointsBody(Body):
    game: _Points = 0
    win: _Points = 2
    draw: _Points = 1
    loss: _Points = 0
    forfeit: _Points = 0


class LeagueSettingsBody(Body):
    zone: Text = "UTC"
    card: Annotated[list[CardGameBody], Field(min_length=1, max_length=MOST_GAMES)] = Field(
        default=[]
    )
    best_of: StrictBool = False
    points: PointsBody = PointsBody()
    tie_breaks: Annotated[list[TieBreak], Field(min_length=1, max_length=10)] = Field(default=[])
    reporter: Reporter = "either"
    stands_after: Annotated[StrictInt, Field(ge=0, le=720)] = 12
    handicaps: StrictBool = False
    minutes: Annotated[StrictInt, Field(ge=1, le=1440)] = 90


class PlanBody(Body):
    """`firsts` has the first date of each division that plays on another night."""

    first: Text | None = None
    skip: Annotated[list[Text], Field(max_length=MOST_NIGHTS)] = Field(default=[])
    times: Annotated[list[Text], Field(min_length=1, max_length=12)] = Field(default=[])
    legs: Annotated[StrictInt, Field(ge=1, le=8)] = 2
    per_night: Annotated[StrictInt, Field(ge=1, le=6)] = 1
    seed: Annotated[StrictInt, Field(ge=0, lt=2**31)] = 0
    firsts: Annotated[dict[Text, Text], Field(max_length=64)] = Field(default={})


class VenueBody(Body):
    name: Text
    tables: Tables


class LeagueChange(Body):
    """A field that is left out stays as it was, or is as usual in a new league."""

    name: Text = ""
    settings: LeagueSettingsBody = LeagueSettingsBody()
    plan: PlanBody = PlanBody()
    venue: VenueBody | None = None

    def given(self) -> leagues.LeagueDetails:
        details = self.model_dump(exclude_unset=True)
        if self.settings.card:
            details["settings"]["card"] = [game.model_dump() for game in self.settings.card]
        return cast(leagues.LeagueDetails, details)


class NewLeague(LeagueChange):
    name: Text


class NextSeason(Body):
    name: Text
    first: Text | None = None


class NewPenalty(Body):
    team: Id
    points: Annotated[StrictInt, Field(ge=1, le=1000)]
    why: Text


class LeagueList(TypedDict):
    leagues: list[leagues.LeagueSummary]


@router.get("")
async def every(request: Request) -> LeagueList:
    return {"leagues": await read(request, leagues.every)}


@router.post("", status_code=201, openapi_extra=keys.ORGANISER)
async def create(request: Request, new: NewLeague) -> LeagueView:
    return await get(request, await write(request, leagues.create, new.name, new.given()))


@router.get("/{league}")
async def get(request: Request, league: str) -> LeagueView:
    """Changes to its settings, teams and penalties answer with this too."""
    return await read(request, views.whole, league)


@router.patch("/{league}", openapi_extra=keys.ORGANISER)
async def edit(request: Request, league: str, change: LeagueChange) -> LeagueView:
    await write(request, leagues.edit, league, change.given())
    return await get(request, league)


@router.delete("/{league}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove(request: Request, league: str) -> None:
    await write(request, leagues.remove, league)


@router.post("/{league}/next", status_code=201, openapi_extra=keys.ORGANISER)
async def next_season(request: Request, league: str, new: NextSeason) -> LeagueView:
    return await get(
        request, await write(request, leagues.next_season, league, new.name, new.first)
    )


@router.post("/{league}/penalties", status_code=201, openapi_extra=keys.ORGANISER)
async def penalise(request: Request, league: str, new: NewPenalty) -> LeagueView:
    await write(request, leagues.penalise, league, new.team, new.points, new.why)
    return await get(request, league)


@router.delete("/{league}/penalties/{penalty}", openapi_extra=keys.ORGANISER)
async def pardon(request: Request, league: str, penalty: str) -> LeagueView:
    await write(request, leagues.pardon, league, penalty)
    return await get(request, league)
