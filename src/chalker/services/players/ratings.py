"""Ratings as they stand: for seeding, and as standings."""

from collections.abc import Iterable
from typing import TypedDict

from ...club.ratings import START
from ...referee.rules import SPORTS, Sport
from ...store import players, ratings
from ...store.database import Transaction
from ..names import searchable
from .players import PlayerView, resolve, with_words


class RatingView(TypedDict):
    """A player's rating and record in one sport. `doubt` is the rating's standard deviation."""

    rank: int
    rating: int
    doubt: int
    played: int
    won: int
    lost: int


class RatedPlayer(PlayerView):
    ratings: dict[Sport, RatingView]


def current(tx: Transaction, sport: Sport, ids: Iterable[str]) -> dict[str, float]:
    """A newcomer has the starting rating, and a merged duplicate that of its player."""
    found = dict.fromkeys(ids, START)
    now = resolve(tx, found)
    rated = ratings.latest(tx, sport, {player.id for player in now.values()})
    return found | {id: rated[player.id].rating for id, player in now.items() if player.id in rated}


def rating_views(tx: Transaction, sport: Sport) -> dict[str, RatingView]:
    """By player, best first. Those who show the same rating share a rank."""
    rows = sorted(ratings.latest(tx, sport).values(), key=lambda row: -row.rating)
    ranks: dict[int, int] = {}
    return {
        row.player_id: {
            "rank": ranks.setdefault(round(row.rating), place),
            "rating": round(row.rating),
            "doubt": round(row.doubt),
            "played": row.played,
            "won": row.won,
            "lost": row.played - row.won,
        }
        for place, row in enumerate(rows, 1)
    }


def roster(tx: Transaction, search: str = "") -> list[RatedPlayer]:
    """The players who have all these words in their names, merged ones too, by name."""
    found = list(map(set, with_words(tx, searchable(search).split()).values()))
    views = {sport: rating_views(tx, sport) for sport in SPORTS}
    return [
        {"id": id, "name": name, "ratings": {s: views[s][id] for s in SPORTS if id in views[s]}}
        for id, name in players.every(tx)
        if all(id in ids for ids in found)
    ]


def standings(everyone: list[RatedPlayer]) -> dict[Sport, list[RatedPlayer]]:
    """For each sport in which any of them is rated, those who are, best first."""
    found: dict[Sport, list[RatedPlayer]] = {}
    for sport in SPORTS:
        if rated := [player for player in everyone if sport in player["ratings"]]:
            found[sport] = sorted(rated, key=lambda player: player["ratings"][sport]["rank"])
    return found


def standings_grid(tx: Transaction) -> list[list[object]]:
    grid: list[list[object]] = [["Sport", "Rank", "Name", "Rating", "Played", "Won", "Lost"]]
    for sport, rated in standings(roster(tx)).items():
        for player in rated:
            line = player["ratings"][sport]
            record = line["played"], line["won"], line["lost"]
            grid.append([sport, line["rank"], player["name"], line["rating"], *record])
    return grid
