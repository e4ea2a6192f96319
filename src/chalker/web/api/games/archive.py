"""Sheets in and out. The bytes pass through a file, and the worker does the reading and writing."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect
from starlette.responses import FileResponse

from ....services import access
from ....services.games import archive
from ....services.refusals import RefusedError
from ....store.errors import DiskFullError
from ...responses import NO_STORE
from ...runtime.parts import read_with_key, runtime_of
from .. import keys
from ..bodies import QueryText
from ..routes import Sheets, routes


def router(largest_upload: int) -> APIRouter:
    sheets = routes("/api", "sheets")
    sheets.post("/sheets", openapi_extra=keys.ORGANISER, max_body_size=largest_upload)(
        import_sheets
    )
    sheets.get("/sheets", openapi_extra=keys.ORGANISER)(export_sheets)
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
        return await runtime_of(request).worker.run(
            archive.import_file, path, name, differing, add_players, encoding
        )


async def export_sheets(request: Request) -> Sheets:
    await read_with_key(request, access.need_organiser)
    path = _scratch_file()
    try:
        await runtime_of(request).worker.run(archive.export_file, path)
    except BaseException:
        path.unlink()
        raise
    return FileResponse(
        path, 200, NO_STORE, "text/plain", BackgroundTask(path.unlink), filename="games.chalk"
    )


@asynccontextmanager
async def uploaded(request: Request) -> AsyncIterator[Path]:
    path = _scratch_file()
    try:
        try:
            with path.open("wb") as file:
                async for chunk in request.stream():
                    await asyncio.to_thread(file.write, chunk)
        except ClientDisconnect:
            raise RefusedError("the upload was cut off; send it again") from None
        except OSError as error:
            raise DiskFullError(f"the server cannot keep the upload: {error.strerror}") from None
        yield path
    finally:
        path.unlink()


def _scratch_file() -> Path:
    try:
        handle, name = tempfile.mkstemp(prefix="chalker-")
    except OSError:
        raise DiskFullError("the server has no room for a temporary file; free some") from None
    os.close(handle)
    return Path(name)
