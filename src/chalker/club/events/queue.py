"""Who has waited longest."""

from typing import NamedTuple

from .model import TABLES, Event
from .states import OPEN, states

_PLAYABLE = ("ready", "called", "playing")


class Waiting(NamedTuple):
    """Sorts into the order of calling."""

    fresh: bool  # a match that has begun and lost its board goes first
    since: int
    round: int
    number: int


def queue(event: Event) -> list[Waiting]:
    """The matches that want a board. One has waited since the last of its players finished."""
    if "queue" not in event.memo:
        waiting = _waiting(event)
        event.memo["queue"] = sorted(
            _in_rounds(event, waiting) if event.settings.format == "switch" else waiting
        )
    order: list[Waiting] = event.memo["queue"]
    return order


def in_a_later_leg(event: Event) -> set[int]:
    """The return matches that wait for the first leg of their table to end.

    A match on hold keeps nobody waiting. Once a second leg has begun it goes on, so that a late
    arrival or a replay does not empty the boards.
    """
    if event.settings.legs == 1 or event.settings.format not in ("round-robin", "pools"):
        return set()
    known, met, returns = states(event), set(), []
    unfinished, begun = set(), set()
    for number, match in event.matches.items():
        if match.group not in TABLES:
            continue
        pair = frozenset(match.a.entrants + match.b.entrants)
        if pair in met:
            returns.append(match)
            if match.legs:
                begun.add(match.pool)
        elif known[number].status in OPEN and not match.held:
            unfinished.add(match.pool)
        met.add(pair)
    waits = unfinished - begun
    return {match.number for match in returns if match.pool in waits}


def _waiting(event: Event) -> list[Waiting]:
    free_since = {entrant.id: event.started for entrant in event.entrants}
    for match in event.matches.values():
        if match.ended and match.sides:
            for id in match.sides[0] + match.sides[1]:
                if match.ended > free_since[id]:
                    free_since[id] = match.ended
    waiting, later = [], in_a_later_leg(event)
    for number, state in states(event).items():
        match, (a, b) = event.matches[number], state.sides
        if (
            state.status in _PLAYABLE
            and a
            and b
            and not (match.board or match.held or number in later)
        ):
            since = match.not_before
            for id in a + b:
                if free_since[id] > since:
                    since = free_since[id]
            waiting.append(Waiting(state.status != "playing", since, match.round, number))
    return waiting


def _in_rounds(event: Event, waiting: list[Waiting]) -> list[Waiting]:
    """A round that has been called cannot be drawn again, so calling far ahead would shut out a
    late arrival."""
    due = (one.round for one in waiting if one.fresh and not event.matches[one.number].not_before)
    current = min(due, default=event.rounds)
    return [one for one in waiting if one.round <= current + 1 or not one.fresh]
