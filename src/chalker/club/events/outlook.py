"""What an event holds for one player."""

from typing import NamedTuple

from .event import Event, players_of
from .formats import format_of
from .model import Entrant, has_left
from .placings import placings
from .states import OPEN
from .teams import drawn_as


class Outlook(NamedTuple):
    ahead: list[int]  # matches, by number
    played: list[int]
    place: int | None
    idle: str  # what to tell them while they have no match to come


def outlook(event: Event, ids: set[str]) -> Outlook | None:
    """For the player who has these ids, or None if they have had no part in the event."""
    signups = [one for one in event.signups if ids & {*one.players, *one.former}]
    if not signups:
        return None
    teams = {one.id for one in event.entrants if ids & {*one.players, *one.former}}
    own = [
        (number, state.status in OPEN)
        for number, state in event.states.items()
        if teams.intersection(sum(state.known_sides, ()))
        and ids.intersection(sum(players_of(event, event.matches[number]), ()))
    ]
    ahead = [number for number, is_open in own if is_open]
    place = next((one.place for one in placings(event) if ids & {*one.players}), None)
    now = min(
        (one for one in signups if ids & {*one.players}),
        key=lambda one: (drawn_as(event, one) or one).withdrawn,
        default=None,
    )
    idle = "Your next match is further off." if ahead else _idle(event, now)
    if now is None and any(ids & {*one.credited} for one in signups):
        idle = "A substitute is playing for you."
    return Outlook(ahead, [number for number, is_open in own if not is_open], place, idle)


def _idle(event: Event, signup: Entrant | None) -> str:
    entrant = signup and drawn_as(event, signup)
    if signup is None or has_left(signup):
        return "You have left. Tell the organiser if you are back."
    if not signup.checked_in:
        return "You are signed up. Tell the organiser that you are here."
    if not event.published:
        return "You are checked in. This page will say when you play."
    if entrant is None:
        return "You are waiting for a partner."
    if entrant.withdrawn:
        return "You have withdrawn."
    return format_of(event.settings).idle(event, entrant)
