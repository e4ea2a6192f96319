"""A route returns a view, and its annotation tells both mypy and the schema which."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Response
from fastapi.routing import APIRoute

from ..responses import answer


class Also(NamedTuple):
    """In a route's annotation: what it gives with another status, if not a plain refusal."""

    status: int
    view: object


class Media(NamedTuple):
    """In a route's annotation: its answer is not JSON. `events` is the view of a stream's data."""

    type: str
    events: object = None


Csv = Annotated[Response, Media("text/csv")]
Calendar = Annotated[Response, Media("text/calendar")]
Sheets = Annotated[Response, Media("text/plain")]
ClubFile = Annotated[Response, Media("application/vnd.sqlite3")]


class _Route(APIRoute):
    """FastAPI would check each view again and copy it, on the event loop."""

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[object]], **how: Any) -> None:
        status = how["status_code"] or 200

        @wraps(endpoint)
        async def answering(**given: object) -> object:
            view = await endpoint(**given)
            return view if view is None or isinstance(view, Response) else answer(view, status)

        how["response_model"] = None
        super().__init__(path, answering, **how)


def routes(prefix: str, tag: str) -> APIRouter:
    return APIRouter(prefix=prefix, tags=[tag], route_class=_Route)
