"""Results and imports: reading them, and mending them."""

import datetime
from typing import Annotated, TypedDict

from fastapi import Depends, Query, Request
from pydantic import Field, StrictBool, StrictInt

from ....referee import limits
from ....referee.rules import Sport
from ....referee.sides import Letter
from ....services.players import mending, result_views, undoing
from ....services.players.result_views import ResultsPage, Wanted, WholeResult
from ...runtime.chores import finish_undoing
from ...runtime.parts import read, read_with_key, runtime_of, write
from .. import keys
from ..bodies import Body, Place, Text
from ..routes import routes

router = routes("/api", "players")

_Side = Annotated[list[Text], Field(min_length=1, max_length=limits.PLAYERS)]
_Points = Annotated[StrictInt, Field(ge=-9_999, le=9_999)]
_Which = Annotated[str | None, Query(max_length=200)]


class TypedResult(Body):
    """The whole result. A null `score` means that only the winner is known. A `winner` with the
    lower score needs `outright`."""

    sport: Sport
    players: Annotated[list[_Side], Field(min_length=2, max_length=2)]
    score: Annotated[list[_Points], Field(min_length=2, max_length=2)] | None
    winner: Letter | None = None
    date: datetime.date | None
    label: Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")] | None = None
    add_players: StrictBool = False
    outright: StrictBool = False

    def typed(self) -> mending.Typed:
        score = (self.score[0], self.score[1]) if self.score else None
        return mending.Typed(
            self.sport,
            self.players,
            score,
            self.winner,
            self.date,
            self.label,
            self.add_players,
            self.outright,
        )


class NewResult(TypedResult):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}$")] | None = None


class Counting(Body):
    counts: StrictBool


class ImportList(TypedDict):
    imports: list[undoing.ImportView]


async def _wanted(
    player: _Which = None,
    import_id: _Which = None,
    until: datetime.date | None = None,
    before: Place = None,
) -> Wanted:
    return Wanted(player, import_id, until, before)


Asked = Annotated[Wanted, Depends(_wanted)]


@router.get("/results")
async def results(request: Request, wanted: Asked) -> ResultsPage:
    return await read(request, result_views.page, wanted)


@router.post("/results", status_code=201, openapi_extra=keys.ORGANISER)
async def add_result(request: Request, body: NewResult) -> WholeResult:
    return await write(request, mending.add, body.typed(), body.id)


@router.get("/results/{result}")
async def get_result(request: Request, result: str) -> WholeResult:
    return await read(request, result_views.whole, result)


@router.put("/results/{result}", openapi_extra=keys.ORGANISER)
async def correct_result(request: Request, result: str, body: TypedResult) -> WholeResult:
    return await write(request, mending.correct, result, body.typed())


@router.delete("/results/{result}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove_result(request: Request, result: str) -> None:
    await write(request, mending.remove, result)


@router.put("/results/{result}/counts", openapi_extra=keys.ORGANISER)
async def count_result(request: Request, result: str, body: Counting) -> WholeResult:
    return await write(request, mending.set_counted, result, body.counts)


@router.get("/imports", openapi_extra=keys.ORGANISER)
async def imports(request: Request) -> ImportList:
    return {"imports": await read_with_key(request, undoing.every)}


@router.delete("/imports/{id}", openapi_extra=keys.ORGANISER)
async def undo_import(request: Request, id: str) -> undoing.ImportView:
    await write(request, undoing.begin, id)
    await finish_undoing(runtime_of(request))
    return await read_with_key(request, undoing.view, id)
