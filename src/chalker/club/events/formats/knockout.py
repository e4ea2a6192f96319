"""What the formats with a bracket share. A bye is a match against nobody."""

from abc import abstractmethod
from collections.abc import Sequence

from ..event import Event
from ..model import RANKED, Entrant, EventError, Group, Match, Slot, named, winner_of
from ..settings import Settings
from .format import Format

_NEVER_OUT = 10_000
_LAST_MATCHES = {"third": _NEVER_OUT - 2, "final": _NEVER_OUT, "reset": _NEVER_OUT + 10}


class Knockout(Format):
    ranked = False

    @abstractmethod
    def bracket(self, settings: Settings, slots: Sequence[Slot], first_number: int) -> list[Match]:
        """Every match, given the first round from top to bottom."""

    def draw(self, event: Event) -> Event:
        seeds = [named(entrant.id) for entrant in event.entrants]
        slots = [seeds[seed] if seed < len(seeds) else Slot() for seed in seed_order(len(seeds))]
        return event.with_matches(*self.bracket(event.settings, slots, 1))

    def admit(self, event: Event, late: Entrant) -> tuple[Event, str]:
        seeds = {entrant.id: seed for seed, entrant in enumerate(event.entrants)}
        known, closed = event.states, _begun_or_leading_there(event)
        openers = [m for m in event.matches.values() if m.round == 1 and m.group != "losers"]
        open_places = [
            (seeds[slot.entrants[0]], match, side)
            for match in openers
            for side, slot in enumerate((match.a, match.b))
            if slot.entrants
            and not event.entrant(slot.entrants[0]).withdrawn
            and match.number not in closed
        ]
        if not open_places:
            raise EventError(
                "every first match has been played or begun, so it is too late to join"
            )
        # The lowest seed loses a bye first, as it would have in a draw with one more.
        byes = [place for place in open_places if known[place[1].number].status == "bye"]
        _, match, side = max(byes or open_places, key=lambda place: place[0])
        if byes:
            filled = match._replace(a=named(late.id)) if side else match._replace(b=named(late.id))
            return event.with_matches(filled), "takes an open bye"
        slot = (match.a, match.b)[side]
        extra = Match(event.next_number, "winners", 0, slot, named(late.id), label=0)
        moved = with_slot(match, slot, winner_of(extra))
        event = event.with_matches(extra, moved, *self.after_play_in(event, match, extra))
        return event, "plays in against the lowest seed who has not begun"

    def after_play_in(self, event: Event, match: Match, extra: Match) -> list[Match]:
        """What else is new or changed when an `extra` match is put in before `match`."""
        return []

    def merit(self, event: Event) -> dict[str, int]:
        merit: dict[str, int] = {}
        for number, state in event.states.items():
            match = event.matches[number]
            if match.group in RANKED:
                continue
            winner, last = state.onward[0] if state.onward else (), _LAST_MATCHES.get(match.group)
            for id in sum(state.known_sides, ()):
                reached = last + (id in winner) if last else self.depth(match)
                merit[id] = max(merit.get(id, 0), reached)
        return merit

    def depth(self, match: Match) -> int:
        """How far someone has come who plays this match."""
        return match.round

    def idle(self, event: Event, entrant: Entrant) -> str:
        return "You are out. Thanks for playing."


class Bracket:
    def __init__(self, first_number: int) -> None:
        self.matches: list[Match] = []
        self._first_number = first_number

    def add(self, group: Group, round: int, slots: Sequence[Slot]) -> list[Match]:
        """A round in which the slots meet two by two."""
        number = self._first_number + len(self.matches)
        pairs = enumerate(zip(slots[::2], slots[1::2], strict=True), number)
        added = [Match(n, group, round, a, b, label=0) for n, (a, b) in pairs]
        self.matches += added
        return added


def seed_order(count: int) -> list[int]:
    """Seeds from 0, top to bottom, so that the best meet last and byes go to the best."""
    order = [0, 1]
    while len(order) < count:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def with_slot(match: Match, old: Slot, new: Slot) -> Match:
    return match._replace(a=new) if match.a == old else match._replace(b=new)


def _begun_or_leading_there(event: Event) -> set[int]:
    closed: set[int] = set()
    todo = [number for number, match in event.matches.items() if match.started or match.stands]
    while todo:
        if (number := todo.pop()) and number not in closed:
            closed.add(number)
            todo += event.matches[number].a.match, event.matches[number].b.match
    return closed
