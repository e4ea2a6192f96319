"""Who is in an event."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, StrictInt

from ....referee import limits
from ....services.events import entrants
from ...responses import answer
from ...runtime.parts import key_of, runtime_of
from ..bodies import Body, Id, Text
from ..routes import routes
from .matches import Ruling

router = routes("/api/events/{event}", "entrants")
Start = Annotated[StrictInt, Field(ge=-limits.SCORE, le=limits.SCORE)]


class NewEntrant(Body):
    players: Annotated[list[Text], Field(min_length=1, max_length=2)]
    name: Text | None = None
    handicap: Start = 0
    checked_in: bool = False


class SignUps(Body):
    entrants: Annotated[list[NewEntrant], Field(max_length=512)]


class CheckIn(Body):
    entrant: Id | None = None
    here: bool = True


class EntrantEdit(Body):
    handicap: Start | None = None
    name: Text | None = None


class Withdrawal(Ruling):
    withdrawn: bool = True


class Swap(Body):
    out: Id
    into: Text | None = None
    substitute: bool = False


@router.post("/entrants", status_code=201)
async def sign_up(request: Request, event: str, body: SignUps) -> Response:
    given = [entrant.model_dump() for entrant in body.entrants]
    return answer(
        await runtime_of(request).write(entrants.sign_up, key_of(request), event, given), 201
    )


@router.post("/check-in")
async def check_in(request: Request, event: str, body: CheckIn) -> Response:
    runtime = runtime_of(request)
    return answer(
        await runtime.write(entrants.check_in, key_of(request), event, body.entrant, body.here)
    )


@router.patch("/entrants/{entrant}")
async def edit(request: Request, event: str, entrant: str, body: EntrantEdit) -> Response:
    runtime = runtime_of(request)
    return answer(
        await runtime.write(entrants.edit, key_of(request), event, entrant, **body.model_dump())
    )


@router.delete("/entrants/{entrant}", status_code=204)
async def remove(request: Request, event: str, entrant: str) -> None:
    await runtime_of(request).write(entrants.remove, key_of(request), event, entrant)


@router.post("/entrants/{entrant}/withdraw")
async def withdraw(
    request: Request, event: str, entrant: str, body: Withdrawal | None = None
) -> Response:
    given = (body or Withdrawal()).model_dump()
    return answer(
        await runtime_of(request).write(entrants.withdraw, key_of(request), event, entrant, **given)
    )


@router.post("/swap")
async def swap(request: Request, event: str, body: Swap) -> Response:
    runtime = runtime_of(request)
    return answer(await runtime.write(entrants.swap, key_of(request), event, **body.model_dump()))
