"""Who is in an event: signing up, checking in, leaving and standing in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..club.event import field
from ..club.event.late import admit
from ..club.event.model import Entrant, Event, EventError
from ..club.event.outcomes import Choice
from ..club.event.states import is_finished
from ..host import stamps
from ..referee.errors import quoted
from ..referee.plain import Json
from ..referee.setup import clean_name
from ..store.database import Transaction
from . import access, event_records, matches, night, players
from .refusals import NotFoundError


def sign_up(
    tx: Transaction, key: str | None, event_id: str, entrants: Sequence[Mapping[str, Any]]
) -> Json:
    """Each has `players` (names), and may have `name`, `handicap` and `checked_in`.

    Signing the same players up again adds nothing. The sign-up key adds one entrant at a time, and
    only the organiser checks people in.
    """
    stored = event_records.locked(tx, event_id)
    own = len(entrants) == 1 and not (entrants[0].get("checked_in") or entrants[0].get("handicap"))
    if not (own and access.matches(key, stored.row.key)):
        access.need_organiser(tx, key)
    event = stored.event
    if is_finished(event):
        raise EventError("the event is over")
    known = event_records.people(tx, event)
    entered = {known[id].id: one for one in event.signups for id in one.players}
    answers = []
    for given in entrants:
        found = [players.find_or_add(tx, name) for name in given["players"]]
        ids = tuple(player.id for player in found)
        already = [entered.get(id) for id in ids]
        signup, note = already[0] if already else None, "was already signed up"
        if signup is None or len(set(already)) > 1 or len(signup.players) != len(ids):
            if clash := next((p for p in found if p.id in entered), None):
                raise EventError(f"{quoted(clash.name)} is already in another team", key="players")
            name = clean_name(given["name"]) if (given.get("name") or "").strip() else None
            signup = Entrant(stamps.new_id(8), ids, ids, name, handicap=given.get("handicap") or 0)
            event, note = field.sign_up(event, signup), "is signed up"
            entered |= dict.fromkeys(ids, signup)
        if given.get("checked_in") and not signup.checked_in:
            event, note = _check_in(event, signup, True)
            entered |= dict.fromkeys(ids, signup._replace(checked_in=True))
        who = signup.name or " & ".join(player.name for player in found)
        answers.append({"id": signup.id, "players": ids, "note": f"{who} {note}."})
    night.commit(tx, stored, event)
    return {"entrants": answers}


def _signup(event: Event, id: str) -> Entrant:
    for signup in event.signups:
        if signup.id == id:
            return signup
    raise NotFoundError("there is no such sign-up")


def _check_in(event: Event, signup: Entrant, here: bool) -> tuple[Event, str]:
    signup = signup._replace(checked_in=here)
    event = field.with_signup(event, signup)
    if event.published and field.is_drawn(event, signup):
        raise EventError("they are in the draw; withdraw them instead")
    if event.published and here:
        return admit(event, signup)
    note = "is checked in" if here else "is not checked in"
    if event.phase == "draft":
        return field.undrawn(event), f"{note}, so the draw has to be made again"
    return event, note


def check_in(tx: Transaction, key: str | None, event_id: str, id: str | None, here: bool) -> Json:
    """One sign-up, or with None all of them."""
    access.need_organiser(tx, key)
    stored = event_records.locked(tx, event_id)
    event, names, notes = stored.event, event_records.names(tx, stored.event), []
    for signup in [_signup(event, id)] if id else event.signups:
        if signup.checked_in != here:
            event, note = _check_in(event, signup, here)
            notes.append(f"{signup.name or ' & '.join(names[p] for p in signup.players)} {note}.")
    night.commit(tx, stored, event)
    return {"notes": notes}


def edit(
    tx: Transaction, key: str | None, event_id: str, id: str, handicap: int | None, name: str | None
) -> Json:
    """An empty `name` gives a team its players' names again."""

    def change(event: Event) -> Event:
        signup = _signup(event, id)
        if name is not None:
            event = field.name_team(event, id, clean_name(name) if name.strip() else None)
            signup = _signup(event, id)
        return event if handicap is None else field.set_handicap(event, signup, handicap)

    return matches.decide(tx, key, event_id, change)


def remove(tx: Transaction, key: str | None, event_id: str, id: str) -> None:
    def change(event: Event) -> Event:
        signup = _signup(event, id)
        if field.is_drawn(event, signup):
            if event.published:
                raise EventError("they are in the draw; withdraw them instead")
            event = field.undrawn(event)
        return replace(event, signups=tuple(one for one in event.signups if one.id != id))

    matches.decide(tx, key, event_id, change)


def withdraw(
    tx: Transaction,
    key: str | None,
    event_id: str,
    id: str,
    withdrawn: bool,
    preview: bool = False,
    bracket: Choice | None = None,
) -> Json:
    def change(event: Event) -> Event:
        if not event.published:
            raise EventError("the draw is not published; remove the sign-up instead")
        return field.withdraw(event, id) if withdrawn else field.reinstate(event, id)

    return matches.decide(tx, key, event_id, change, preview, bracket)


def swap(
    tx: Transaction, key: str | None, event_id: str, out: str, into: str | None, substitute: bool
) -> Json:
    """`out` is a player's id, and `into` a name."""

    def change(event: Event) -> Event:
        known, coming = event_records.people(tx, event), None
        if into is not None:
            player = players.find_or_add(tx, into)
            coming = next((id for id, one in known.items() if one.id == player.id), player.id)
        playing = (id for one in event.signups for id in one.players)
        going = next((id for id in playing if out in (id, known[id].id)), out)
        return field.swap_player(event, going, coming, substitute)

    return matches.decide(tx, key, event_id, change)
