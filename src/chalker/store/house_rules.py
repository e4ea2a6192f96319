"""House rules that are saved under a name."""

import json
from typing import TypedDict

from .database import Transaction
from .tables.games import house_rules


class HouseRulesView(TypedDict):
    """`options` are those that differ from the rule set `rules`."""

    id: str
    name: str
    rules: str
    options: dict[str, str]


def every(tx: Transaction) -> list[HouseRulesView]:
    rows = tx.execute(house_rules.select().order_by(house_rules.c.name))
    return [
        {"id": id, "name": name, "rules": rules, "options": json.loads(options)}
        for id, name, rules, options in rows
    ]


def put(tx: Transaction, saved: HouseRulesView) -> None:
    remove(tx, saved["id"])
    tx.execute(house_rules.insert(), {**saved, "options": json.dumps(saved["options"])})


def remove(tx: Transaction, id: str) -> None:
    tx.execute(house_rules.delete().where(house_rules.c.id == id))
