"""The application: its routes, and what it does with a refusal."""

from importlib import import_module
from importlib.util import find_spec

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from .. import __version__
from ..referee.errors import ChalkerError
from . import pages
from .club import Club
from .guard import Guard
from .responses import explain, problem

_MODULES = (
    *("api.scoring", "api.games", "api.matches", "api.events", "api.entrants", "api.boards"),
    *("api.organiser", "api.archive", "api.imports", "api.players", "api.seasons"),
    *("pages", "event_pages", "people_pages", "season_pages", "assets"),
)


def make_app(club: Club) -> ASGIApp:
    limits = club.config.limits
    app = FastAPI(
        title="Chalker",
        version=__version__,
        docs_url=None,  # those pages load scripts from the internet
        redoc_url=None,
        lifespan=lambda _: club.running(),
        max_body_size=limits.body,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.club = club
    for name in _MODULES:
        if find_spec(f"{__package__}.{name}"):
            router = import_module(f"{__package__}.{name}").router
            app.include_router(router if isinstance(router, APIRouter) else router(limits.upload))
    for kind in (ChalkerError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    return Guard(app, club.config)


async def _refuse(request: Request, error: Exception) -> Response:
    status, detail, more, headers = explain(error)
    if "text/html" in request.headers.get("accept", "") and request.method == "GET":
        return pages.render("problem.html", status, detail=detail)
    return problem(status, detail, more, headers)
