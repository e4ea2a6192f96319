"""All the pages."""

from fastapi import APIRouter

from . import admin, assets, games, odds, players, results, seasons, tv, virtual
from .events import events, panels
from .leagues import fixture, leagues, public
from .leagues import panels as league_panels


def page_routers() -> list[APIRouter]:
    # `results` has /players/imports, which `players` would take for a player.
    modules = (games, tv, events, panels, results, players, seasons, odds, virtual, admin, assets)
    return [module.router for module in (*modules, leagues, fixture, public, league_panels)]
