"""All that is known of one player: ratings, stats, head to head and recent results."""

from collections import Counter, defaultdict

from ...club import stats
from ...club.ratings import counts
from ...club.stats import EquipmentStats
from ...referee.rules import SPORTS, Sport
from ...store import players, ratings, results
from ...store.database import Transaction
from ...store.players import Player
from .players import (
    MergedDuplicate,
    PlayerView,
    duplicates_of,
    ids_of,
    player_of,
    player_view,
    resolve,
)
from .ratings import RatingView, rating_views
from .rerating import is_behind
from .result_views import ResultView, Wanted, page

_RECENT = 20


class HeadToHead(PlayerView):
    """An opponent, and the games that were won and lost against them."""

    won: int
    lost: int


class Career(RatingView):
    """A player's record in one sport. `history` is their rating after each game. `stats`
    are from all equipment together."""

    history: list[int]
    stats: stats.Stats | None
    by_equipment: list[EquipmentStats]
    head_to_head: list[HeadToHead]


class Profile(PlayerView):
    other_names: list[str]
    duplicates: list[MergedDuplicate]
    ratings: dict[Sport, Career]
    results: list[ResultView]
    total_results: int
    rerating: bool


def profile(tx: Transaction, id: str) -> Profile:
    player = player_of(tx, id)
    ids = ids_of(tx, player)
    totals, met = results.totals(tx, ids), _head_to_head(tx, player, ids)
    recent = page(tx, Wanted(player.id), _RECENT)
    careers: dict[Sport, Career] = {}
    for sport in SPORTS:
        if history := ratings.history(tx, sport, player.id):
            careers[sport] = {
                **rating_views(tx, sport)[player.id],
                "history": [round(rating) for rating in history],
                "stats": stats.summary(sport, totals[sport]) if sport in totals else None,
                "by_equipment": stats.by_equipment(sport, totals.get(sport, {})),
                "head_to_head": met[sport],
            }
    return {
        **player_view(player),
        "other_names": [duplicate.name for duplicate in players.duplicates(tx, player.id)],
        "duplicates": duplicates_of(tx, player),
        "ratings": careers,
        "results": recent["results"],
        "total_results": recent["total"],
        "rerating": is_behind(tx),
    }


def _head_to_head(tx: Transaction, player: Player, ids: list[str]) -> dict[Sport, list[HeadToHead]]:
    """In each sport, the record against each opponent, the most met first."""
    line_ups = results.line_ups(tx, ids)
    now = resolve(tx, (id for _, teams, _, _ in line_ups for team in teams for id in team))
    records: dict[tuple[Sport, Player], Counter[bool]] = defaultdict(Counter)
    for sport, teams, winner, times in line_ups:
        a, b = ([now[id].id for id in team] for team in teams)
        if counts((a, b)):
            side = int(player.id in b)
            for opponent in {now[id] for id in teams[1 - side]}:
                records[sport, opponent][side == winner] += times
    met: dict[Sport, list[HeadToHead]] = defaultdict(list)
    for (sport, opponent), record in sorted(
        records.items(), key=lambda item: (-item[1].total(), item[0][1].name)
    ):
        met[sport].append({**player_view(opponent), "won": record[True], "lost": record[False]})
    return met
