"""Throws in a game on screen, and the shot coach."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, StrictInt

from ...coach.shuffleboard.moment import moment_of
from ...coach.shuffleboard.surface import (
    MOST_WEIGHTS,
    USUAL_RESTITUTION,
    USUAL_WAX,
    Shot,
    Surface,
    friction_of,
    place,
    surface_for,
    weight_at,
)
from ...coach.shuffleboard.thrown import BY_COLOUR
from ...coach.skill import USUAL_LEVEL
from ...coach.virtual import Step
from ...referee.options import rule_set
from ...referee.shuffleboard.frames import Measured
from ...referee.sides import Side
from ...services.games import scoring
from ...services.virtual import virtual
from ..responses import answer
from ..runtime.parts import client_of, key_of, runtime_of
from .bodies import Body, Id, Letter, Number, Options, Scores, Text
from .routes import routes

router = routes("/api", "virtual table")


class Release(Body):
    speed: Number
    angle: Number = 0
    start: Annotated[Number, Field(alias="from")] = 0


class Throw(Body):
    id: Id
    version: StrictInt
    epoch: Id | None = None
    shot: Release | None = None
    aim: Text | None = None


class Weight(Body):
    side: Letter
    distance: Number
    offset: Number = 0


class SetOut(Body):
    rules: Text = "knock-off"
    options: Options | None = None
    weights: list[Weight] = Field([], max_length=MOST_WEIGHTS)
    side: Letter = "A"
    wax: Text = USUAL_WAX
    restitution: Number = USUAL_RESTITUTION


class OneShot(SetOut):
    shot: Release


class BestShots(SetOut):
    level: Text = USUAL_LEVEL
    score: Scores = Field([0, 0])
    to_come: StrictInt | None = None


@router.post("/games/{game}/throws")
async def throw(request: Request, game: str, body: Throw) -> Response:
    runtime, key = runtime_of(request), key_of(request)
    given = body.model_dump(include={"shot", "aim"}, exclude_none=True)
    asked = scoring.Request("throw", body.id, body.version, body.epoch, given)
    found = await runtime.read(virtual.prepare, key, game, asked)
    if isinstance(found, virtual.Job):
        coach = (
            runtime.coach if found.name == "washer" else runtime.table
        )  # where the odds are solved
        found = await coach.ask(client_of(request), f"virtual.throws.{found.name}", *found.args)
    if isinstance(found, Step):
        found = await runtime.write(virtual.record, key, game, asked, found)
    return answer(found)


@router.post("/games/{game}/join")
async def join(request: Request, game: str) -> Response:
    return answer(await runtime_of(request).write(virtual.join, key_of(request), game))


@router.post("/shots")
async def one_shot(request: Request, body: OneShot) -> Response:
    surface, weights = _table(body)
    shot = Shot(**body.shot.model_dump())
    surface.check_shot(shot)
    return await _ask(request, "one_shot", surface, weights, Side(body.side), shot)


@router.post("/shots/best")
async def best_shots(request: Request, body: BestShots) -> Response:
    surface, weights = _table(body)
    side, score = Side(body.side), (body.score[0], body.score[1])
    moment = moment_of(surface, weights, side, body.to_come, body.level, score, BY_COLOUR)
    return await _ask(request, "best_shots", moment)


def _table(body: SetOut) -> tuple[Surface, list[Measured]]:
    weights = [weight_at(one.side, one.distance, one.offset) for one in body.weights]
    rules = rule_set(body.rules, body.options)
    return surface_for(rules, weights, friction_of(body.wax), body.restitution, _named), weights


def _named(weight: Measured) -> str:
    distance, offset = place(weight)
    return f"{BY_COLOUR[weight.side]}'s weight at ({distance:g}, {offset:g})"


async def _ask(request: Request, job: str, *args: object) -> Response:
    return answer(
        await runtime_of(request).table.ask(client_of(request), f"virtual.throws.{job}", *args)
    )
