"""Rosters and past results in. The body is the file itself, and the worker reads it."""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, get_args

from fastapi import APIRouter, Query, Request

from ....club.files import limits
from ....club.files.questions import Answers, Mirror, Order
from ....club.files.roles import RESULT_ROLES, ROSTER_ROLES, Roles, typed_roles
from ....referee.rules import Sport
from ....services import access
from ....services.players import import_views as views
from ....services.players import imports
from ...responses import Refusal
from ...runtime.parts import key_of, read_with_key, runtime_of
from .. import keys
from ..files import uploaded
from ..routes import Also, routes

FileName = Annotated[str, Query(max_length=1_000)]
Sheet = Annotated[str | None, Query(max_length=100)]
Word = Annotated[str | None, Query(max_length=50)]
TypedRoles = Annotated[str | None, Query(max_length=limits.COLUMNS * 25)]
Header = Annotated[int | None, Query(ge=0, le=limits.ROWS)]
_KIND = f"({'|'.join(get_args(views.Repeated))})"
Anyway = Annotated[str | None, Query(max_length=50, pattern=f"^{_KIND}(,{_KIND})*$")]


class BadFile(views.PlaceInFile):
    code: Literal["bad-file"]
    detail: str
    plain: NotRequired[str]
    field: NotRequired[str]


class UnclearFile(views.OpenQuestion):
    code: Literal["question"]
    detail: str


_UNREAD = Also(422, BadFile | UnclearFile | Refusal)


def router(largest_upload: int) -> APIRouter:
    made = routes("/api/imports", "imports")
    for path, route in (("/roster", import_roster), ("/results", import_results)):
        made.post(path, openapi_extra=keys.ORGANISER, max_body_size=largest_upload)(route)
    return made


async def import_roster(
    request: Request,
    *,
    name: FileName = "",
    roles: TypedRoles = None,
    header: Header = None,
    sheet: Sheet = None,
    encoding: Word = None,
    preview: bool = False,
    previewed: Word = None,
) -> Annotated[views.RosterReport, _UNREAD]:
    await _admit(request)
    answers = Answers(sheet=sheet, roles=_roles(roles, ROSTER_ROLES), header=header)
    async with uploaded(request) as path:
        upload = imports.Upload(path, name, answers, encoding, preview, previewed)
        return await runtime_of(request).worker.write(
            imports.import_roster, key_of(request), upload
        )


async def import_results(
    request: Request,
    *,
    sport: Sport | None = None,
    name: FileName = "",
    roles: TypedRoles = None,
    header: Header = None,
    dates: Order | None = None,
    scores: Order | None = None,
    year: Annotated[int | None, Query(ge=1900, le=2200)] = None,
    mirror: Mirror | None = None,
    sheet: Sheet = None,
    encoding: Word = None,
    anyway: Anyway = None,
    preview: bool = False,
    previewed: Word = None,
) -> Annotated[views.ResultsReport, _UNREAD]:
    await _admit(request)
    answers = Answers(dates, scores, sheet, _roles(roles, RESULT_ROLES), header, year, mirror)
    async with uploaded(request) as path:
        upload = imports.Upload(path, name, answers, encoding, preview, previewed)
        return await runtime_of(request).worker.write(
            imports.import_results, key_of(request), upload, sport, (anyway or "").split(",")
        )


def _roles(text: str | None, known: Mapping[str, str]) -> Roles | None:
    return typed_roles(text, known) if text else None


async def _admit(request: Request) -> None:
    """Refuses what it can before taking the upload."""
    await read_with_key(request, access.need_organiser)
    if int(request.headers.get("content-length", 0)) > limits.FILE_BYTES:
        raise limits.too_large()
