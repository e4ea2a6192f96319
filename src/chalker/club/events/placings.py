"""Where everyone finished. Those who went out of a bracket together share a place."""

from typing import NamedTuple

from .model import TABLES, Event
from .states import is_finished, states, table

_NEVER_OUT = 10_000


class Placing(NamedTuple):
    place: int
    entrant: str
    players: tuple[str, ...]
    credited: tuple[str, ...]


def placings(event: Event) -> list[Placing]:
    """Empty until the event is finished. There is always exactly one first place."""
    if not is_finished(event):
        return []
    if event.settings.format in ("round-robin", "swiss", "switch"):
        merit = {row.entrant: -at for at, row in enumerate(table(event))}
    else:
        merit = _pool_merit(event) | _bracket_merit(event)
    order = sorted(event.entrants, key=lambda one: (-merit[one.id], one.withdrawn))
    merit[order[0].id] += 1  # if nobody won the final, the best seed of those who went furthest
    place: dict[int, int] = {}
    for at, one in enumerate(order, 1):
        place.setdefault(merit[one.id], at)
    return [Placing(place[merit[one.id]], one.id, one.players, one.credited) for one in order]


def _pool_merit(event: Event) -> dict[str, int]:
    pools = {entrant.pool for entrant in event.entrants} - {0}
    return {row.entrant: -at for pool in pools for at, row in enumerate(table(event, pool), 1)}


def _bracket_merit(event: Event) -> dict[str, int]:
    """How far each entrant got: higher is further."""
    merit: dict[str, int] = {}
    for number, state in states(event).items():
        match = event.matches[number]
        if match.group in TABLES:
            continue
        winner = state.onward[0] if state.onward else ()
        for id in sum(state.known_sides, ()):
            merit[id] = max(merit.get(id, 0), _depth(event, match.group, match.round, id in winner))
    return merit


def _depth(event: Event, group: str, round: int, won: bool) -> int:
    if group == "reset":
        return _NEVER_OUT + 10 + won
    if group == "final":
        return _NEVER_OUT + won
    if group == "third":
        return _NEVER_OUT - 2 + won
    settings = event.settings
    double = (settings.playoffs if settings.format == "pools" else settings.format) == "double"
    # In double elimination, losing in the winners' round n leads to the losers' round 2n - 2.
    return max(round, 2 * round - 2) if double and group == "winners" else round
