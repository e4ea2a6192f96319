"""Who has waited longest."""

from typing import NamedTuple

from .model import Event
from .states import states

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


def _waiting(event: Event) -> list[Waiting]:
    free_since = {entrant.id: event.started for entrant in event.entrants}
    for match in event.matches.values():
        if match.ended and match.sides:
            for id in match.sides[0] + match.sides[1]:
                if match.ended > free_since[id]:
                    free_since[id] = match.ended
    waiting = []
    for number, state in states(event).items():
        match, (a, b) = event.matches[number], state.sides
        if state.status in _PLAYABLE and a and b and not (match.board or match.held):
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
