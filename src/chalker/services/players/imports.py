"""A roster or past results, from a person's file into the club. A server runs these in its worker.

Reading and comparing come first, so that the one transaction that writes is short.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from pathlib import Path

from ...club.files import limits
from ...club.files.grid import Skipped
from ...club.files.lookalikes import lookalikes
from ...club.files.names import name_key
from ...club.files.questions import NO_ANSWERS, Answers, QuestionError
from ...club.files.results import Played, read_results
from ...club.files.roster import scan_roster
from ...host import stamps
from ...referee.errors import ChalkerError, quoted
from ...referee.plain import Json
from ...store import players as stored_players
from ...store import results as stored_results
from ...store.database import Database, Transaction
from .. import access
from ..refusals import RefusedError
from . import players, results
from .ratings import SPORTS

# What one import may add, since a play waits for its transaction.
MOST_GAMES = 5_000
MOST_NEW_PLAYERS = 500
_GAMES_SHOWN = 50
_ROWS_SHOWN = 100


def import_roster(
    database: Database, key: str | None, path: Path, sheet: str | None = None, *, preview: bool
) -> Json:
    with _explained():
        entries, skipped = scan_roster(_content(database, key, path), "", sheet)
    with database.read() as tx:
        names = _Names(tx, (name for entry in entries for name in entry.players))
    seen: dict[str, int] = {}
    for entry in entries:
        for name in map(names.in_the_club, entry.players):
            if name in seen:
                _refuse_twice(entry.row, name, f"is also in row {seen[name]}")
            seen[name] = entry.row
    if not preview:
        with database.write() as tx:
            names.add(tx)
    listed = [
        entry._asdict() | {"players": list(map(names.in_the_club, entry.players))}
        for entry in entries
    ]
    return {"added": len(names.new), "entries": listed} | names.report() | _left_out(skipped)


def import_results(
    database: Database,
    key: str | None,
    path: Path,
    sport: str,
    answers: Answers = NO_ANSWERS,
    *,
    preview: bool,
) -> Json:
    with _explained():
        found, skipped = read_results(_content(database, key, path), "", answers)
    games = dict(_identified(_countable(found, sport, skipped), sport))
    with database.read() as tx:
        for id in stored_results.known(tx, list(games)):
            skipped.append(Skipped(games.pop(id).row, "already imported"))
        if len(games) > MOST_GAMES:
            raise RefusedError(
                f"that would add {len(games):,} games, and one import adds {MOST_GAMES:,} at most; "
                "import the top of the file first, and then more of it"
            )
        names = _Names(tx, (name for game in games.values() for name in sum(game.sides, ())))
    shown = [_shown(game, names) for game in games.values()]
    added = len(games)
    if games and not preview:
        with database.write() as tx:
            ids = names.add(tx)
            added = results.add_history(tx, [_past(id, games[id], sport, ids) for id in games])
    return {"added": added, "games": shown[:_GAMES_SHOWN]} | names.report() | _left_out(skipped)


def _content(database: Database, key: str | None, path: Path) -> bytes:
    with database.read() as tx:
        access.need_organiser(tx, key)
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


@contextmanager
def _explained() -> Iterator[None]:
    """Turns a fault in the file into a refusal with its row, and its question if it asks one."""
    try:
        yield
    except ChalkerError as error:
        if error.line is None:  # not about the file
            raise
        more: Json = {"row": error.line, "column": error.column}
        if isinstance(error, QuestionError):
            choices = [{"value": value, "means": means} for value, means in error.choices.items()]
            more["question"] = {"field": error.key, "choices": choices}
        where = "" if (error.line, error.column) == (1, 1) else f"row {error.line}: "
        raise RefusedError(where + error.message, more) from None


class _Names:
    """The names in a file, set against the club's players."""

    def __init__(self, tx: Transaction, names: Iterable[str]) -> None:
        club = stored_players.every(tx)
        by_key = {name_key(player.name): player for player in club}
        self._club = [player.name for player in club]
        self._known: dict[str, players.Player] = {}
        self.new: list[str] = []
        for name in dict.fromkeys(names):
            if player := players.find(tx, name) or by_key.get(name_key(name)):
                self._known[name] = player
            else:
                self.new.append(name)
            if len(self.new) > MOST_NEW_PLAYERS:
                raise RefusedError(
                    f"one import adds {MOST_NEW_PLAYERS} new players at most; "
                    "import the top of the file first, and then more of it"
                )

    def in_the_club(self, name: str) -> str:
        return self._known[name].name if name in self._known else name

    def add(self, tx: Transaction) -> dict[str, str]:
        """Adds the new players, and gives every name's id."""
        added = {name: players.find_or_add(tx, name) for name in self.new}
        return {name: player.id for name, player in (self._known | added).items()}

    def report(self) -> Json:
        alike = lookalikes(self.new, self._club)
        return {
            "new": [{"name": name, "like": alike.get(name)} for name in self.new],
            "known": list(dict.fromkeys(player.name for player in self._known.values())),
        }


def _refuse_twice(row: int, name: str, where: str) -> None:
    raise RefusedError(
        f"row {row}: {quoted(name)} {where}, under a name that was merged; remove one",
        {"row": row, "column": 1},
    )


def _countable(games: list[Played], sport: str, skipped: list[Skipped]) -> Iterator[Played]:
    for game in games:
        if game.sport in SPORTS and game.sport != sport:
            skipped.append(Skipped(game.row, f"a game of {game.sport}"))
        elif game.winner is None:
            skipped.append(Skipped(game.row, "a tie, and a result needs a winner"))
        else:
            yield game


def _identified(games: Iterable[Played], sport: str) -> Iterator[tuple[str, Played]]:
    """An id is made from what a row says, and how many rows above it say the same. So it holds
    when the file grows, is sorted, or is saved another way."""
    alike: Counter[str] = Counter()
    for game in games:
        sides = (sorted(map(name_key, side)) for side in game.sides)
        when = game.day.isoformat() if game.day else list(map(name_key, game.occasion))
        said = json.dumps([sport, when, sorted(zip(sides, game.score, strict=True))])
        digest = hashlib.sha256(said.encode()).hexdigest()[:20]
        alike[digest] += 1
        yield f"past-{digest}-{alike[digest]}", game


def _past(id: str, game: Played, sport: str, ids: dict[str, str]) -> results.Past:
    a, b = ([ids[name] for name in side] for side in game.sides)
    at = _millis(game.day) if game.day else None
    return results.Past(id, sport, (a, b), game.score, int(game.winner == 1), at, game.label)


def _millis(day: date) -> int:
    """Noon here, which is the same day for most of the world, and never later than now."""
    epoch = date(1970, 1, 2)  # Windows has no local time before this
    noon = datetime.combine(max(day, epoch), time(12)).timestamp()
    return min(int(noon * 1000) + min(0, (day - epoch).days) * 24 * stamps.HOUR, stamps.millis())


def _shown(game: Played, names: _Names) -> Json:
    sides = [list(map(names.in_the_club, side)) for side in game.sides]
    everyone = [*sides[0], *sides[1]]
    if len(set(everyone)) < len(everyone):
        _refuse_twice(game.row, max(everyone, key=everyone.count), "is in this game twice")
    day = game.day.isoformat() if game.day else None
    return {"row": game.row, "players": sides, "score": game.score, "date": day}


def _left_out(skipped: list[Skipped]) -> Json:
    rows: dict[str, list[int]] = {}
    for row, why in sorted(skipped):
        rows.setdefault(why, []).append(row)
    return {
        "skipped": [
            {"why": why, "count": len(numbers), "rows": numbers[:_ROWS_SHOWN]}
            for why, numbers in rows.items()
        ]
    }
