"""A player's skill, their level and their practice."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, StrictInt

from ....services.players import skills
from ...responses import answer, download
from ...runtime.parts import key_of, runtime_of
from ..bodies import Body, Text
from ..routes import routes

router = routes("/api/players/{player}", "skills")


class Level(Body):
    level: Text


class PracticeThrow(Body):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]  # undo puts it in a path
    aim: StrictInt
    lands: StrictInt


@router.get("/skill")
async def skill(request: Request, player: str) -> Response:
    """Changes answer with this too. It is a read, so that the estimate holds up no play."""
    return answer(await runtime_of(request).read(skills.skill, player))


@router.get("/skill.toml")
async def skill_file(request: Request, player: str) -> Response:
    text = await runtime_of(request).read(skills.skill_file, player)
    return download("skill.toml", text, "application/toml")


@router.put("/level")
async def choose_level(request: Request, player: str, body: Level) -> Response:
    await runtime_of(request).write(skills.choose_level, key_of(request), player, body.level)
    return await skill(request, player)


@router.post("/practice")
async def add_throw(request: Request, player: str, throw: PracticeThrow) -> Response:
    await runtime_of(request).write(
        skills.add_throw, key_of(request), player, throw.id, throw.aim, throw.lands
    )
    return await skill(request, player)


@router.delete("/practice/{throw}")
async def undo_throw(request: Request, player: str, throw: str) -> Response:
    await runtime_of(request).write(skills.undo_throw, key_of(request), player, throw)
    return await skill(request, player)


@router.delete("/practice")
async def clear_practice(request: Request, player: str) -> Response:
    await runtime_of(request).write(skills.clear_practice, key_of(request), player)
    return await skill(request, player)
