"""The whole club out and in, and its results as a table."""

from datetime import datetime
from pathlib import Path

from fastapi import APIRouter, Request

from ....services import access
from ....services.admin import moving, shelf
from ....services.games import watching
from ....services.players import results_table
from ....store.database import Notice, Transaction
from ....store.errors import CutShortError
from ...runtime.parts import key_of, read, read_with_key, runtime_of
from .. import keys
from ..files import for_the_organiser, uploaded
from ..routes import ClubFile, Csv, routes


def router(largest_upload: int) -> APIRouter:
    club = routes("/api", "admin")
    club.get("/club", openapi_extra=keys.ORGANISER)(download_club)
    club.post("/club", openapi_extra=keys.ORGANISER, max_body_size=largest_upload)(load_club)
    club.post("/backups/{name}/load", openapi_extra=keys.ORGANISER)(load_backup)
    club.get("/results.csv", openapi_extra=keys.ORGANISER)(download_results)
    return club


async def download_club(request: Request) -> ClubFile:
    name = f"club-{datetime.now().astimezone():%Y-%m-%d-%H%M}.db"
    return await for_the_organiser(request, moving.save, name, "application/vnd.sqlite3")


async def load_club(request: Request, preview: bool = False) -> moving.ClubLoad:
    await read_with_key(request, access.need_organiser)
    async with uploaded(request) as path:
        return await _load(request, path, preview)


async def load_backup(request: Request, name: str, preview: bool = False) -> moving.ClubLoad:
    def find(tx: Transaction, key: str | None) -> Path:
        access.need_organiser(tx, key)
        return shelf.named(tx.database, name)

    return await _load(request, await read_with_key(request, find), preview)


async def _load(request: Request, path: Path, preview: bool) -> moving.ClubLoad:
    runtime = runtime_of(request)
    before = await read(request, watching.epoch)
    run = runtime.worker.run if preview else runtime.worker.write
    try:
        report = await run(moving.load, key_of(request), path, preview=preview)
    except CutShortError:
        same = await read(request, watching.epoch) == before
        outcome = "nothing was changed; try again" if same else "the club was loaded whole"
        raise CutShortError(f"the server's worker stopped early, and {outcome}") from None
    finally:
        runtime.hub.publish(Notice("anything"))
    if not preview:
        runtime.backup_problem = None  # it was the old club's
    return report


async def download_results(request: Request) -> Csv:
    return await for_the_organiser(request, results_table.export_file, "results.csv", "text/csv")
