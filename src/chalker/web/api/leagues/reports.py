"""What captains do with a fixture, and the secretary's corrections. Home is side 0."""

from typing import Annotated

from fastapi import Request
from pydantic import Field, StrictInt

from ....club.leagues.scores import Typed
from ....club.leagues.settings import MOST_ON_A_ROSTER
from ....services.leagues import lineups, report_views, reports
from ....services.leagues.report_views import FixtureHistory, FixtureReport, FixtureTasks
from ...runtime.parts import read_with_key, write
from .. import keys
from ..bodies import Body, Id, Scores, Text
from ..routes import routes

router = routes("/api/leagues/{league}", "leagues")
FIXTURE = "/fixtures/{number}"
HomeOrAway = Annotated[StrictInt, Field(ge=0, le=1, description="0 for home, 1 for away")]
_A_CARD = Field(max_length=100, fail_fast=True)


class CardScore(Body):
    score: Scores | None = None
    winner: HomeOrAway | None = None
    forfeit: bool = False

    def typed(self) -> Typed:
        score = (self.score[0], self.score[1]) if self.score else None
        return Typed(score, self.winner, self.forfeit)


class CardResult(Body):
    games: Annotated[list[CardScore], _A_CARD] = Field(default_factory=list)
    forfeits: list[HomeOrAway] = Field(default_factory=list, max_length=2)


class NamedSubstitute(Body):
    name: Text


class SideLineup(Body):
    side: HomeOrAway
    games: Annotated[
        list[Annotated[list[Id | NamedSubstitute], Field(max_length=MOST_ON_A_ROSTER)]], _A_CARD
    ]


class SeenResult(Body):
    seen: Annotated[str, Field(max_length=20_000)] | None = None


class DisputedResult(SeenResult):
    why: Annotated[str, Field(max_length=300)]


@router.get("/attention", openapi_extra=keys.ORGANISER)
async def attention(request: Request, league: str) -> FixtureTasks:
    return await read_with_key(request, report_views.for_secretary, league)


@router.get("/teams/{team}/captain", openapi_extra=keys.CAPTAIN)
async def captains_fixtures(request: Request, league: str, team: str) -> FixtureTasks:
    return await read_with_key(request, report_views.for_captain, league, team)


@router.get(f"{FIXTURE}/report", openapi_extra=keys.CAPTAIN)
async def fixture_report(request: Request, league: str, number: int) -> FixtureReport:
    return await read_with_key(request, reports.look, league, number)


@router.get(f"{FIXTURE}/history", openapi_extra=keys.CAPTAIN)
async def fixture_history(request: Request, league: str, number: int) -> FixtureHistory:
    return await read_with_key(request, report_views.history, league, number)


@router.post(f"{FIXTURE}/lineup", openapi_extra=keys.CAPTAIN)
async def lineup(request: Request, league: str, number: int, body: SideLineup) -> FixtureReport:
    games = [
        [one if isinstance(one, str) else lineups.Substitute(one.name) for one in game]
        for game in body.games
    ]
    return await write(request, lineups.name, league, number, body.side, games)


@router.post(f"{FIXTURE}/result", openapi_extra=keys.CAPTAIN)
async def report(request: Request, league: str, number: int, body: CardResult) -> FixtureReport:
    typed = [game.typed() for game in body.games]
    return await write(request, reports.report, league, number, typed, body.forfeits)


@router.post(f"{FIXTURE}/confirm", openapi_extra=keys.CAPTAIN)
async def confirm(
    request: Request, league: str, number: int, body: SeenResult | None = None
) -> FixtureReport:
    return await write(request, reports.confirm, league, number, body.seen if body else None)


@router.post(f"{FIXTURE}/dispute", openapi_extra=keys.CAPTAIN)
async def dispute(
    request: Request, league: str, number: int, body: DisputedResult
) -> FixtureReport:
    return await write(request, reports.dispute, league, number, body.why, body.seen)


@router.post(f"{FIXTURE}/reopen", openapi_extra=keys.ORGANISER)
async def reopen(request: Request, league: str, number: int) -> FixtureReport:
    return await write(request, reports.reopen, league, number)
