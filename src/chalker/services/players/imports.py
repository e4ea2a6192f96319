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
from typing import TypedDict

from ...club.files import limits
from ...club.files.grid import Skipped
from ...club.files.lookalikes import lookalikes
from ...club.files.names import name_key
from ...club.files.questions import NO_ANSWERS, Answers, QuestionError, Topic
from ...club.files.results import Played, read_results
from ...club.files.roster import scan_roster
from ...host import stamps
from ...referee.errors import ChalkerError, quoted
from ...referee.rules import SPORTS, Sport
from ...referee.sheet.lines import Decoder
from ...store import players as stored_players
from ...store import results as stored_results
from ...store.database import Database, Transaction
from ...store.players import Player
from ...store.results import Result
from .. import access
from ..refusals import DetailedError, RefusedError
from . import players, results

# What one import may add, since a play waits for its transaction.
MOST_GAMES = 5_000
MOST_NEW_PLAYERS = 500
_GAMES_SHOWN = 50
_ROWS_SHOWN = 100


class NewName(TypedDict):
    """`like` is a name that it resembles."""

    name: str
    like: str | None


class SkippedRows(TypedDict):
    why: str
    count: int
    rows: list[int]


class _Report(TypedDict):
    added: int
    new: list[NewName]
    known: list[str]
    skipped: list[SkippedRows]
    encoding: str | None  # the one that was guessed, for a file that is not Unicode


class RosterRow(TypedDict):
    players: list[str]
    team: str | None
    rating: float | None
    seed: int | None
    row: int


class RosterReport(_Report):
    entries: list[RosterRow]


class ResultsRow(TypedDict):
    row: int
    players: list[list[str]]
    score: tuple[int, int]
    date: str | None


class ResultsReport(_Report):
    games: list[ResultsRow]


class PlaceInFile(TypedDict):
    row: int
    column: int


class PossibleAnswer(TypedDict):
    value: str
    means: str


class ImportQuestion(TypedDict):
    """Send the file again with `field` set to one `value`."""

    field: Topic
    choices: list[PossibleAnswer]


class OpenQuestion(PlaceInFile):
    question: ImportQuestion


class BadFileError(DetailedError[PlaceInFile]):
    """A fault in the file."""


class UnclearFileError(DetailedError[OpenQuestion]):
    """The file can be read in more than one way."""


def import_roster(
    database: Database,
    key: str | None,
    path: Path,
    sheet: str | None = None,
    encoding: str | None = None,
    *,
    preview: bool,
) -> RosterReport:
    decoder = Decoder(encoding)
    with _explained():
        entries, skipped = scan_roster(_content(database, key, path), "", sheet, decoder)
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
    listed: list[RosterRow] = [
        {
            "players": list(map(names.in_the_club, entry.players)),
            "team": entry.team,
            "rating": entry.rating,
            "seed": entry.seed,
            "row": entry.row,
        }
        for entry in entries
    ]
    return {**_report(len(names.new), names, skipped, decoder), "entries": listed}


def import_results(
    database: Database,
    key: str | None,
    path: Path,
    sport: Sport,
    answers: Answers = NO_ANSWERS,
    encoding: str | None = None,
    *,
    preview: bool,
) -> ResultsReport:
    decoder = Decoder(encoding)
    with _explained():
        found, skipped, _ = read_results(_content(database, key, path), "", answers, decoder)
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
    return {**_report(added, names, skipped, decoder), "games": shown[:_GAMES_SHOWN]}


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
        place: PlaceInFile = {"row": error.line, "column": error.column or 1}
        where = "" if (error.line, error.column) == (1, 1) else f"row {error.line}: "
        if isinstance(error, QuestionError):
            choices = [PossibleAnswer(value=v, means=means) for v, means in error.choices.items()]
            question: ImportQuestion = {"field": error.topic, "choices": choices}
            raise UnclearFileError(where + error.message, {**place, "question": question}) from None
        fault = BadFileError(where + error.message, place)
        fault.key = error.key
        raise fault from None


class _Names:
    """The names in a file, set against the club's players."""

    def __init__(self, tx: Transaction, names: Iterable[str]) -> None:
        club = stored_players.every(tx)
        by_key = {name_key(player.name): player for player in club}
        self.club = [player.name for player in club]
        self.known: dict[str, Player] = {}
        self.new: list[str] = []
        for name in dict.fromkeys(names):
            if player := players.find(tx, name) or by_key.get(name_key(name)):
                self.known[name] = player
            else:
                self.new.append(name)
            if len(self.new) > MOST_NEW_PLAYERS:
                raise RefusedError(
                    f"one import adds {MOST_NEW_PLAYERS} new players at most; "
                    "import the top of the file first, and then more of it"
                )

    def in_the_club(self, name: str) -> str:
        return self.known[name].name if name in self.known else name

    def add(self, tx: Transaction) -> dict[str, str]:
        """Adds the new players, and gives every name's id."""
        added = {name: players.find_or_add(tx, name) for name in self.new}
        return {name: player.id for name, player in (self.known | added).items()}


def _refuse_twice(row: int, name: str, where: str) -> None:
    raise BadFileError(
        f"row {row}: {quoted(name)} {where}, under a name that was merged; remove one",
        {"row": row, "column": 1},
    )


def _countable(games: list[Played], sport: Sport, skipped: list[Skipped]) -> Iterator[Played]:
    for game in games:
        if game.sport in SPORTS and game.sport != sport:
            skipped.append(Skipped(game.row, f"a game of {game.sport}"))
        elif game.winner is None:
            skipped.append(Skipped(game.row, "a tie, and a result needs a winner"))
        else:
            yield game


def _identified(games: Iterable[Played], sport: Sport) -> Iterator[tuple[str, Played]]:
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


def _past(id: str, game: Played, sport: Sport, ids: dict[str, str]) -> Result:
    a, b = ([ids[name] for name in side] for side in game.sides)
    at = _millis(game.day) if game.day else None
    return Result(id, sport, (a, b), game.score, int(game.winner == 1), at, game.label)


def _millis(day: date) -> int:
    """Noon here, which is the same day for most of the world, and never later than now."""
    epoch = date(1970, 1, 2)  # Windows has no local time before this
    noon = datetime.combine(max(day, epoch), time(12)).timestamp()
    return min(int(noon * 1000) + min(0, (day - epoch).days) * 24 * stamps.HOUR, stamps.millis())


def _shown(game: Played, names: _Names) -> ResultsRow:
    sides = [list(map(names.in_the_club, side)) for side in game.sides]
    everyone = [*sides[0], *sides[1]]
    if len(set(everyone)) < len(everyone):
        _refuse_twice(game.row, max(everyone, key=everyone.count), "is in this game twice")
    day = game.day.isoformat() if game.day else None
    return {"row": game.row, "players": sides, "score": game.score, "date": day}


def _report(added: int, names: _Names, skipped: list[Skipped], decoder: Decoder) -> _Report:
    alike = lookalikes(names.new, names.club)
    rows: dict[str, list[int]] = {}
    for row, why in sorted(skipped):
        rows.setdefault(why, []).append(row)
    return {
        "added": added,
        "new": [{"name": name, "like": alike.get(name)} for name in names.new],
        "known": list(dict.fromkeys(player.name for player in names.known.values())),
        "skipped": [
            {"why": why, "count": len(numbers), "rows": numbers[:_ROWS_SHOWN]}
            for why, numbers in rows.items()
        ],
        "encoding": decoder.guessed,
    }
