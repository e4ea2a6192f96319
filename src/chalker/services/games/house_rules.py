"""House rules saved under a name. A game copies them, so editing them rescores nothing."""

from collections.abc import Mapping
from typing import TypedDict

from ...host.stamps import new_id
from ...referee.errors import quoted
from ...referee.options import house_options, rule_set
from ...referee.rules import Rules
from ...referee.setup import fold
from ...store import events, house_rules
from ...store.database import Transaction
from ...store.house_rules import HouseRules, every
from .. import access
from ..names import given_name
from ..refusals import DetailedError, NotFoundError

__all__ = ["checked", "every", "get", "name_of", "remove", "save"]


class HouseRulesView(TypedDict):
    """`options` are those that differ from the rule set `rules`."""

    id: str
    name: str
    rules: str
    options: dict[str, str]


class OtherRules(TypedDict):
    house_rules: HouseRulesView


class RulesNameTakenError(DetailedError[OtherRules]):
    """Other house rules are saved under that name."""


def house_rules_view(saved: HouseRules) -> HouseRulesView:
    return {"id": saved.id, "name": saved.name, "rules": saved.rules, "options": saved.options}


def checked(name: str, rules: str, options: Mapping[str, object]) -> HouseRules:
    name = given_name(name, "the house rules need a name, like 'Friday rules'")
    chosen = rule_set(rules, options)
    return HouseRules(new_id(8), name, chosen.name, house_options(chosen))


def save(
    tx: Transaction,
    key: str | None,
    name: str,
    rules: str,
    options: Mapping[str, object],
    replace: bool = True,
) -> HouseRules:
    """Other rules under that name are replaced, or else given back in a refusal."""
    access.need_organiser(tx, key)
    saved = checked(name, rules, options)
    events.lock(tx)  # or two saves at once would both find the name free
    for other in every(tx):
        if fold(other.name) == fold(saved.name):
            if not replace and (other.rules, other.options) != (saved.rules, saved.options):
                message = f"there are house rules called {quoted(other.name)} already"
                raise RulesNameTakenError(message, {"house_rules": house_rules_view(other)})
            saved = saved._replace(id=other.id)
    house_rules.put(tx, saved)
    return saved


def name_of(tx: Transaction, rules: Rules) -> str | None:
    """The name that these house rules are saved under, if they are."""
    changed = house_options(rules)
    same = (one for one in every(tx) if (one.rules, one.options) == (rules.name, changed))
    return next((one.name for one in same), None) if changed else None


def get(tx: Transaction, id: str) -> HouseRules:
    for saved in every(tx):
        if saved.id == id:
            return saved
    raise NotFoundError("there are no such rules")


def remove(tx: Transaction, key: str | None, id: str) -> None:
    access.need_organiser(tx, key)
    house_rules.remove(tx, get(tx, id).id)
