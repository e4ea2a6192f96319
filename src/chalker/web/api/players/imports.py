"""Rosters and past results in. The body is the file itself, and the worker reads it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ....club.files import limits
from ....club.files.questions import Answers, Order
from ....services import access
from ....services.players import imports
from ...pages.render import render
from ...responses import answer
from ...runtime.parts import key_of, runtime_of
from ..bodies import Sport
from ..games.archive import uploaded

Sheet = Annotated[str | None, Query(max_length=100)]


def router(largest_upload: int) -> APIRouter:
    routes = APIRouter(tags=["imports"], max_body_size=largest_upload)
    routes.post("/api/imports/roster")(import_roster)
    routes.post("/api/imports/results")(import_results)
    routes.get("/players/import", include_in_schema=False)(import_page)
    return routes


async def import_roster(request: Request, sheet: Sheet = None, preview: bool = False) -> Response:
    runtime, key = runtime_of(request), key_of(request)
    await _admit(request)
    async with uploaded(request) as path:
        return answer(
            await runtime.worker.run(imports.import_roster, key, path, sheet, preview=preview)
        )


async def import_results(
    request: Request,
    sport: Sport,
    dates: Order | None = None,
    scores: Order | None = None,
    sheet: Sheet = None,
    preview: bool = False,
) -> Response:
    runtime, key = runtime_of(request), key_of(request)
    await _admit(request)
    answers = Answers(dates, scores, sheet)
    async with uploaded(request) as path:
        return answer(
            await runtime.worker.run(
                imports.import_results, key, path, sport, answers, preview=preview
            )
        )


async def _admit(request: Request) -> None:
    """Refuses what it can before taking the upload."""
    await runtime_of(request).read(access.need_organiser, key_of(request))
    if int(request.headers.get("content-length", 0)) > limits.FILE_BYTES:
        raise limits.too_large()


async def import_page() -> Response:
    return render("players/import.html", largest=limits.FILE_BYTES)
