"""Sheets in and out."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from ....services import access
from ....services.games import archive, export
from ...runtime.parts import read, read_with_key, runtime_of
from .. import keys
from ..bodies import QueryText
from ..files import for_the_organiser, uploaded
from ..routes import Sheets, routes


def router(largest_upload: int) -> APIRouter:
    sheets = routes("/api", "sheets")
    sheets.post("/sheets", openapi_extra=keys.ORGANISER, max_body_size=largest_upload)(
        import_sheets
    )
    sheets.get("/sheets", openapi_extra=keys.ORGANISER)(export_sheets)
    sheets.get("/sheets/left-out", openapi_extra=keys.ORGANISER)(left_out)
    return sheets


async def import_sheets(
    request: Request,
    name: QueryText = "sheet",
    differing: archive.Differing | None = None,
    add_players: bool = False,
    encoding: Annotated[str | None, Query(max_length=50)] = None,
) -> archive.ImportReport:
    await read_with_key(request, access.need_organiser)
    async with uploaded(request) as path:
        return await runtime_of(request).worker.write(
            archive.import_file, path, name, differing, add_players, encoding
        )


async def export_sheets(request: Request) -> Sheets:
    return await for_the_organiser(request, export.export_file, "games.chalk", "text/plain")


async def left_out(request: Request) -> export.SheetsLeftOut:
    await read_with_key(request, access.need_organiser)
    return await read(request, export.left_out)
