"""An event: its facts, and what follows from them. It never changes, so each is worked out once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from .model import Entrant, EventFacts, Group, Match, Sides
from .queue import Waiting, in_order
from .settings import Settings
from .standings import Row
from .states import OPEN, States, standings_of, work_out


class _Earlier(NamedTuple):
    """The states of the event before some of its matches changed, and what they were for."""

    settings: Settings
    entrants: tuple[Entrant, ...]
    matches: Mapping[int, Match]
    states: States


@dataclass(frozen=True)
class Event(EventFacts):
    earlier: _Earlier | None = field(default=None, compare=False, repr=False)

    @cached_property
    def states(self) -> States:
        was = self.earlier
        if was and was.settings is self.settings and was.entrants is self.entrants:
            return work_out(self, was.matches, was.states)
        return work_out(self, {}, {})

    @cached_property
    def standings(self) -> dict[int, list[Row]]:
        """By pool, which is 0 where there are no pools. A bracket alone has none."""
        pools = {one.pool for one in self.entrants} if self.settings.format.ranked else set()
        return {pool: standings_of(self, pool, self.states) for pool in sorted(pools)}

    @cached_property
    def queue(self) -> list[Waiting]:
        return in_order(self, self.states)

    @cached_property
    def on_boards(self) -> list[Match]:
        return [match for match in self.matches.values() if match.board]

    @cached_property
    def last_rounds(self) -> dict[Group, int]:
        return {m.group: m.round for m in sorted(self.matches.values(), key=lambda m: m.round)}

    def with_matches(self, *changed: Match) -> Self:
        if not changed:
            return self
        earlier = self.earlier
        if "states" in vars(self):  # already worked out
            earlier = _Earlier(self.settings, self.entrants, self.matches, self.states)
        matches = {**self.matches, **{match.number: match for match in changed}}
        return replace(self, matches=matches, earlier=earlier)


def players_of(event: Event, match: Match) -> Sides:
    """The ids of those who played the match, or are playing it, or are due to."""
    state = event.states[match.number]
    if match.played_by and (match.open_game or state.status not in OPEN):
        return match.played_by
    a, b = state.known_sides
    return event.players(a), event.players(b)


def still_to_play(event: Event, id: str) -> list[Match]:
    return [
        event.matches[number]
        for number, state in event.states.items()
        if state.status in OPEN and id in sum(state.known_sides, ())
    ]


def pool_is_over(event: Event, pool: int) -> bool:
    known = event.states
    return not any(m.pool == pool and known[n].status in OPEN for n, m in event.matches.items())


def is_finished(event: Event) -> bool:
    return event.published and not any(state.status in OPEN for state in event.states.values())


def last_round(event: Event) -> int:
    return max((match.round for match in event.matches.values()), default=0)
