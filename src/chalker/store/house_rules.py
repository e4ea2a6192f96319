"""House rules that are saved under a name."""

import json
from typing import NamedTuple

from .database import Transaction
from .tables.games import house_rules


class HouseRules(NamedTuple):
    id: str
    name: str
    rules: str
    options: dict[str, str]


def every(tx: Transaction) -> list[HouseRules]:
    rows = tx.execute(house_rules.select().order_by(house_rules.c.name))
    return [HouseRules(row.id, row.name, row.rules, json.loads(row.options)) for row in rows]


def put(tx: Transaction, saved: HouseRules) -> None:
    remove(tx, saved.id)
    tx.execute(house_rules.insert(), saved._asdict() | {"options": json.dumps(saved.options)})


def remove(tx: Transaction, id: str) -> bool:
    return bool(tx.execute(house_rules.delete().where(house_rules.c.id == id)).rowcount)
