"""The whole club as one file, which is a backup, and loading one while servers run.

A server runs these in its worker.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypedDict

from ...referee.errors import quoted
from ...referee.rules import SPORTS
from ...store import backups, census, events, games, results, seasons, settings
from ...store.census import ClubContents
from ...store.club_file import NotAClubError, damaged, keeps_a_log
from ...store.database import Database, Notice, Transaction
from ...store.errors import StoreError
from .. import access
from ..events import loading
from ..events import views as event_views
from ..games import house_rules
from ..games.replays import game_of
from ..games.views import game_view
from ..players import ratings
from ..seasons import views as season_views
from . import upkeep

_THE_SERVERS_OWN = ("organiser-key", "address")


class ClubLoad(TypedDict):
    """`cards_for` is the address on the club's printed cards, if that is not this server's.
    `backup` is where the club that was replaced is kept, and is null in a preview.
    `may_be_behind` is true of a server's own database, whose latest changes are in another file."""

    holds: ClubContents
    replaces: ClubContents
    cards_for: str | None
    backup: str | None
    may_be_behind: bool


def save(database: Database, path: Path) -> None:
    """`path` is new, or an empty file."""
    backups.copy_to_file(database, path)


def load(database: Database, key: str | None, path: Path, *, preview: bool) -> ClubLoad:
    with upkeep.unpacked(path, upkeep.backup_folder(database)) as copy:
        with _readable("an event"):
            upkeep.prepare(copy)
        with copy.write() as source:
            events.restamp(source)
            _try_out(source)
            with database.read() if preview else database.write() as tx:
                report = _compared(source, tx) if preview else _replace(tx, key, source)
    return report | {"may_be_behind": keeps_a_log(path)}


def _compared(source: Transaction, tx: Transaction) -> ClubLoad:
    holds, cards = census.contents(source), settings.get(source, "address")
    moved = holds["boards"] and cards != settings.get(tx, "address")
    return {
        "holds": holds,
        "replaces": census.contents(tx),
        "cards_for": cards if moved else None,
        "backup": None,
        "may_be_behind": False,
    }


def _replace(tx: Transaction, key: str | None, source: Transaction) -> ClubLoad:
    """Writers wait from before the backup, so that it has every play that was acknowledged."""
    backups.hold_still(tx)
    access.need_organiser(tx, key)
    report = _compared(source, tx)
    report["backup"] = str(upkeep.back_up(tx.database, reason="before-load"))
    own = {name: settings.get(tx, name) for name in _THE_SERVERS_OWN}
    backups.replace_rows(source, tx)
    for name, value in own.items():
        settings.put(tx, name, value) if value else settings.remove(tx, name)
    tx.tell(Notice("anything"))
    return report


def _try_out(tx: Transaction) -> None:
    """Reads the club as its pages will, so that a row that makes no sense is met here."""
    for row in games.oldest_first(tx):
        with _readable(f"the game {quoted(row.id)}"):
            game_view(tx, row)
            if game_of(row).details["id"] != row.id or len(row.player_ids or row.levels) != 2:
                raise ValueError
    for event in events.newest(tx, 2**31 - 1):
        with _readable(f"the event {quoted(event.name)}"):
            stored = loading.stored_from(tx, event)
            event_views.event_view(tx, stored, loading.people(tx, stored.event))
    with _readable("a season"):
        for season in seasons.every(tx):
            season_views.whole(tx, season.id)
    with _readable("a set of house rules"):
        house_rules.on_offer(tx)
    with _readable("a result"):
        ratings.roster(tx)
        if any(one.sport not in SPORTS or one.winner not in (0, 1) for one in results.every(tx)):
            raise ValueError


@contextmanager
def _readable(what: str) -> Iterator[None]:
    try:
        yield
    except (StoreError, NotAClubError, OSError):
        raise
    except Exception:
        raise damaged(f"{what} in it cannot be read") from None
