"""The OpenAPI schema: FastAPI's account of the requests, with each route's views added."""

from collections.abc import Iterable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import typing_extensions
from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.routing import iter_route_contexts
from pydantic import TypeAdapter

from ..responses import Refusal
from .keys import KEYS
from .routes import Also, Media

_JSON = "application/json"


def describe(app: FastAPI, other_views: Iterable[object] = ()) -> dict[str, Any]:
    """It is worked out when it is asked for, so that a server's start does not pay for it."""
    schema = get_openapi(title=app.title, version=app.version, routes=app.routes)
    places: list[tuple[dict[str, Any], object]] = [({}, view) for view in other_views]
    for route in iter_route_contexts(app.routes):
        if route.include_in_schema and route.endpoint and route.methods:
            operation = schema["paths"][route.path_format][min(route.methods).lower()]
            gives = get_type_hints(route.endpoint, include_extras=True)["return"]
            operation["responses"] = {}
            for status, media, view in _answers(gives, route.status_code or 200):
                content: dict[str, Any] = {"schema": {"type": "string"}}
                described = {"description": "Refused" if status >= "4" else "Done"}
                operation["responses"][status] = described | (
                    {"content": {media: content}} if media else {}
                )
                places += [(content, view)] if view else []
    found, views = TypeAdapter.json_schemas(
        [(n, "serialization", TypeAdapter(_readable(view))) for n, (_, view) in enumerate(places)],
        ref_template="#/components/schemas/{model}",
    )
    for (n, _), one in found.items():
        places[n][0]["schema"] = one
    bodies = schema["components"]["schemas"]
    del bodies["HTTPValidationError"], bodies["ValidationError"]  # we refuse in our own way
    twice = [n for n, view in views["$defs"].items() if "__" in n or bodies.get(n, view) != view]
    assert not twice, f"two types have one name: {twice}"
    bodies |= views["$defs"]
    schema["components"]["securitySchemes"] = {
        name: {"type": "http", "scheme": "bearer", "description": words}
        for name, words in KEYS.items()
    }
    return schema


def _answers(gives: object, status: int) -> Iterator[tuple[str, str | None, object]]:
    """Each status, with its media type and its view."""
    view, *notes = get_args(gives) if get_origin(gives) is Annotated else (gives,)
    if media := next((note for note in notes if isinstance(note, Media)), None):
        yield str(status), media.type, media.events
    else:
        yield (str(status), None, None) if view is NoneType else (str(status), _JSON, view)
    yield from ((str(note.status), _JSON, note.view) for note in notes if isinstance(note, Also))
    yield from (("4XX", _JSON, Refusal), ("5XX", _JSON, Refusal))


@cache
def _readable(view: Any) -> Any:
    """Before Python 3.12, pydantic reads only the TypedDict of typing_extensions, which the referee
    may not import."""
    if is_typeddict(view):
        fields = {name: _readable(kind) for name, kind in get_type_hints(view).items()}
        fields |= {name: NotRequired[fields[name]] for name in view.__optional_keys__}
        copy: Any = typing_extensions.TypedDict
        copy = copy(view.__name__, fields)
        copy.__doc__ = view.__doc__
        return copy
    origin: Any = get_origin(view)
    if origin in (None, Literal):
        return view
    inner = tuple(map(_readable, get_args(view)))
    return (Union if origin is UnionType else origin)[inner if inner[1:] else inner[0]]
