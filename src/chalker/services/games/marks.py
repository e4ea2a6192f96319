"""What a club knows of a game beyond its plays, as keys on its exported sheet.

They are `x-` keys, which every release reads as text. An imported game keeps them, so they still
hold when its players join the club later.
"""

import json
from contextlib import suppress
from datetime import datetime

from ...host import stamps
from ...referee.game import Game

ENDED = "x-ended"
RATED = "x-rated"
NAMES = "x-club-names"


def may_be_rated(game: Game) -> bool:
    return game.details.get(RATED, "").lower() != "no"


def club_names(game: Game) -> dict[str, str] | None:
    """Each name that has been merged or changed, with its player's. None if that is garbled."""
    with suppress(ValueError, RecursionError):
        names = json.loads(game.details.get(NAMES, "{}"))
        if isinstance(names, dict) and all(isinstance(name, str) for name in names.values()):
            return names
    return None


def club_lineup(game: Game) -> list[list[str]]:
    """Each side's players, under the names that their club knows them by."""
    names = club_names(game) or {}
    return [[names.get(name, name) for name in team] for team in game.players]


def began(game: Game) -> int | None:
    return _moment(game.details.get("date", ""))


def ended(game: Game) -> int | None:
    """When its club rated it, which gives its place in the order."""
    return _moment(game.details.get(ENDED, ""))


def written(millis: int) -> str:
    return datetime.fromtimestamp(millis / 1000).astimezone().isoformat(timespec="milliseconds")


def _moment(text: str) -> int | None:
    """Never later than now."""
    with suppress(ValueError, OverflowError, OSError):
        return max(0, min(stamps.millis(), round(datetime.fromisoformat(text).timestamp() * 1000)))
    return None
