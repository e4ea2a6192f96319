"""Ratings as they stand: for seeding, and as leaderboards."""

from collections.abc import Iterable

from ...club.ratings import START
from ...referee.plain import Json
from ...store import players, ratings
from ...store.database import Transaction
from ...store.ratings import RatingRow
from ..names import searchable
from .players import resolve

SPORTS = ("washers", "shuffleboard")


def current(tx: Transaction, sport: str, ids: Iterable[str]) -> dict[str, float]:
    """A newcomer has the starting rating, and a merged duplicate that of its player."""
    found = dict.fromkeys(ids, START)
    now = resolve(tx, found)
    rated = ratings.latest(tx, sport, {player.id for player in now.values()})
    return found | {id: rated[player.id].rating for id, player in now.items() if player.id in rated}


def standings(tx: Transaction, sport: str) -> dict[str, Json]:
    """Each rated player's line, best first. Those who show the same rating share a rank."""
    rows = sorted(ratings.latest(tx, sport).values(), key=lambda row: -row.rating)
    ranks: dict[int, int] = {}
    return {
        row.player_id: _line(row, ranks.setdefault(round(row.rating), place))
        for place, row in enumerate(rows, 1)
    }


def _line(row: RatingRow, rank: int) -> Json:
    record = {"played": row.played, "won": row.won, "lost": row.played - row.won}
    return {"rank": rank, "rating": round(row.rating), "doubt": round(row.doubt), **record}


def roster(tx: Transaction, search: str = "") -> list[Json]:
    """The players whose names have all these words, by name, with their line in each sport."""
    words = searchable(search).split()
    lines = {sport: standings(tx, sport) for sport in SPORTS}
    return [
        {"id": id, "name": name, "ratings": {s: lines[s][id] for s in SPORTS if id in lines[s]}}
        for id, name in players.every(tx)
        if all(word in searchable(name) for word in words)
    ]


def leaderboard(everyone: list[Json], sport: str) -> list[Json]:
    """Those on a roster who are rated in the sport, best first."""
    lines = [
        {"id": player["id"], "name": player["name"], **player["ratings"][sport]}
        for player in everyone
        if sport in player["ratings"]
    ]
    return sorted(lines, key=lambda line: line["rank"])


def table(tx: Transaction) -> list[list[object]]:
    """The leaderboards as rows under a header, for a spreadsheet."""
    everyone, columns = roster(tx), ("rank", "name", "rating", "played", "won", "lost")
    rows: list[list[object]] = [["Sport", *(column.title() for column in columns)]]
    for sport in SPORTS:
        rows += ([sport, *(line[c] for c in columns)] for line in leaderboard(everyone, sport))
    return rows
