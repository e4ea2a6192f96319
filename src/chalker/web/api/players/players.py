"""Players and their ratings."""

from typing import Annotated, Literal, TypedDict

from fastapi import Query, Request

from ....services.players import merging, players, profiles, ratings, rerating
from ....store.database import Transaction
from ...responses import Refusal, spreadsheet
from ...runtime.parts import key_of, runtime_of
from .. import keys
from ..bodies import Body, Id, Text
from ..routes import Also, Csv, routes

router = routes("/api", "players")


class PlayerName(Body):
    name: Text


class PlayerMerge(Body):
    into: Id
    preview: bool = False


class PlayerList(TypedDict):
    """`rerating` is true while the ratings are catching up with the results."""

    players: list[ratings.RatedPlayer]
    rerating: bool


class NameTaken(players.NameHolder):
    code: Literal["name-taken"]
    detail: str


Named = Annotated[players.PlayerView, Also(409, NameTaken | Refusal)]


@router.get("/players")
async def roster(request: Request, q: Annotated[str, Query(max_length=200)] = "") -> PlayerList:
    def listed(tx: Transaction) -> PlayerList:
        return {"players": ratings.roster(tx, q), "rerating": rerating.is_behind(tx)}

    return await runtime_of(request).read(listed)


@router.post("/players", status_code=201, openapi_extra=keys.ORGANISER)
async def add(request: Request, body: PlayerName) -> Named:
    added = await runtime_of(request).write(players.add, key_of(request), body.name)
    return players.player_view(added)


@router.get("/players/{player}")
async def get(request: Request, player: str) -> profiles.Profile:
    return await runtime_of(request).read(profiles.profile, player)


@router.put("/players/{player}", openapi_extra=keys.ORGANISER)
async def rename(request: Request, player: str, body: PlayerName) -> Named:
    renamed = await runtime_of(request).write(players.rename, key_of(request), player, body.name)
    return players.player_view(renamed)


@router.post("/players/{player}/merge", openapi_extra=keys.ORGANISER)
async def merge(request: Request, player: str, body: PlayerMerge) -> merging.Merged:
    runtime = runtime_of(request)
    return await runtime.write(merging.merge, key_of(request), player, body.into, body.preview)


@router.get("/ratings.csv")
async def export(request: Request) -> Csv:
    return spreadsheet("ratings", await runtime_of(request).read(ratings.standings_grid))
