"""All games out as sheets, and sheets in. Both can be long, so a server runs them in its worker."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Literal

from ...club.ratings import Teams
from ...host import stamps
from ...referee.errors import ChalkerError
from ...referee.game import Game
from ...referee.plain import Json
from ...referee.scoring import duplicates
from ...referee.sheet.reader import scan_games
from ...store import games
from ...store.database import Database, Transaction, give_way
from ...store.games import Change, GameRow
from .. import access
from ..players import players
from .records import club_players, game_of, log_change, opening, rate, status_of
from .replays import replayed

_NO_NAME = re.compile("A|B|(Red|Blue)( 2)?")  # what a side is called when nobody was named
_AT_A_TIME = 100  # games to a transaction, so that a play never waits long behind an import
_MOST_LISTED = 100


def sheet_of(row: GameRow, game: Game) -> str:
    return duplicates.sheet_of(game, abandoned=row.status in ("abandoned", "stopped"))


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
    differing: list[dict[str, str]] = field(default_factory=list)  # for asking about
    strangers: list[str] = field(default_factory=list)  # names that no player has

    def refuse(self, problem: object) -> None:
        self.refused += 1
        if len(self.problems) < _MOST_LISTED:
            self.problems.append(str(problem))


Differing = Literal["replace", "both"]


def import_games(
    database: Database,
    found: Iterable[Game | ChalkerError],
    differing: Differing | None = None,
    add_players: bool = False,
) -> Imported:
    """A game counts once, by its id. A longer copy extends it, and one that differs is left out
    and listed, unless `differing` says what to do."""
    importer = _Importer(differing, add_players)
    identified = importer.identified(found)
    while batch := list(islice(identified, _AT_A_TIME)):
        openings = [opening(game, access.new_key(), _when(game), None, s) for game, s in batch]
        with database.write() as tx:
            importer.take(tx, batch, openings)
        give_way()
    return importer.report


def import_file(
    database: Database, path: Path, name: str, differing: Differing | None, add_players: bool
) -> Imported:
    return import_games(database, scan_games(path, name), differing, add_players)


def _when(game: Game) -> int:
    """Imported games never count as just played, so they stay off the TV."""
    earlier = stamps.millis() - 3 * stamps.HOUR
    with suppress(ValueError, OverflowError, OSError):
        date = datetime.fromisoformat(game.details.get("date", ""))
        return max(0, min(earlier, int(date.timestamp() * 1000)))
    return earlier


def _compare(row: GameRow, copy: Game, status: str) -> str:
    return duplicates.compare(
        game_of(row), copy, (row.status == "abandoned", status == "abandoned")
    )


def _kept_both(tx: Transaction, copy: Game, status: str) -> bool:
    """Whether this is another copy of one that was kept as a second game."""
    second = games.get(tx, duplicates.as_another_game(copy).details["id"])
    return second is not None and _compare(second, copy, status) != "differs"


class _Importer:
    def __init__(self, differing: Differing | None, add_players: bool) -> None:
        self.report = Imported()
        self._differing, self._add_players = differing, add_players

    def identified(self, found: Iterable[Game | ChalkerError]) -> Iterator[tuple[Game, str]]:
        """Each game with an id, and its status."""
        identify = duplicates.Identifier()
        for one in found:
            if isinstance(one, ChalkerError):
                self.report.refuse(one)
            else:
                game, abandoned = identify(one)
                yield game, "abandoned" if abandoned else status_of(game)

    def take(
        self, tx: Transaction, batch: list[tuple[Game, str]], openings: list[tuple[Json, Change]]
    ) -> None:
        stored = set(games.versions(tx, [game.details["id"] for game, _ in batch]))
        new, again = [], []
        for (game, status), (columns, change) in zip(batch, openings, strict=True):
            teams = self._players(tx, game)
            if columns["id"] in stored:
                again.append((game, status, teams))
                continue
            stored.add(columns["id"])
            new.append((columns | {"player_ids": teams and json.dumps(teams)}, change))
            if teams and game.winner:
                rate(tx, game, teams, columns["created"])
        games.add(tx, new)
        self.report.added += len(new)
        for game, status, teams in again:
            self._merge(tx, game, status, teams)

    def _players(self, tx: Transaction, game: Game) -> Teams | None:
        if teams := club_players(tx, game):
            return teams
        strangers = self.report.strangers
        for name in (*game.players[0], *game.players[1]):
            if _NO_NAME.fullmatch(name) or name in strangers:
                continue
            if self._add_players:
                players.find_or_add(tx, name)
            elif len(strangers) < _MOST_LISTED and not players.find(tx, name):
                strangers.append(name)
        return club_players(tx, game) if self._add_players else None

    def _merge(self, tx: Transaction, copy: Game, status: str, teams: Teams | None) -> None:
        row = games.get(tx, copy.details["id"], lock=True)
        assert row
        verdict = _compare(row, copy, status)
        which = f"{' vs '.join(copy.teams)} (id {row.id})"
        linked: Json = {"player_ids": teams and json.dumps(teams)}
        if row.status == "deleted":
            self.report.refuse(f"{which} was deleted here; bring it back from the organiser's page")
        elif verdict == "same" or (verdict == "shorter" and self._differing != "replace"):
            self.report.known += 1
            if teams and not (row.player_ids or row.event_id):
                log_change(tx, row, "link", **linked)
        elif verdict == "differs" and (self._differing == "both" or _kept_both(tx, copy, status)):
            other = duplicates.as_another_game(copy)
            self.take(
                tx,
                [(other, status)],
                [opening(other, access.new_key(), _when(other), None, status)],
            )
        elif row.event_id:
            self.report.refuse(f"{which} is part of an event; change it from its pad")
        elif verdict == "differs" and self._differing is None:
            self._ask_about(row, copy, status, which)
        else:
            note = f"{'Extended' if verdict == 'longer' else 'Replaced'} from an imported sheet."
            kept = duplicates.with_details(copy, dict(game_of(row).details))
            log_change(tx, row, "import", game=kept, status=status, note=note, **linked)
            self.report.extended += 1

    def _ask_about(self, row: GameRow, copy: Game, status: str, which: str) -> None:
        problem = (
            f"{which} differs from the game stored under that id, which was kept; "
            "import it with --differing replace, or --differing both"
        )
        if len(self.report.problems) < _MOST_LISTED:
            words = {"kept": duplicates.described(game_of(row)), "copy": duplicates.described(copy)}
            sheet = duplicates.sheet_of(copy, status == "abandoned")
            self.report.differing.append(words | {"sheet": sheet, "problem": problem})
        self.report.refuse(problem)
