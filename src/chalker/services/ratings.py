"""Ratings as they stand."""

from collections.abc import Iterable

from ..club.ratings import START
from ..store import ratings
from ..store.database import Transaction
from .players import resolve


def current(tx: Transaction, sport: str, ids: Iterable[str]) -> dict[str, float]:
    """A newcomer has the starting rating, and a merged duplicate that of its player."""
    found = dict.fromkeys(ids, START)
    now = resolve(tx, found)
    rated = ratings.latest(tx, sport, {player.id for player in now.values()})
    return found | {id: rated[player.id].rating for id, player in now.items() if player.id in rated}
