"""The numbers that people know matches by. A bye has none, so that they run without a gap."""

from .event import Event
from .model import Match, Slot


def labelled(event: Event) -> Event:
    """Gives the next numbers to the matches that have none and are to be played."""
    last = max((match.seen_as for match in event.matches.values()), default=0)
    new = (m for m in event.matches.values() if not m.seen_as and not _is_bye(event, m))
    return event.with_matches(*(m._replace(label=n) for n, m in enumerate(new, last + 1)))


def _is_bye(event: Event, match: Match) -> bool:
    return is_nobody(event, match.a) or is_nobody(event, match.b)


def is_nobody(event: Event, slot: Slot) -> bool:
    """Whether the draw leaves this side empty, whatever the results."""
    if not slot.match:
        return slot == Slot()
    feeder = event.matches[slot.match]
    if feeder.label:
        return False
    empty = any if slot.kind == "loser" else all
    return empty(is_nobody(event, side) for side in (feeder.a, feeder.b))
