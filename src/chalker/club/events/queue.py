"""Who has waited longest."""

from typing import NamedTuple

from .model import RANKED, EventFacts
from .states import OPEN, States

_PLAYABLE = ("ready", "called", "playing")


class Waiting(NamedTuple):
    """Sorts into the order of calling."""

    fresh: bool  # a match that has begun and lost its board goes first
    since: int
    round: int
    number: int


def in_order(event: EventFacts, known: States) -> list[Waiting]:
    """The matches that want a board. One has waited since the last of its players finished."""
    waiting, ahead = _waiting(event, known), event.settings.format.rounds_ahead
    return sorted(waiting if ahead is None else _in_rounds(event, waiting, ahead))


def in_a_later_leg(event: EventFacts, known: States) -> set[int]:
    """The return matches that wait for the first leg of their round robin to end.

    A match on hold keeps nobody waiting. Once a second leg has begun it goes on, so that a late
    arrival or a replay does not empty the boards.
    """
    if event.settings.legs == 1 or "legs" not in event.settings.format.takes:
        return set()
    met, returns = set(), []
    unfinished, begun = set(), set()
    for number, match in event.matches.items():
        if match.group not in RANKED:
            continue
        pair = frozenset(match.a.entrants + match.b.entrants)
        if pair in met:
            returns.append(match)
            if match.games:
                begun.add(match.pool)
        elif known[number].status in OPEN and not match.held:
            unfinished.add(match.pool)
        met.add(pair)
    waits = unfinished - begun
    return {match.number for match in returns if match.pool in waits}


def _waiting(event: EventFacts, known: States) -> list[Waiting]:
    free_since = {entrant.id: event.started for entrant in event.entrants}
    for match in event.matches.values():
        if match.ended and match.sides:
            for id in match.sides[0] + match.sides[1]:
                if match.ended > free_since[id]:
                    free_since[id] = match.ended
    waiting, later = [], in_a_later_leg(event, known)
    for number, state in known.items():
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


def _in_rounds(event: EventFacts, waiting: list[Waiting], ahead: int) -> list[Waiting]:
    due = (one.round for one in waiting if one.fresh and not event.matches[one.number].not_before)
    current = min(due, default=event.rounds)
    return [one for one in waiting if one.round <= current + ahead or not one.fresh]
