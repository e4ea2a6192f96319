"""The application: its routes, and what it does with a refusal."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from .. import __version__
from ..referee.errors import ChalkerError
from . import (
    assets,
    event_pages,
    event_panels,
    odds_pages,
    pages,
    people_pages,
    season_pages,
    virtual_pages,
)
from .api import (
    archive,
    boards,
    entrants,
    events,
    games,
    imports,
    matches,
    odds,
    organiser,
    players,
    scoring,
    seasons,
    skills,
    virtual,
)
from .club import Club
from .guard import Guard
from .responses import explain, problem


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
    for module in (scoring, games, matches, events, entrants, boards, organiser, players, seasons):
        app.include_router(module.router)  # the busiest first
    for module in (odds, skills, virtual):
        app.include_router(module.router)
    app.include_router(archive.router(limits.upload))
    app.include_router(imports.router(limits.upload))  # before /players/{id} can match its page
    for module in (pages, event_pages, people_pages, season_pages, odds_pages, virtual_pages):
        app.include_router(module.router)
    for module in (event_panels, assets):
        app.include_router(module.router)
    for kind in (ChalkerError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    return Guard(app, club.config)


async def _refuse(request: Request, error: Exception) -> Response:
    status, detail, more, headers = explain(error)
    if "text/html" in request.headers.get("accept", "") and request.method == "GET":
        return pages.render("problem.html", status, detail=more.get("plain", detail))
    return problem(status, detail, more, headers)
