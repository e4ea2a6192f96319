"""A player's skill, their level and their practice."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, StrictInt

from ....services.players import skills
from ....services.players.skills import HOLES, SkillView
from ...responses import download
from ...runtime.parts import read, write
from .. import keys
from ..bodies import Body, LevelName
from ..routes import Media, routes

router = routes("/api/players/{player}", "skills")
_TOML = "application/toml"


class LevelChoice(Body):
    level: LevelName


class PracticeThrow(Body):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]  # undo puts it in a path
    aim: Annotated[StrictInt, Field(json_schema_extra={"enum": [*HOLES]})]
    lands: Annotated[StrictInt, Field(json_schema_extra={"enum": [0, *HOLES]})]


@router.get("/skill")
async def skill(request: Request, player: str) -> SkillView:
    """Changes answer with this too. It is a read, so that the estimate holds up no play."""
    return await read(request, skills.skill, player)


@router.get("/skill.toml")
async def skill_file(request: Request, player: str) -> Annotated[Response, Media(_TOML)]:
    text = await read(request, skills.skill_file, player)
    return download("skill.toml", text, _TOML)


@router.put("/level", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def choose_level(request: Request, player: str, body: LevelChoice) -> SkillView:
    await write(request, skills.choose_level, player, body.level)
    return await skill(request, player)


@router.post("/practice", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def add_throw(request: Request, player: str, throw: PracticeThrow) -> SkillView:
    await write(request, skills.add_throw, player, throw.id, throw.aim, throw.lands)
    return await skill(request, player)


@router.delete("/practice/{throw}", openapi_extra=keys.MORE_FOR_THE_ORGANISER)
async def undo_throw(request: Request, player: str, throw: str) -> SkillView:
    await write(request, skills.undo_throw, player, throw)
    return await skill(request, player)


@router.delete("/practice", openapi_extra=keys.ORGANISER)
async def clear_practice(request: Request, player: str) -> SkillView:
    await write(request, skills.clear_practice, player)
    return await skill(request, player)
