"""Rosters and past results in. The body is the file itself, and the worker reads it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from ....club.files import limits
from ....club.files.questions import Answers, Order
from ....referee.rules import Sport
from ....services import access
from ....services.players import imports
from ...responses import Refusal
from ...runtime.parts import key_of, read_with_key, runtime_of
from .. import keys
from ..games.archive import uploaded
from ..routes import Also, routes

Sheet = Annotated[str | None, Query(max_length=100)]
Encoding = Annotated[str | None, Query(max_length=50)]


class BadFile(imports.PlaceInFile):
    code: Literal["bad-file"]
    detail: str


class UnclearFile(imports.OpenQuestion):
    code: Literal["question"]
    detail: str


_UNREAD = Also(422, BadFile | UnclearFile | Refusal)


def router(largest_upload: int) -> APIRouter:
    made = routes("/api/imports", "imports")
    for path, route in (("/roster", import_roster), ("/results", import_results)):
        made.post(path, openapi_extra=keys.ORGANISER, max_body_size=largest_upload)(route)
    return made


async def import_roster(
    request: Request, sheet: Sheet = None, encoding: Encoding = None, preview: bool = False
) -> Annotated[imports.RosterReport, _UNREAD]:
    runtime, key = runtime_of(request), key_of(request)
    await _admit(request)
    async with uploaded(request) as path:
        return await runtime.worker.run(
            imports.import_roster, key, path, sheet, encoding, preview=preview
        )


async def import_results(
    request: Request,
    sport: Sport,
    dates: Order | None = None,
    scores: Order | None = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    preview: bool = False,
) -> Annotated[imports.ResultsReport, _UNREAD]:
    runtime, key = runtime_of(request), key_of(request)
    await _admit(request)
    answers = Answers(dates, scores, sheet)
    async with uploaded(request) as path:
        return await runtime.worker.run(
            imports.import_results, key, path, sport, answers, encoding, preview=preview
        )


async def _admit(request: Request) -> None:
    """Refuses what it can before taking the upload."""
    await read_with_key(request, access.need_organiser)
    if int(request.headers.get("content-length", 0)) > limits.FILE_BYTES:
        raise limits.too_large()
