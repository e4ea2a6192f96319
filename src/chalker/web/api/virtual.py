"""Throws in a game on screen, and the shot coach."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt

from ...coach.skill import USUAL_LEVEL
from ...coach.table.moment import moment_of
from ...coach.table.surface import (
    MOST_WEIGHTS,
    USUAL_RESTITUTION,
    USUAL_WAX,
    Shot,
    friction_of,
    surface_for,
    weight_at,
)
from ...coach.virtual import Step
from ...referee.new_game import new_game
from ...referee.options import rule_set
from ...referee.shuffleboard import Measured
from ...referee.sides import Side
from ...services import scoring, virtual
from ..club import client_of, club_of, key_of
from ..responses import answer
from .bodies import Body, Id, Number, Options, Scores, Text

router = APIRouter(prefix="/api", tags=["virtual table"])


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
    side: Literal["A", "B"]
    distance: Number
    offset: Number = 0


class SetOut(Body):
    rules: Text = "knock-off"
    options: Options | None = None
    weights: list[Weight] = Field([], max_length=MOST_WEIGHTS)
    side: Literal["A", "B"] = "A"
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
    club, key = club_of(request), key_of(request)
    given = body.model_dump(include={"shot", "aim"}, exclude_none=True)
    asked = scoring.Request("throw", body.id, body.version, body.epoch, given)
    found = await club.read(virtual.prepare, key, game, asked)
    if isinstance(found, virtual.Job):
        coach = club.coach if found.name == "washer" else club.table  # where the odds are solved
        found = await coach.ask(client_of(request), f"throws.{found.name}", *found.args)
    if isinstance(found, Step):
        found = await club.write(virtual.record, key, game, asked, found)
    return answer(found)


@router.post("/shots")
async def one_shot(request: Request, body: OneShot) -> Response:
    weights, shot = _weights(body), Shot(**body.shot.model_dump())
    rules = rule_set(body.rules, body.options)
    surface = surface_for(rules, weights, friction_of(body.wax), body.restitution)
    surface.check_shot(shot)
    return await _ask(request, "one_shot", surface, weights, Side(body.side), shot)


@router.post("/shots/best")
async def best_shots(request: Request, body: BestShots) -> Response:
    weights, game = _weights(body), new_game(body.rules, start=body.score, options=body.options)
    surface = surface_for(game.rules, weights, friction_of(body.wax), body.restitution)
    moment = moment_of(surface, weights, Side(body.side), body.to_come, body.level, game.score)
    return await _ask(request, "best_shots", moment)


def _weights(body: SetOut) -> list[Measured]:
    return [weight_at(one.side, one.distance, one.offset) for one in body.weights]


async def _ask(request: Request, job: str, *args: object) -> Response:
    return answer(await club_of(request).table.ask(client_of(request), f"throws.{job}", *args))
