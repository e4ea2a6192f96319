"""A list of players or fixed teams."""

import csv
from typing import NamedTuple

from ...referee.errors import ChalkerError
from .export import as_written


class Entry(NamedTuple):
    players: tuple[str, ...]
    team: str | None
    rating: float | None
    seed: int | None
    row: int


def read_roster(content: bytes | str, name: str) -> list[Entry]:
    text = content if isinstance(content, str) else content.decode("utf-8-sig", "replace")
    entries = [
        Entry(
            tuple(part.strip() for part in as_written(cells[0]).split("&")), None, None, None, row
        )
        for row, cells in enumerate(csv.reader(text.splitlines()), 1)
        if cells and cells[0].strip().lower() not in ("", "name", "player")
    ]
    if not entries:
        raise ChalkerError("there are no names in it; write one name a row").at(1, 1, name)
    return entries
