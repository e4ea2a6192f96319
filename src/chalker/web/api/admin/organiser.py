"""The club's settings and house rules, and whether the server is well."""

from fastapi import Request, Response

from ....referee.plain import Json
from ....services import access
from ....services.admin import address, upkeep
from ....services.games import house_rules
from ....store.database import Transaction
from ...qr import link
from ...responses import answer
from ...runtime.parts import address_of, key_of, runtime_of
from ..bodies import Body, Options, Text
from ..routes import routes

router = routes("", "admin")


class Settings(Body):
    casual_games: bool | None = None
    cards_reprinted: bool = False


class HouseRulesBody(Body):
    name: Text
    rules: Text
    options: Options | None = None
    replace: bool = True


@router.get("/healthz")
async def health(request: Request) -> Response:
    await runtime_of(request).read(access.casual_games_open)
    return answer({"status": "ok"})


@router.get("/api/organiser")
async def overview(request: Request) -> Response:
    runtime = runtime_of(request)

    def gather(tx: Transaction) -> Json:
        access.need_organiser(tx, key_of(request))
        in_reach = runtime.for_the_room
        return {
            "casual_games": access.casual_games_open(tx),
            "address": address_of(request),
            "for_the_room": in_reach,
            "moved_from": address.moved_from(tx, runtime.address) if in_reach else None,
            "last_backup": upkeep.last_backup(runtime.database),
            "backup_problem": runtime.backup_problem,
            "link": link(f"{address_of(request)}/organiser#key={access.organiser_key(tx)}"),
        }

    return answer(await runtime.read(gather))


@router.patch("/api/organiser")
async def change_settings(request: Request, settings: Settings) -> Response:
    runtime = runtime_of(request)

    def change(tx: Transaction) -> None:
        access.need_organiser(tx, key_of(request))
        if settings.casual_games is not None:
            access.set_casual_games(tx, settings.casual_games)
        if settings.cards_reprinted and runtime.for_the_room:
            address.announce(tx, runtime.address)

    await runtime.write(change)
    return await overview(request)


@router.get("/api/house-rules")
async def saved_rules(request: Request) -> Response:
    saved = await runtime_of(request).read(house_rules.every)
    return answer({"house_rules": [rules._asdict() for rules in saved]})


@router.post("/api/house-rules", status_code=201)
async def save_rules(request: Request, body: HouseRulesBody) -> Response:
    saved = await runtime_of(request).write(
        house_rules.save, key_of(request), body.name, body.rules, body.options or {}, body.replace
    )
    return answer(saved._asdict(), 201)


@router.post("/api/house-rules/check")
async def check_rules(body: HouseRulesBody) -> Response:
    return answer(house_rules.checked(body.name, body.rules, body.options or {})._asdict())


@router.delete("/api/house-rules/{id}", status_code=204)
async def remove_rules(request: Request, id: str) -> None:
    await runtime_of(request).write(house_rules.remove, key_of(request), id)
