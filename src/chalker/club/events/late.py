"""Fitting someone who arrives late into a draw that is already published."""

from collections import Counter
from dataclasses import replace

from .field import is_drawn, playoffs_begun, recalled, still_to_play
from .labels import labelled
from .model import Entrant, Event, EventError, Group, Match, Slot, loser_of, named, winner_of
from .rounds import add_switch_rounds, last_round
from .settings import MOST_MATCHES
from .states import is_finished, states
from .teams import made_up_of, members, new_team


def admit(event: Event, signup: Entrant) -> tuple[Event, str]:
    """Fits a late arrival into a published draw, and says how."""
    if is_finished(event):
        raise EventError("the event is over")
    event, how = _admit(event, signup)
    return labelled(event), how


def _admit(event: Event, signup: Entrant) -> tuple[Event, str]:
    if not event.settings.blind:
        return _place(event, signup)
    for team in event.entrants:
        if len(team.players) == 1 and _plays_on(event, team):
            both = made_up_of(team, *members(event, team), signup)
            event = recalled(event, team.id).with_entrant(both)
            return event, "partners the player who was throwing both ends"
    others = (one for one in event.signups if one.checked_in and one.id != signup.id)
    if partner := next((one for one in others if not is_drawn(event, one)), None):
        event, how = _place(event, new_team(event, partner, signup))
        return event, f"partners the player who was waiting, and {how}"
    if event.settings.odd == "waits":
        return event, "waits for a partner"
    event, how = _place(event, new_team(event, signup))
    return event, f"throws both ends until a partner arrives, and {how}"


def _plays_on(event: Event, entrant: Entrant) -> bool:
    rounds_to_come = last_round(event) < event.rounds
    return not entrant.withdrawn and (rounds_to_come or bool(still_to_play(event, entrant.id)))


def _place(event: Event, entrant: Entrant) -> tuple[Event, str]:
    kind = event.settings.format
    if kind == "pools":
        if playoffs_begun(event):
            raise EventError("the playoffs have begun, so it is too late to join")
        sizes = Counter(one.pool for one in event.entrants)
        entrant = entrant._replace(pool=min(sorted(sizes, reverse=True), key=sizes.__getitem__))
    event = replace(event, entrants=(*event.entrants, entrant))
    if event.settings.knockout:
        return _into_bracket(event, entrant.id)
    if kind == "swiss":
        return _into_swiss(event, entrant.id)
    if kind != "switch":
        return _into_round_robin(event, entrant), "plays everyone in the table"
    event = add_switch_rounds(event)
    if not any(entrant.id in m.a.entrants + m.b.entrants for m in event.matches.values()):
        raise EventError("the last round has been called, so it is too late to join")
    return event, "joins the next round"


def _into_round_robin(event: Event, late: Entrant) -> Event:
    """Each new match goes in the first round in which both are free."""
    group: Group = "pool" if late.pool else "table"
    busy = {(m.round, id) for m in event.matches.values() for id in m.a.entrants + m.b.entrants}
    others = [one.id for one in event.entrants[:-1] if one.pool == late.pool]
    if len(event.matches) + len(others) * event.settings.legs > MOST_MATCHES:
        raise EventError(f"an event has {MOST_MATCHES:,} matches at most, so the table is full")
    added: list[Match] = []
    first_number = event.next_number
    for other in others * event.settings.legs:
        round = 1
        while (round, other) in busy or (round, late.id) in busy:
            round += 1
        busy |= {(round, other), (round, late.id)}
        a, b = (other, late.id) if round % 2 else (late.id, other)
        number = first_number + len(added)
        added.append(Match(number, group, round, named(a), named(b), late.pool, label=0))
    return event.with_matches(*added)


def _into_swiss(event: Event, late: str) -> tuple[Event, str]:
    round = last_round(event)
    for match in event.matches.values():
        alone = match.round == round and not match.b.entrants
        if alone and not event.entrant(match.a.entrants[0]).withdrawn:
            return event.with_matches(match._replace(b=named(late))), "takes the open bye"
    if round >= event.rounds:
        raise EventError("the last round is drawn and has no bye, so it is too late to join")
    return event, "joins the next round"


def _into_bracket(event: Event, late: str) -> tuple[Event, str]:
    seeds = {entrant.id: seed for seed, entrant in enumerate(event.entrants)}
    known, closed = states(event), _begun_or_leading_there(event)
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
        raise EventError("every first match has been played or begun, so it is too late to join")
    # The lowest seed loses a bye first, as it would have in a draw with one more.
    byes = [place for place in open_places if known[place[1].number].status == "bye"]
    _, match, side = max(byes or open_places, key=lambda place: place[0])
    if byes:
        filled = match._replace(a=named(late)) if side else match._replace(b=named(late))
        return event.with_matches(filled), "takes an open bye"
    return _play_in(event, match, side, late), "plays in against the lowest seed who has not begun"


def _begun_or_leading_there(event: Event) -> set[int]:
    closed: set[int] = set()
    todo = [number for number, match in event.matches.items() if match.started or match.stands]
    while todo:
        if (number := todo.pop()) and number not in closed:
            closed.add(number)
            todo += event.matches[number].a.match, event.matches[number].b.match
    return closed


def _play_in(event: Event, match: Match, side: int, late: str) -> Event:
    extra = Match(event.next_number, "winners", 0, (match.a, match.b)[side], named(late), label=0)
    changed = [extra, _with_slot(match, (match.a, match.b)[side], winner_of(extra))]
    if event.settings.format == "double":  # its loser needs a second life too
        second = Match(extra.number + 1, "losers", 0, loser_of(match), loser_of(extra), label=0)
        below = next(m for m in event.matches.values() if loser_of(match) in (m.a, m.b))
        changed += [second, _with_slot(below, loser_of(match), winner_of(second))]
    return event.with_matches(*changed)


def _with_slot(match: Match, old: Slot, new: Slot) -> Match:
    return match._replace(a=new) if match.a == old else match._replace(b=new)
