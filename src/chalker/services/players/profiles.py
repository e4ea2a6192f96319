"""All that is known of one player: ratings, stats, head to head and recent results."""

from collections import Counter, defaultdict
from typing import Literal, TypedDict

from ...club import stats
from ...club.ratings import counts
from ...referee.rules import SPORTS, Sport
from ...store import players, ratings, results
from ...store.database import Transaction
from ...store.players import Player
from ...store.results import Result
from .players import PlayerView, ids_of, player_of, player_view, resolve
from .ratings import RatingView, rating_views
from .rerating import is_behind

_RECENT = 20


class HeadToHead(PlayerView):
    """An opponent, and the games that were won and lost against them."""

    won: int
    lost: int


class Career(RatingView):
    """A player's record in one sport. `history` is their rating after each game."""

    history: list[int]
    stats: stats.Stats | None
    head_to_head: list[HeadToHead]


class RecentResult(TypedDict):
    """`game` is its id, if it was scored play by play."""

    id: str
    sport: Sport
    teams: list[list[PlayerView]]
    score: list[int]  # empty where only the winner is known
    winner: Literal["A", "B"]
    at: int | None
    label: str | None
    game: str | None
    rated: bool


class Profile(PlayerView):
    other_names: list[str]
    ratings: dict[Sport, Career]
    results: list[RecentResult]
    rerating: bool


def profile(tx: Transaction, id: str) -> Profile:
    player = player_of(tx, id)
    ids = ids_of(tx, player)
    totals, met = results.totals(tx, ids), _head_to_head(tx, player, ids)
    careers: dict[Sport, Career] = {}
    for sport in SPORTS:
        if history := ratings.history(tx, sport, player.id):
            careers[sport] = {
                **rating_views(tx, sport)[player.id],
                "history": [round(rating) for rating in history],
                "stats": stats.summary(sport, totals[sport]) if sport in totals else None,
                "head_to_head": met[sport],
            }
    return {
        **player_view(player),
        "other_names": [duplicate.name for duplicate in players.duplicates(tx, player.id)],
        "ratings": careers,
        "results": _recent(tx, results.latest(tx, ids, _RECENT)),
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


def _recent(tx: Transaction, rows: list[Result]) -> list[RecentResult]:
    now = resolve(tx, (id for row in rows for team in row.teams for id in team))

    def shown(row: Result) -> RecentResult:
        a, b = (dict.fromkeys(now[id] for id in team) for team in row.teams)
        return {
            "id": row.id,
            "sport": row.sport,
            "teams": [[player_view(player) for player in team] for team in (a, b)],
            "score": list(row.score or ()),
            "winner": "B" if row.winner else "A",
            "at": row.at,
            "label": row.label,
            "game": row.id if row.has_plays else None,
            "rated": counts(([player.id for player in a], [player.id for player in b])),
        }

    return [shown(row) for row in rows]
