"""All that is known of one player: ratings, stats, head to head and recent results."""

from collections import Counter, defaultdict

from ...club import stats
from ...club.ratings import counts
from ...referee.plain import Json
from ...store import players, ratings, results
from ...store.database import Transaction
from ...store.results import ResultRow
from .players import Player, ids_of, player_of, resolve
from .ratings import SPORTS, standings
from .rerating import is_behind

_RECENT = 20


def profile(tx: Transaction, id: str) -> Json:
    player = player_of(tx, id)
    ids = ids_of(tx, player)
    totals, met = results.totals(tx, ids), _head_to_head(tx, player, ids)
    sports = {}
    for sport in SPORTS:
        if history := ratings.history(tx, sport, player.id):
            sports[sport] = standings(tx, sport)[player.id] | {
                "history": [round(rating) for rating in history],
                "stats": stats.summary(sport, totals[sport]) if sport in totals else None,
                "head_to_head": met[sport],
            }
    return player._asdict() | {
        "other_names": [duplicate.name for duplicate in players.duplicates(tx, player.id)],
        "ratings": sports,
        "results": _recent(tx, results.latest(tx, ids, _RECENT)),
        "rerating": is_behind(tx),
    }


def _head_to_head(tx: Transaction, player: Player, ids: list[str]) -> dict[str, list[Json]]:
    """In each sport, the record against each opponent, the most met first."""
    line_ups = results.line_ups(tx, ids)
    now = resolve(tx, (id for _, teams, _, _ in line_ups for team in teams for id in team))
    records: dict[tuple[str, Player], Counter[bool]] = defaultdict(Counter)
    for sport, teams, winner, times in line_ups:
        a, b = ([now[id].id for id in team] for team in teams)
        if counts((a, b)):
            side = int(player.id in b)
            for opponent in {now[id] for id in teams[1 - side]}:
                records[sport, opponent][side == winner] += times
    met = defaultdict(list)
    for (sport, opponent), record in sorted(
        records.items(), key=lambda item: (-item[1].total(), item[0][1].name)
    ):
        met[sport].append(opponent._asdict() | {"won": record[True], "lost": record[False]})
    return met


def _recent(tx: Transaction, rows: list[ResultRow]) -> list[Json]:
    now = resolve(tx, (id for row in rows for team in row.teams for id in team))

    def shown(row: ResultRow) -> Json:
        a, b = (dict.fromkeys(now[id] for id in team) for team in row.teams)
        return {
            "id": row.id,
            "sport": row.sport,
            "teams": [[player._asdict() for player in team] for team in (a, b)],
            "score": [row.score_a, row.score_b],
            "winner": "AB"[row.winner],
            "at": row.at,
            "label": row.label,
            "game": row.id if row.has_plays else None,
            "rated": counts(([player.id for player in a], [player.id for player in b])),
        }

    return [shown(row) for row in rows]
