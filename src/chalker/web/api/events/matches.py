"""An event's matches: results, rulings and steering."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from ....club.events import outcomes
from ....club.events.model import Event
from ....referee.sides import SIDES
from ....services.events import matches, views
from ...responses import answer
from ...runtime.parts import key_of, runtime_of
from ..bodies import Body, Id, Letter, Scores
from ..routes import routes

router = routes("/api/events/{event}/matches/{number}", "matches")


class Ruling(Body):
    preview: bool = False
    bracket: outcomes.Choice | None = None


class GameScore(Body):
    score: Scores
    winner: Letter | None = None

    def as_score(self) -> outcomes.Score:
        winner = SIDES.index(self.winner) if self.winner else None
        return outcomes.Score((self.score[0], self.score[1]), winner)


class Result(Ruling):
    games: Annotated[list[GameScore], Field(min_length=1, max_length=15)]
    timed: bool = False
    fresh: bool = False
    sides: list[list[Id]] | None = None


class Forfeit(Ruling):
    by: list[Letter]


class Hold(Body):
    held: bool


class Move(Body):
    board: Id


@router.get("")
async def get(request: Request, event: str, number: int) -> Response:
    return answer(await runtime_of(request).read(views.one_match, key_of(request), event, number))


@router.post("/result")
async def result(request: Request, event: str, number: int, body: Result) -> Response:
    scores = [game.as_score() for game in body.games]
    rest = body.model_dump(exclude={"games"})
    runtime = runtime_of(request)
    return answer(
        await runtime.write(matches.enter_result, key_of(request), event, number, scores, **rest)
    )


async def _rule(
    request: Request, event: str, body: Ruling | None, change: Callable[[Event], Event]
) -> Response:
    body, runtime = body or Ruling(), runtime_of(request)
    return answer(
        await runtime.write(
            matches.decide, key_of(request), event, change, body.preview, body.bracket
        )
    )


@router.post("/forfeit")
async def forfeit(request: Request, event: str, number: int, body: Forfeit) -> Response:
    by = [SIDES.index(side) for side in body.by]
    return await _rule(request, event, body, lambda now: outcomes.forfeit(now, number, by))


@router.post("/void")
async def void(request: Request, event: str, number: int, body: Ruling | None = None) -> Response:
    return await _rule(request, event, body, lambda now: outcomes.void(now, number))


@router.post("/replay")
async def replay(request: Request, event: str, number: int, body: Ruling | None = None) -> Response:
    given, runtime = (body or Ruling()).model_dump(), runtime_of(request)
    return answer(await runtime.write(matches.replay, key_of(request), event, number, **given))


@router.post("/time")
async def call_time(request: Request, event: str, number: int) -> Response:
    return answer(
        await runtime_of(request).write(matches.call_time, key_of(request), event, number)
    )


@router.post("/hold")
async def hold(request: Request, event: str, number: int, body: Hold) -> Response:
    return answer(
        await runtime_of(request).write(matches.hold, key_of(request), event, number, body.held)
    )


@router.post("/skip")
async def skip(request: Request, event: str, number: int) -> Response:
    return answer(await runtime_of(request).write(matches.skip, key_of(request), event, number))


@router.post("/move")
async def move(request: Request, event: str, number: int, body: Move) -> Response:
    return answer(
        await runtime_of(request).write(matches.move, key_of(request), event, number, body.board)
    )
