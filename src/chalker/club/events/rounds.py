"""Rounds that depend on who is still here: Swiss and switch doubles. Once drawn, they are facts."""

from collections import Counter
from dataclasses import replace

from ..pairing.swiss import swiss_round
from ..pairing.switch import Pairing, switch_rounds
from .labels import labelled
from .model import Event, Match, Slot, named
from .states import OPEN, states, table


def last_round(event: Event) -> int:
    return max((match.round for match in event.matches.values()), default=0)


def add_swiss_round(event: Event) -> Event:
    """The next round, if the last is over and there is one to come."""
    round = last_round(event) + 1
    if round > event.rounds or any(state.status in OPEN for state in states(event).values()):
        return event
    rows = [row for row in table(event) if not event.entrant(row.entrant).withdrawn]
    if len(rows) < 2:
        return event
    drawn = [m.a.entrants + m.b.entrants for m in event.matches.values() if not m.void]
    pairs, bye = swiss_round(
        [row.entrant for row in rows],
        {row.entrant: row.wins for row in rows},
        Counter(frozenset(pair) for pair in drawn if len(pair) == 2),
        Counter(pair[0] for pair in drawn if len(pair) == 1),
        later=event.rounds - round,
    )
    slots = [(named(a), named(b)) for a, b in pairs] + ([(named(bye), Slot())] if bye else [])
    numbered = enumerate(slots, event.next_number)
    matches = (Match(n, "table", round, a, b, label=0) for n, (a, b) in numbered)
    return labelled(event.with_matches(*matches))


def add_switch_rounds(event: Event) -> Event:
    """Draws, or draws again, every round that has not been called, for those who are here."""
    begun = max((m.round for m in event.matches.values() if m.sides or m.void), default=0)
    kept = {number: match for number, match in event.matches.items() if match.round <= begun}
    earlier: list[list[Pairing]] = [[] for _ in range(begun)]
    for match in kept.values():
        (a, b), (c, d) = match.a.entrants, match.b.entrants
        earlier[match.round - 1].append(((a, b), (c, d)))
    here = [entrant.id for entrant in event.entrants if not entrant.withdrawn]
    later = switch_rounds(here, event.rounds - begun, event.seed, earlier) if len(here) > 3 else []
    pairings = [(round, one) for round, ones in enumerate(later, begun + 1) for one in ones]
    numbered = enumerate(pairings, event.next_number)  # a number is never used twice
    matches = (
        Match(n, "table", round, named(*a), named(*b), label=0) for n, (round, (a, b)) in numbered
    )
    return labelled(replace(event, matches=kept).with_matches(*matches))
