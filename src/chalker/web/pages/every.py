"""All the pages."""

from fastapi import APIRouter

from . import admin, assets, games, odds, players, seasons, tv, virtual
from .events import events, panels


def page_routers() -> list[APIRouter]:
    modules = (games, tv, events, panels, players, seasons, odds, virtual, admin, assets)
    return [module.router for module in modules]
