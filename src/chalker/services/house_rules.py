"""House rules saved under a name. A game copies them, so editing them rescores nothing."""

from collections.abc import Mapping

from ..host.stamps import new_id
from ..referee.options import house_options, rule_set
from ..referee.setup import fold
from ..store import house_rules
from ..store.database import Transaction
from ..store.house_rules import HouseRules, every
from . import access
from .names import given_name
from .refusals import NotFoundError

__all__ = ["checked", "every", "get", "remove", "save"]


def checked(name: str, rules: str, options: Mapping[str, object]) -> HouseRules:
    name = given_name(name, "the house rules need a name, like 'Friday rules'")
    chosen = rule_set(rules, options)
    return HouseRules(new_id(8), name, chosen.name, house_options(chosen))


def save(
    tx: Transaction, key: str | None, name: str, rules: str, options: Mapping[str, object]
) -> HouseRules:
    """Saving under a name that is in use replaces those rules."""
    access.need_organiser(tx, key)
    saved = checked(name, rules, options)
    for other in every(tx):
        if fold(other.name) == fold(saved.name):
            saved = saved._replace(id=other.id)
    house_rules.put(tx, saved)
    return saved


def get(tx: Transaction, id: str) -> HouseRules:
    for saved in every(tx):
        if saved.id == id:
            return saved
    raise NotFoundError("there are no such rules")


def remove(tx: Transaction, key: str | None, id: str) -> None:
    access.need_organiser(tx, key)
    house_rules.remove(tx, get(tx, id).id)
