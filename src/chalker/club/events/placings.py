"""Where everyone finished. Those who went out of a bracket together share a place."""

from typing import NamedTuple

from .event import Event, is_finished
from .formats import format_of


class Placing(NamedTuple):
    place: int
    entrant: str
    players: tuple[str, ...]
    credited: tuple[str, ...]


def placings(event: Event) -> list[Placing]:
    """Empty until the event is finished. There is always exactly one first place."""
    if not is_finished(event):
        return []
    merit = format_of(event.settings).merit(event)
    order = sorted(event.entrants, key=lambda one: (-merit[one.id], one.withdrawn))
    merit[order[0].id] += 1  # if nobody won the final, the best seed of those who went furthest
    place: dict[int, int] = {}
    for at, one in enumerate(order, 1):
        place.setdefault(merit[one.id], at)
    return [Placing(place[merit[one.id]], one.id, one.players, one.credited) for one in order]
