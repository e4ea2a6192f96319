"""House rules saved under a name. A game copies them, so editing them rescores nothing."""

from collections.abc import Mapping
from typing import TypedDict

from ...host.stamps import new_id
from ...referee.errors import quoted
from ...referee.names import name_key
from ...referee.options import house_options, rule_set
from ...referee.rules import RULE_SETS, Rules
from ...referee.setup import fold
from ...store import house_rules
from ...store.database import Transaction
from ...store.house_rules import HouseRulesView, every
from .. import access
from ..names import given_name
from ..refusals import DetailedError, NotFoundError

__all__ = ["checked", "every", "get", "name_of", "on_offer", "remove", "save"]


class RulesChoice(TypedDict):
    """A rule set or saved house rules, as a form offers them."""

    id: str
    title: str
    rules: str
    options: dict[str, str]


class OtherRules(TypedDict):
    house_rules: HouseRulesView


class RulesNameTakenError(DetailedError[OtherRules]):
    """Other house rules are saved under that name."""


def on_offer(tx: Transaction) -> list[RulesChoice]:
    presets = [
        RulesChoice(id=name, title=one.title, rules=name, options={})
        for name, one in RULE_SETS.items()
    ]
    return presets + [
        {"id": one["id"], "title": one["name"], "rules": one["rules"], "options": one["options"]}
        for one in every(tx)
    ]


def checked(name: str, rules: str, options: Mapping[str, object]) -> HouseRulesView:
    name = given_name(name, "the house rules need a name, like 'Friday rules'")
    chosen = rule_set(rules, options)
    return {"id": new_id(8), "name": name, "rules": chosen.name, "options": house_options(chosen)}


def save(
    tx: Transaction,
    key: str | None,
    name: str,
    rules: str,
    options: Mapping[str, object],
    replace: bool = True,
) -> HouseRulesView:
    """Other rules under that name are replaced, or else given back in a refusal."""
    access.need_organiser(tx, key)
    saved = checked(name, rules, options)
    if alike := [one for one in every(tx) if name_key(one["name"]) == name_key(saved["name"])]:
        other = min(alike, key=lambda one: fold(one["name"]) != fold(saved["name"]))
        if not (replace or _are(other, saved["rules"], saved["options"])):
            message = f"there are house rules called {quoted(other['name'])} already"
            raise RulesNameTakenError(message, {"house_rules": other})
        saved["id"] = other["id"]
    house_rules.put(tx, saved)
    return saved


def _are(saved: HouseRulesView, rules: str, options: dict[str, str]) -> bool:
    return (saved["rules"], saved["options"]) == (rules, options)


def name_of(tx: Transaction, rules: Rules) -> str | None:
    """The name that these house rules are saved under, if they are."""
    changed = house_options(rules)
    names = (one["name"] for one in every(tx) if _are(one, rules.name, changed))
    return next(names, None) if changed else None


def get(tx: Transaction, id: str) -> HouseRulesView:
    for saved in every(tx):
        if saved["id"] == id:
            return saved
    raise NotFoundError("there are no such rules")


def remove(tx: Transaction, key: str | None, id: str) -> None:
    access.need_organiser(tx, key)
    house_rules.remove(tx, get(tx, id)["id"])
