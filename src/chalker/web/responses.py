"""JSON answers, and the answer to each kind of refusal."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response

from ..club.files.export import csv_bytes
from ..referee.errors import ChalkerError
from ..services.refusals import (
    BusyError,
    ConflictError,
    NoKeyError,
    NotFoundError,
    RefusedError,
    WrongKeyError,
)
from ..store.errors import DiskFullError, StoreError
from .api.invalid import invalid

log = logging.getLogger("chalker")

NO_STORE = {"Cache-Control": "no-store"}
_STATUSES = {
    NoKeyError: 401,
    WrongKeyError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    BusyError: 429,
    StoreError: 503,
    DiskFullError: 507,
}


def answer(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, NO_STORE, "application/json")


def download(name: str, content: str | bytes, media_type: str) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, 200, NO_STORE | saved_as, media_type)


def spreadsheet(name: str, rows: list[list[object]]) -> Response:
    return download(f"{name}.csv", csv_bytes(rows), "text/csv")


def problem(
    status: int,
    detail: str,
    more: Mapping[str, Any] | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    # json.dumps, because the detail may quote text that is not valid Unicode.
    body = json.dumps({"detail": detail, **(more or {})})
    return Response(body, status, NO_STORE | dict(headers or {}), "application/json")


def explain(error: Exception) -> tuple[int, str, dict[str, Any], Mapping[str, str]]:
    """The status, the message, other fields and headers for a refusal."""
    if isinstance(error, HTTPException):
        detail = "there is no such page" if error.status_code == 404 else error.detail
        return error.status_code, detail, {}, error.headers or {}
    if isinstance(error, RequestValidationError):
        error = invalid(error.errors())
    assert isinstance(error, ChalkerError)
    status = _STATUSES.get(type(error), 422)
    more = error.more if isinstance(error, RefusedError) else {}
    if error.key:
        more = {"field": error.key}
    if error.plain != error.message:
        more = more | {"plain": error.plain}
    if isinstance(error, StoreError):
        log.error("%s", error.message)
        if status == 503:  # the cause may name the database's host, which is not for the room
            return status, "the server cannot reach its database, so nothing was saved", {}, {}
    return status, error.message, more, {"WWW-Authenticate": "Bearer"} if status == 401 else {}
