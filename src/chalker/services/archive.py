"""All games out as sheets, and sheets in. Both can be long, so a server runs them in its worker."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from pathlib import Path

from ..host import stamps
from ..referee.errors import ChalkerError
from ..referee.game import Game
from ..referee.scoring.stored import game_from, setup_of
from ..referee.sheet.reader import scan_games
from ..referee.sheet.writer import write_sheet
from ..store import games
from ..store.database import Database, Transaction
from ..store.games import GameRow
from . import access
from .records import club_players, game_of, log_change, opening, rate, replayed, status_of

_ABANDONED = "x-abandoned"
_AT_A_TIME = 100  # games to a transaction, so that a play never waits long behind an import
_MOST_PROBLEMS = 100


def sheet_of(row: GameRow, game: Game) -> str:
    if row.status in ("abandoned", "stopped"):
        game = _with_details(game, {**game.details, _ABANDONED: "yes"})
    return write_sheet(game)


def all_sheets(database: Database) -> Iterator[str]:
    with database.read() as tx:
        for row in games.oldest_first(tx):
            yield sheet_of(row, replayed(row)) + "\n"


def export_file(database: Database, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(all_sheets(database))


@dataclass
class Imported:
    added: int = 0
    extended: int = 0
    known: int = 0
    refused: int = 0
    problems: list[str] = field(default_factory=list)

    def refuse(self, problem: object) -> None:
        self.refused += 1
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(str(problem))


def import_games(database: Database, found: Iterable[Game | ChalkerError]) -> Imported:
    """A game counts once, by its id. A longer copy extends it, and one that differs is refused."""
    report = Imported()
    identified = _identified(found, report)
    while batch := list(islice(identified, _AT_A_TIME)):
        openings = [opening(game, access.new_key(), _when(game), None, s) for game, s in batch]
        with database.write() as tx:
            stored = set(games.versions(tx, [game.details["id"] for game, _ in batch]))
            new, copies = [], []
            for (game, status), opened in zip(batch, openings, strict=True):
                if game.details["id"] in stored:
                    copies.append((game, status))
                elif teams := club_players(tx, game):
                    new.append((opened[0] | {"player_ids": json.dumps(teams)}, opened[1]))
                    if game.winner:
                        rate(tx, game, teams, opened[0]["created"])
                else:
                    new.append(opened)
                stored.add(game.details["id"])
            games.add(tx, new)
            report.added += len(new)
            for game, status in copies:
                _merge(tx, game, status, report)
        time.sleep(0.005)  # SQLite's lock is not fair, so leave a gap for the server
    return report


def import_file(database: Database, path: Path, name: str) -> Imported:
    return import_games(database, scan_games(path, name))


def _identified(
    found: Iterable[Game | ChalkerError], report: Imported
) -> Iterator[tuple[Game, str]]:
    """Each game with an id, and its status."""
    alike: Counter[str] = Counter()
    for game in found:
        if isinstance(game, ChalkerError):
            report.refuse(game)
            continue
        details = dict(game.details)
        abandoned = details.pop(_ABANDONED, None) and not game.winner
        if "id" not in details:
            # Made from the text, so that importing a file again adds nothing.
            digest = hashlib.sha256(write_sheet(game).encode()).hexdigest()[:16]
            alike[digest] += 1
            details["id"] = f"{digest}-{alike[digest]}"
        yield _with_details(game, details), "abandoned" if abandoned else status_of(game)


def _with_details(game: Game, details: dict[str, str]) -> Game:
    if details == game.details:
        return game
    return game_from(setup_of(game) | {"details": details}, game.plays)


def _when(game: Game) -> int:
    """Imported games never count as just played, so they stay off the TV."""
    earlier = stamps.millis() - 3 * stamps.HOUR
    with suppress(ValueError, OverflowError, OSError):
        date = datetime.fromisoformat(game.details.get("date", ""))
        return max(0, min(earlier, int(date.timestamp() * 1000)))
    return earlier


def _merge(tx: Transaction, copy: Game, status: str, report: Imported) -> None:
    row = games.get(tx, copy.details["id"], lock=True)
    assert row
    ours = game_of(row)
    shared = min(len(ours.plays), len(copy.plays))
    alike = all(getattr(ours, part) == getattr(copy, part) for part in ("rules", "start", "first"))
    which = f"{' vs '.join(copy.teams)} (id {row.id})"
    if row.status == "deleted":
        report.refuse(f"{which} was deleted here; bring it back from the organiser's page")
    elif not alike or ours.players != copy.players or ours.plays[:shared] != copy.plays[:shared]:
        report.refuse(
            f"{which} differs from the game stored under that id, which was kept; "
            "remove its id line to import it as another game"
        )
    elif len(copy.plays) > shared and row.event_id:
        report.refuse(f"{which} is part of an event; enter the rest on its pad")
    elif len(copy.plays) > shared:
        longer = game_from(setup_of(ours), copy.plays)
        note = "Extended from an imported sheet."
        log_change(tx, row, "import", game=longer, status=status, note=note)
        report.extended += 1
    else:
        report.known += 1
