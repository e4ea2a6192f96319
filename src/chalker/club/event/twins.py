"""One person who entered under two names, which have since been merged."""

from collections.abc import Iterator, Mapping

from . import field
from .model import Entrant, Event
from .states import states
from .swaps import swap_player
from .teams import drawn_as

Same = Mapping[str, str]  # the person that each player's id now stands for
Place = tuple[Entrant, str]  # a sign-up, and one of its players


def twins(event: Event, same: Same) -> Iterator[tuple[Place, Place]]:
    first: dict[str, Place] = {}
    for signup in event.signups:
        for player in signup.players:
            if same[player] in first:
                yield first[same[player]], (signup, player)
            first.setdefault(same[player], (signup, player))


def entered_once(event: Event, same: Same) -> Event:
    """Only the organiser can say which of two different fixed teams someone is in, so before the
    draw is published those are left as they are."""
    for one, other in twins(event, same):
        if (mended := _once(event, same, one, other)) is not event:
            return entered_once(mended, same)
    return event


def _once(event: Event, same: Same, *places: Place) -> Event:
    (kept, _), (spare, player) = sorted(places, key=lambda place: _claim(event, place[0]))
    first, second = drawn_as(event, kept), drawn_as(event, spare)
    if not (event.published and first and second):
        if spare is kept or _people(kept, same) != _people(spare, same):
            return event if event.published else _without_a_draft(event, spare)
        both = kept._replace(name=kept.name or spare.name, handicap=kept.handicap or spare.handicap)
        event = field.without_signup(event, spare)
        return event if field.is_drawn(event, kept) else field.with_signup(event, both)
    if not (_plays_on(event, first) and _plays_on(event, second)):
        return event
    a_copy = first is not second and _people(second, same) == _people(first, same)
    if a_copy or len(second.players) == 1:
        return field.withdraw(event, second.id)
    return swap_player(event, player, None, substitute=False)


def _without_a_draft(event: Event, signup: Entrant) -> Event:
    return field.undrawn(event) if field.is_drawn(event, signup) else event


def _people(entrant: Entrant, same: Same) -> set[str]:
    return {same[player] for player in entrant.players}


def _claim(event: Event, signup: Entrant) -> tuple[bool, int, bool]:
    """The place to keep sorts first: in the draw, with more matches played, and checked in."""
    entrant = drawn_as(event, signup)
    played = sum(
        state.status in ("done", "playing") and entrant.id in sum(state.known_sides, ())
        for state in states(event).values()
        if entrant
    )
    return not entrant, -played, not signup.checked_in


def _plays_on(event: Event, entrant: Entrant) -> bool:
    out = event.settings.knockout and not field.still_to_play(event, entrant.id)
    return not (entrant.withdrawn or out)
