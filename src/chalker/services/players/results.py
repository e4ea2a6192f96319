"""Who beat whom. Recording only marks the ratings as behind, and `rerating` catches them up."""

from collections.abc import Iterable
from typing import NamedTuple

from ...club import stats
from ...club.ratings import Teams
from ...coach import evidence
from ...referee.game import Game
from ...store import ratings, results
from ...store.database import Transaction
from ...store.results import ResultRow

# Each millisecond has a run of places, for results with the same date. Undated ones come first.
_PLACES_A_MOMENT = 2**20
_EARLIEST, _LATEST = -(2**42), 2**43 - 2  # 1830 and 2248, so that a place fits in 64 bits
_UNDATED = range(-(2**62) - 2**40, -(2**62))


class Past(NamedTuple):
    """A result from before Chalker. `label` says where it is from, like a season's name."""

    id: str
    sport: str
    teams: Teams
    score: tuple[int, int]
    winner: int
    at: int | None = None
    label: str | None = None


def record(
    tx: Transaction,
    id: str,
    sport: str,
    teams: Teams,
    score: tuple[int, int],
    winner: int,
    at: int,
    game: Game | None = None,
) -> None:
    """Recording an id again corrects it, and it keeps its date and its place in the order."""
    result, has_plays = Past(id, sport, teams, score, winner, at), game is not None
    if old := results.lock(tx, id):
        row = _row(result._replace(at=old.at, label=old.label), old.place, has_plays)
        results.update(tx, row)
        results.remove_tallies(tx, id)
        if (old.sport, old.teams, old.winner) != (row.sport, row.teams, row.winner):
            for changed in {old.sport, sport}:
                ratings.mark(tx, changed, row.place)
    else:
        row = _row(result, results.free_place(tx, _places(at)), has_plays)
        results.add(tx, [row])
        ratings.mark(tx, sport, row.place)
    if game is not None:
        results.add_tallies(tx, id, stats.tally(game, teams) | evidence.tally(game, teams))


def forget(tx: Transaction, id: str) -> None:
    if old := results.lock(tx, id):
        results.remove(tx, id)
        ratings.mark(tx, old.sport, old.place)


def add_history(tx: Transaction, rows: Iterable[Past]) -> int:
    """Adds those whose ids are new, and says how many. With the same date or none, they count in
    the order given."""
    rows = list(rows)
    seen = results.known(tx, [past.id for past in rows])
    free: dict[int, int] = {}
    new = []
    for past in rows:
        if past.id not in seen:
            seen.add(past.id)
            among = _places(past.at)
            place = free[among.start] if among.start in free else results.free_place(tx, among)
            free[among.start] = place + 1
            new.append(_row(past, place, has_plays=False))
    results.add(tx, new)
    for sport in {row.sport for row in new}:
        ratings.mark(tx, sport, min(row.place for row in new if row.sport == sport))
    return len(new)


def _places(at: int | None) -> range:
    if at is None:
        return _UNDATED
    first = min(max(at, _EARLIEST), _LATEST) * _PLACES_A_MOMENT
    return range(first, first + _PLACES_A_MOMENT)


def _row(result: Past, place: int, has_plays: bool) -> ResultRow:
    id, sport, (a, b), (score_a, score_b), winner, at, label = result
    a2, b2 = (team[1] if len(team) > 1 else None for team in (a, b))
    return ResultRow(
        id, sport, place, a[0], a2, b[0], b2, score_a, score_b, winner, at, label, has_plays
    )
