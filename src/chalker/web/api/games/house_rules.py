"""House rules that are saved under a name."""

from typing import Annotated, Literal, TypedDict

from fastapi import Request

from ....services.games import house_rules
from ....store.house_rules import HouseRulesView
from ...responses import Refusal
from ...runtime.parts import read, write
from .. import keys
from ..bodies import Body, Options, RuleSetName, Text
from ..routes import Also, routes

router = routes("/api/house-rules", "house rules")


class HouseRulesBody(Body):
    name: Text
    rules: RuleSetName
    options: Options | None = None
    replace: bool = True


class HouseRulesList(TypedDict):
    house_rules: list[HouseRulesView]


class RulesNameTaken(house_rules.OtherRules):
    code: Literal["rules-name-taken"]
    detail: str


@router.get("")
async def saved_rules(request: Request) -> HouseRulesList:
    return {"house_rules": await read(request, house_rules.every)}


@router.post("", status_code=201, openapi_extra=keys.ORGANISER)
async def save_rules(
    request: Request, body: HouseRulesBody
) -> Annotated[HouseRulesView, Also(409, RulesNameTaken | Refusal)]:
    return await write(
        request, house_rules.save, body.name, body.rules, body.options or {}, body.replace
    )


@router.post("/check")
async def check_rules(body: HouseRulesBody) -> HouseRulesView:
    return house_rules.checked(body.name, body.rules, body.options or {})


@router.delete("/{id}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove_rules(request: Request, id: str) -> None:
    await write(request, house_rules.remove, id)
