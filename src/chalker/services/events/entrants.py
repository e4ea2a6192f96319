"""Who is in an event: signing up, checking in, leaving and standing in."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from typing import NotRequired, TypedDict

from ...club.events import field, twins
from ...club.events.event import Event, is_finished
from ...club.events.late import admit
from ...club.events.model import Entrant, EventError, has_left
from ...club.events.outcomes import Choice
from ...club.events.swaps import join, swap_player
from ...club.events.teams import entrant_of, members
from ...host import stamps
from ...referee.errors import quoted
from ...referee.setup import clean_name
from ...store import seasons
from ...store.database import Transaction
from ...store.players import Player
from .. import access
from ..damage import DamagedError, readable
from ..players import players
from ..refusals import NotFoundError
from . import director, loading, matches


class Entering(TypedDict):
    players: Sequence[str]  # their names
    name: NotRequired[str | None]
    handicap: NotRequired[int]
    checked_in: NotRequired[bool]


class SignedUp(TypedDict):
    id: str
    players: tuple[str, ...]
    note: str


def sign_up(
    tx: Transaction, key: str | None, event_id: str, entrants: Sequence[Entering]
) -> list[SignedUp]:
    """Signing the same players up again adds nothing. The sign-up key adds one entrant at a time,
    and only the organiser checks people in."""
    stored = loading.load(tx, event_id)
    own = len(entrants) == 1 and not (entrants[0].get("checked_in") or entrants[0].get("handicap"))
    if not (own and access.matches(key, stored.row.key)):
        access.need_organiser(tx, key)
    event = stored.event
    if is_finished(event):
        raise EventError("the event is over")
    known = loading.people(tx, event)
    entered = {known[id].id: one for one in event.signups for id in one.players}
    answers: list[SignedUp] = []
    for given in entrants:
        found = [players.find_or_add(tx, name) for name in given["players"]]
        ids = tuple(player.id for player in found)
        already = [entered.get(id) for id in ids]
        signup, note = already[0] if already else None, "was already signed up"
        if team := _joined(event, already):
            access.need_organiser(tx, key)
            new = [player for player in found if player.id not in entered]
            _check_not_stood_in_for(stored.event, known, new)
            event = join(event, team, tuple(player.id for player in new))
            signup = _signups(event, team.id)[0]
            note = "is a pair again" if len(ids) == 2 else f"is a team of {len(ids)}"
            entered |= dict.fromkeys(ids, signup)
        elif signup is None or len(set(already)) > 1 or len(signup.players) != len(ids):
            if clash := next((p for p in found if p.id in entered), None):
                raise EventError(f"{quoted(clash.name)} is already in another team", key="players")
            _check_not_stood_in_for(stored.event, known, found)
            name = _team_name(given.get("name") or "")
            signup = Entrant(stamps.new_id(8), ids, ids, name, handicap=given.get("handicap") or 0)
            event, note = field.sign_up(event, signup), "is signed up"
            entered |= dict.fromkeys(ids, signup)
        if given.get("checked_in") and not signup.checked_in:
            event, note = _check_in(tx, event, signup, True)
            entered |= dict.fromkeys(ids, signup._replace(checked_in=True))
        who = signup.name or " & ".join(player.name for player in found)
        answers.append({"id": signup.id, "players": ids, "note": f"{who} {note}."})
    director.commit(tx, stored, event)
    return answers


def _team_name(typed: str) -> str | None:
    return clean_name(typed) if typed.strip() else None


def _joined(event: Event, already: list[Entrant | None]) -> Entrant | None:
    """The fixed team that is signing up again, whole and with more players."""
    entered = [one for one in already if one]
    whole = len(set(entered)) == 1 and len(entered) == len(entered[0].players)
    return entered[0] if event.settings.teams == "fixed" and whole and None in already else None


def _signups(event: Event, id: str) -> list[Entrant]:
    """One sign-up, or those of a drawn team."""
    found = [signup for signup in event.signups if signup.id == id] or [
        signup for team in event.entrants if team.id == id for signup in members(event, team)
    ]
    if not found:
        raise NotFoundError("there is no such sign-up; it may just have been removed")
    return found


def _stood_in_for(event: Event, known: Mapping[str, Player], player: Player) -> Player | None:
    """The substitute who is playing for this regular."""
    for signup in event.signups:
        for regular, playing in zip(signup.credited, signup.players, strict=True):
            if known[regular] == player != known[playing]:
                return known[playing]
    return None


def _check_not_stood_in_for(
    event: Event, known: Mapping[str, Player], coming: Sequence[Player]
) -> None:
    for player in coming:
        if substitute := _stood_in_for(event, known, player):
            raise _has_a_substitute(player, substitute)


def _has_a_substitute(regular: Player, substitute: Player) -> EventError:
    return EventError(
        f"{substitute.name} is standing in for {regular.name}, who gets those points; "
        f"swap {substitute.name} for {regular.name} first",
        key="players",
    )


def _check_has_no_place(tx: Transaction, event: Event, entrant: Entrant) -> None:
    """After a merge, one person can be behind two sign-ups."""
    people = loading.people(tx, event)
    if other := twins.other_place(event, {id: one.id for id, one in people.items()}, entrant):
        names = " & ".join(people[id].name for id in other.players)
        raise EventError(f"one of them is already in the draw, as {quoted(names)}; swap them first")


def _check_in(tx: Transaction, event: Event, signup: Entrant, here: bool) -> tuple[Event, str]:
    signup = signup._replace(checked_in=here)
    event = field.with_signup(event, signup)
    if event.published and field.is_drawn(event, signup):
        raise EventError("they are in the draw; withdraw them instead")
    if event.published and here:
        _check_has_no_place(tx, event, signup)
        return admit(event, signup)
    note = "is checked in" if here else "is not checked in"
    if event.phase == "draft":
        return field.undrawn(event), f"{note}, so the draw has to be made again"
    return event, note


def check_in(
    tx: Transaction, key: str | None, event_id: str, id: str | None, here: bool
) -> list[str]:
    """One sign-up or team, or with None all of them."""
    stored = loading.for_the_organiser(tx, key, event_id)
    event, names, notes = stored.event, loading.names(tx, stored.event), []
    for signup in _signups(event, id) if id else event.signups:
        if signup.checked_in != here and (id or not has_left(signup)):
            event, note = _check_in(tx, event, signup, here)
            notes.append(f"{signup.name or ' & '.join(names[p] for p in signup.players)} {note}.")
    director.commit(tx, stored, event)
    return notes


def edit(
    tx: Transaction, key: str | None, event_id: str, id: str, handicap: int | None, name: str | None
) -> matches.Applied:
    """An empty `name` gives a team its players' names again."""

    def change(event: Event) -> Event:
        signup, team = _signups(event, id)[0], None
        if event.settings.blind and field.is_drawn(event, signup):
            team = entrant_of(event, id)
        if name is not None:
            event = field.name_team(event, (team or signup).id, _team_name(name))
        if handicap is None:
            return event
        if team and team.id == id:
            return field.set_team_handicap(event, event.entrant(id), handicap)
        return field.set_handicap(event, _signups(event, id)[0], handicap)

    return matches.steer(tx, key, event_id, change)


def remove(tx: Transaction, key: str | None, event_id: str, id: str) -> None:
    def change(event: Event) -> Event:
        return reduce(field.without_signup, _signups(event, id), event)

    matches.steer(tx, key, event_id, change)


def withdraw(
    tx: Transaction,
    key: str | None,
    event_id: str,
    id: str,
    withdrawn: bool,
    preview: bool = False,
    bracket: Choice | None = None,
) -> matches.Outcome:
    def change(event: Event) -> Event:
        if not event.published:
            raise EventError("the draw is not published; remove the sign-up instead")
        entrant = entrant_of(event, id)
        if withdrawn:
            return field.withdraw(event, entrant.id)
        if entrant.withdrawn:
            _check_has_no_place(tx, event, entrant)
        return field.reinstate(event, entrant.id)

    return matches.decide(tx, key, event_id, change, preview, bracket)


def swap(
    tx: Transaction, key: str | None, event_id: str, out: str, into: str | None, substitute: bool
) -> matches.Applied:
    """`out` is a player's id, and `into` a name."""

    def change(event: Event) -> Event:
        known = loading.people(tx, event)
        playing = [id for one in event.signups for id in one.players]
        going = next((id for id in playing if out in (id, known[id].id)), out)
        if into is None:
            return swap_player(event, going, None, substitute)
        player = players.find_or_add(tx, into)
        stand_in = _stood_in_for(event, known, player)
        if stand_in and stand_in != known.get(going):
            raise _has_a_substitute(player, stand_in)
        if substitute and not stand_in and _is_a_regular(tx, event_id, player):
            raise EventError(
                f"{player.name} is a regular, and cannot earn another regular's points; "
                "swap them in as themselves, or choose someone else",
                key="substitute",
            )
        coming = next((id for id in playing if known[id] == player), player.id)
        return swap_player(event, going, coming, substitute and not stand_in)

    return matches.steer(tx, key, event_id, change)


def _is_a_regular(tx: Transaction, event_id: str, player: Player) -> bool:
    season = seasons.of_event(tx, event_id)
    regulars: list[str] = []
    if season:
        with suppress(DamagedError), readable("season", *season, "its players"):
            regulars = [id for entrant in seasons.get(tx, season.id).regulars for id in entrant]
    return player in players.resolve(tx, regulars).values()
