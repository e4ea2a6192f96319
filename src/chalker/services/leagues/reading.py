"""What is worked out from a league, kept so that a change to one fixture costs only that one."""

import threading
from collections.abc import Mapping
from functools import cached_property

from cachetools import LRUCache

from ...club.leagues import table
from ...club.leagues.model import League
from ...club.leagues.table import Result, Row
from .loading import Stored


class Reading:
    """It never changes, so threads can share it."""

    def __init__(self, league: League, earlier: "Reading | None") -> None:
        self.league = league
        self.left = left = table.leavers(league)
        known: Mapping[int, Result] = {}
        if earlier and (earlier.league.settings, earlier.left) == (league.settings, left):
            known = earlier.results
        self.results: dict[int, Result] = {
            number: was
            if (was := known.get(number)) and was.fixture is fixture
            else table.result_of(league.settings, left, fixture)
            for number, fixture in league.fixtures.items()
        }

    @cached_property
    def tables(self) -> dict[str | None, list[Row]]:
        return table.tables(self.league, self.results.values())

    @cached_property
    def for_places(self) -> list[Result]:
        return [result for result in self.results.values() if result.fixture.place]

    @cached_property
    def everyone(self) -> set[str]:
        """The ids of those on a roster or in a line-up."""
        ids = {member.player for team in self.league.teams for member in team.roster}
        for fixture in self.league.fixtures.values():
            for game in fixture.games:
                ids.update(*game.players)
        return ids


_latest = LRUCache[str, Reading](64)  # by league
_keeping = threading.Lock()


def reading_of(stored: Stored) -> Reading:
    with _keeping:
        reading = _latest.get(stored.row.id)
    if reading is None or reading.league is not stored.league:
        reading = Reading(stored.league, reading)
        with _keeping:
            _latest[stored.row.id] = reading
    return reading
