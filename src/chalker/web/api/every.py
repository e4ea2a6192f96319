"""All the routes of the API."""

from fastapi import APIRouter

from . import odds, seasons, virtual
from .admin import boards, moving, organiser
from .events import entrants, events, matches
from .games import archive, games, house_rules, scoring
from .players import imports, players, results, skills


def api_routers(largest_upload: int) -> list[APIRouter]:
    """The busiest first, as they are tried in order."""
    busy = (scoring, games, matches, events, entrants, boards, organiser, players, seasons)
    return [
        *(module.router for module in (*busy, odds, skills, virtual, house_rules, results)),
        archive.router(largest_upload),
        moving.router(largest_upload),
        imports.router(largest_upload),
    ]
