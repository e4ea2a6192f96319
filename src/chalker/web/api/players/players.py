"""Players and their ratings."""

from typing import Annotated

from fastapi import Query, Request, Response

from ....services.players import merging, players, profiles, ratings, rerating
from ....store.database import Transaction
from ...responses import answer, spreadsheet
from ...runtime.parts import key_of, runtime_of
from ..bodies import Body, Id, Text
from ..routes import routes

router = routes("/api", "players")


class PlayerName(Body):
    name: Text


class PlayerMerge(Body):
    into: Id
    preview: bool = False


@router.get("/players")
async def roster(request: Request, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    def listed(tx: Transaction) -> Response:
        return answer({"players": ratings.roster(tx, q), "rerating": rerating.is_behind(tx)})

    return await runtime_of(request).read(listed)


@router.post("/players", status_code=201)
async def add(request: Request, body: PlayerName) -> Response:
    added = await runtime_of(request).write(players.add, key_of(request), body.name)
    return answer(added._asdict(), 201)


@router.get("/players/{player}")
async def get(request: Request, player: str) -> Response:
    return answer(await runtime_of(request).read(profiles.profile, player))


@router.put("/players/{player}")
async def rename(request: Request, player: str, body: PlayerName) -> Response:
    renamed = await runtime_of(request).write(players.rename, key_of(request), player, body.name)
    return answer(renamed._asdict())


@router.post("/players/{player}/merge")
async def merge(request: Request, player: str, body: PlayerMerge) -> Response:
    runtime = runtime_of(request)
    return answer(
        await runtime.write(merging.merge, key_of(request), player, body.into, body.preview)
    )


@router.get("/ratings.csv")
async def export(request: Request) -> Response:
    return spreadsheet("ratings", await runtime_of(request).read(ratings.table))
