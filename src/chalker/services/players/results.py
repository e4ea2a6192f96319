"""Who beat whom. Recording only marks the ratings as behind, and `rerating` catches them up."""

from collections.abc import Iterable, Sequence

from ...club import stats
from ...club.ratings import Teams
from ...coach.records import tally
from ...host import stamps
from ...referee.game import Game
from ...referee.rules import Sport
from ...store import imports, ratings, results
from ...store.database import Transaction
from ...store.imports import Import
from ...store.results import Result

# Each millisecond has a run of places, for results with the same date. Undated ones come first.
_PLACES_A_MOMENT = 2**20
_EARLIEST, _LATEST = -(2**42), 2**43 - 2  # 1830 and 2248, so that a place fits in 64 bits
_UNDATED = range(-(2**62) - 2**40, -(2**62))


def record(
    tx: Transaction,
    id: str,
    sport: Sport,
    teams: Teams,
    score: tuple[int, int],
    winner: int,
    at: int,
    game: Game | None = None,
) -> None:
    """Recording an id again corrects it, and it keeps its date and its place in the order."""
    a, b = map(tuple, teams)
    result = Result(id, sport, (a, b), score, winner, at, has_plays=game is not None)
    if old := results.lock(tx, id):
        results.update(tx, result._replace(at=old.at, label=old.label, place=old.place))
        results.remove_tallies(tx, id)
        if (old.sport, old.teams, old.winner) != (sport, result.teams, winner):
            for changed in {old.sport, sport}:
                ratings.mark(tx, changed, old.place)
    else:
        place = results.free_place(tx, _places(at))
        results.add(tx, [result._replace(place=place)])
        ratings.mark(tx, sport, place)
    if game is not None:
        results.add_tallies(tx, id, stats.tally(game, teams) | tally(game, teams))


def forget(tx: Transaction, id: str) -> None:
    if old := results.lock(tx, id):
        results.remove(tx, id)
        ratings.mark(tx, old.sport, old.place)
        if not (old.counts or old.has_plays):  # a match's next typed score takes the same id
            results.set_counted(tx, id, True)


def replace(tx: Transaction, old: Result, new: Result) -> None:
    """With another time, it takes another place in the order."""
    place = old.place if new.at == old.at else results.free_place(tx, _places(new.at))
    results.update(tx, new._replace(place=place))
    if (old.sport, old.teams, old.winner, old.place) != (new.sport, new.teams, new.winner, place):
        ratings.mark(tx, old.sport, old.place)
        ratings.mark(tx, new.sport, place)


def set_counted(tx: Transaction, id: str, counts: bool) -> None:
    """Takes a game out of the ratings, or puts it back. It need not have a result yet."""
    old = results.lock(tx, id)
    results.set_counted(tx, id, counts)
    if old and old.counts != counts:
        ratings.mark(tx, old.sport, old.place)


def add_import(
    tx: Transaction, file: str, rows: Sequence[Result], players: Sequence[str]
) -> Import | None:
    """`add_history`, as an import that can be undone. `players` are the ids of those that the file
    added. One that adds nothing is not listed."""
    id, sports = stamps.new_id(10), {row.sport for row in rows}
    added = add_history(tx, (row._replace(import_id=id) for row in rows))
    if not (added or players):
        return None
    sport = sports.pop() if len(sports) == 1 else None
    imports.add(tx, new := Import(id, file, stamps.millis(), sport, added, players))
    return new


def add_history(tx: Transaction, rows: Iterable[Result]) -> int:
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
            new.append(past._replace(place=place))
    results.add(tx, new)
    for sport in {row.sport for row in new}:
        ratings.mark(tx, sport, min(row.place for row in new if row.sport == sport))
    return len(new)


def first_place_at(at: int) -> int:
    return _places(at).start


def _places(at: int | None) -> range:
    if at is None:
        return _UNDATED
    first = min(max(at, _EARLIEST), _LATEST) * _PLACES_A_MOMENT
    return range(first, first + _PLACES_A_MOMENT)
