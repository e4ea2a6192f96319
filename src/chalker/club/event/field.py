"""Changes to who is playing: sign-ups, late arrivals, withdrawals and swaps."""

from collections import Counter
from dataclasses import replace

from .draw import team_of
from .model import Entrant, Event, EventError, Group, Match, Slot, loser_of, named, winner_of
from .rounds import add_switch_rounds, last_round
from .settings import MOST_ENTRANTS, MOST_MATCHES
from .states import OPEN, is_finished, states


def sign_up(event: Event, signup: Entrant) -> Event:
    size = 2 if event.settings.teams == "fixed" else 1
    if len(set(signup.players)) != size or len(signup.players) != size:
        wanted = "teams of two different players" if size == 2 else "players one at a time"
        raise EventError(f"this event takes {wanted}", key="players")
    if len(event.signups) >= MOST_ENTRANTS:
        raise EventError(f"an event takes {MOST_ENTRANTS} entrants at most")
    return replace(event, signups=(*event.signups, signup))


def is_drawn(event: Event, signup: Entrant) -> bool:
    return any(signup.credited[0] in entrant.credited for entrant in event.entrants)


def undrawn(event: Event) -> Event:
    """Without its draft, which no longer fits the sign-ups or the settings."""
    return replace(event, phase="sign-up", seed=0, rounds=0, entrants=(), matches={})


def admit(event: Event, signup: Entrant) -> tuple[Event, str]:
    """Fits a late arrival into a published draw, and says how."""
    if is_finished(event):
        raise EventError("the event is over")
    if not event.settings.blind:
        return _place(event, signup)
    for team in event.entrants:
        if len(team.players) == 1 and _plays_on(event, team):
            both = team._replace(
                players=team.players + signup.players, credited=team.credited + signup.credited
            )
            event = _with_team_handicap(_recalled(event, team.id), both)
            return event, "partners the player who was throwing both ends"
    others = (one for one in event.signups if one.checked_in and one.id != signup.id)
    if partner := next((one for one in others if not is_drawn(event, one)), None):
        event, how = _place(event, team_of(partner, signup))
        return event, f"partners the player who was waiting, and {how}"
    if event.settings.odd == "waits":
        return event, "waits for a partner"
    event, how = _place(event, team_of(signup))
    return event, f"throws both ends until a partner arrives, and {how}"


def _unplayed(event: Event, id: str) -> list[Match]:
    return [
        event.matches[number]
        for number, state in states(event).items()
        if state.status in OPEN and id in sum(state.known_sides, ())
    ]


def _plays_on(event: Event, entrant: Entrant) -> bool:
    rounds_to_come = last_round(event) < event.rounds
    return not entrant.withdrawn and (rounds_to_come or bool(_unplayed(event, entrant.id)))


def _recalled(event: Event, id: str) -> Event:
    """Games that are only waiting for this entrant are made again, to show what has changed."""
    return event.with_matches(*(m.recalled() for m in _unplayed(event, id) if m.open_leg))


def _with_team_handicap(event: Event, entrant: Entrant) -> Event:
    members = (one for one in event.signups if one.credited[0] in entrant.credited)
    return event.with_entrant(entrant._replace(handicap=team_of(*members).handicap))


def with_signup(event: Event, signup: Entrant) -> Event:
    signups = tuple(signup if one.id == signup.id else one for one in event.signups)
    return replace(event, signups=signups)


def set_handicap(event: Event, signup: Entrant, handicap: int) -> Event:
    """For matches that have not begun. A drawn team starts on the average of its players'."""
    event = with_signup(event, signup._replace(handicap=handicap))
    for entrant in event.entrants:
        if signup.credited[0] in entrant.credited:
            return _with_team_handicap(_recalled(event, entrant.id), entrant)
    return event


def _place(event: Event, entrant: Entrant) -> tuple[Event, str]:
    kind = event.settings.format
    if kind == "pools":
        if _playoffs_begun(event):
            raise EventError("the playoffs have begun, so it is too late to join")
        sizes = Counter(one.pool for one in event.entrants)
        entrant = entrant._replace(pool=min(sorted(sizes, reverse=True), key=sizes.__getitem__))
    event = replace(event, entrants=(*event.entrants, entrant))
    if kind in ("single", "double"):
        return _into_bracket(event, entrant.id)
    if kind == "swiss":
        return _into_swiss(event, entrant.id)
    if kind != "switch":
        return _into_round_robin(event, entrant), "plays everyone in the table"
    event = add_switch_rounds(event)
    if not any(entrant.id in m.a.entrants + m.b.entrants for m in event.matches.values()):
        raise EventError("the last round has been called, so it is too late to join")
    return event, "joins the next round"


def _playoffs_begun(event: Event) -> bool:
    return any(match.started and match.group != "pool" for match in event.matches.values())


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
        added.append(Match(number, group, round, named(a), named(b), late.pool))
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
    extra = Match(event.next_number, "winners", 0, (match.a, match.b)[side], named(late))
    changed = [extra, _with_slot(match, (match.a, match.b)[side], winner_of(extra))]
    if event.settings.format == "double":  # its loser needs a second life too
        second = Match(extra.number + 1, "losers", 0, loser_of(match), loser_of(extra))
        below = next(m for m in event.matches.values() if loser_of(match) in (m.a, m.b))
        changed += [second, _with_slot(below, loser_of(match), winner_of(second))]
    return event.with_matches(*changed)


def _with_slot(match: Match, old: Slot, new: Slot) -> Match:
    return match._replace(a=new) if match.a == old else match._replace(b=new)


def withdraw(event: Event, id: str) -> Event:
    """Every match that the entrant has not finished is forfeited. Those already played stand."""
    entrant, unplayed = event.entrant(id), _unplayed(event, id)
    if entrant.withdrawn:
        return event
    if event.settings.format == "pools":
        keeps_place = _playoffs_begun(event) and not any(match.pool for match in unplayed)
    else:
        keeps_place = not unplayed and last_round(event) >= event.rounds
    walkovers = tuple(
        number
        for number, state in states(event).items()
        if state.status in ("bye", "forfeit")
        and state.winner is not None
        and id in state.known_sides[state.winner]
    )
    gone = entrant._replace(withdrawn=True, keeps_place=keeps_place, walkovers=walkovers)
    event = event.with_entrant(gone)
    if event.settings.format != "switch":
        return event
    event = add_switch_rounds(event)
    for match in unplayed:
        if match.number in event.matches:
            event = event.with_matches(_stand_in(event, match, id))
    return event


def _stand_in(event: Event, match: Match, leaver: str) -> Match:
    """In switch doubles a partner should not forfeit, so someone sitting out steps in."""
    same_round = (m for m in event.matches.values() if m.round == match.round and not m.void)
    playing = {id for m in same_round for id in m.a.entrants + m.b.entrants}
    free = [one.id for one in event.entrants if not one.withdrawn and one.id not in playing]
    if not free:
        return match.cleared()._replace(void=True)
    a, b = (
        named(*(free[0] if id == leaver else id for id in slot.entrants))
        for slot in (match.a, match.b)
    )
    return match.cleared()._replace(a=a, b=b)


def reinstate(event: Event, id: str) -> Event:
    entrant = event.entrant(id)
    if not entrant.withdrawn:
        return event
    event = event.with_entrant(entrant._replace(withdrawn=False, keeps_place=False, walkovers=()))
    return add_switch_rounds(event) if event.settings.format == "switch" else event


def name_team(event: Event, id: str, name: str | None) -> Event:
    def renamed(everyone: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
        return tuple(
            e._replace(name=name) if e.id == id and len(e.players) > 1 else e for e in everyone
        )

    return replace(event, signups=renamed(event.signups), entrants=renamed(event.entrants))


def _remember_players(event: Event, id: str) -> Event:
    """The matches that an entrant has finished go on naming those who played them."""
    finished = (
        (event.matches[number], state.known_sides)
        for number, state in states(event).items()
        if state.status == "done" and id in sum(state.known_sides, ())
    )
    return event.with_matches(
        *(
            match._replace(played_by=(event.players(a), event.players(b)))
            for match, (a, b) in finished
            if not match.played_by
        )
    )


def swap_player(event: Event, out: str, into: str | None, substitute: bool) -> Event:
    """`into` plays from now on. A substitute leaves the season's points with the regular.

    With nobody coming in, the partner goes on alone and throws both ends.
    """
    everyone = (*event.signups, *event.entrants)
    if not any(out in one.players for one in everyone):
        raise EventError("the player who is going out is not in this event")
    spare = [one for one in event.signups if one.players == (into,) and not is_drawn(event, one)]
    if into == out or any(into in one.players for one in everyone if one not in spare):
        raise EventError("the player who is coming in is already in this event")
    for entrant in event.entrants:
        if out in entrant.players:
            event = _remember_players(_recalled(event, entrant.id), entrant.id)
    if into is None:
        if not any(out in one.players and len(one.players) == 2 for one in event.entrants):
            raise EventError("only one of a pair in the draw can leave a partner to play on")
        spare = []

    def swapped(entrant: Entrant) -> Entrant:
        if out not in entrant.players:
            return entrant
        at = entrant.players.index(out)
        entrant = entrant._replace(former=(*entrant.former, out))
        if into is None and len(entrant.players) == 1:  # their own sign-up for a blind draw
            return entrant._replace(checked_in=False)
        if into is None:
            return entrant._replace(
                players=(entrant.players[1 - at],), credited=(entrant.credited[1 - at],)
            )
        credited = entrant.credited[at] if substitute else into
        return entrant._replace(
            players=(*entrant.players[:at], into, *entrant.players[at + 1 :]),
            credited=(*entrant.credited[:at], credited, *entrant.credited[at + 1 :]),
        )

    signups = tuple(swapped(one) for one in event.signups if one not in spare)
    return replace(event, signups=signups, entrants=tuple(map(swapped, event.entrants)))
