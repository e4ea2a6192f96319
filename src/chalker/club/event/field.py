"""Changes to who is playing: sign-ups, handicaps, withdrawals and swaps."""

from dataclasses import replace

from .draw import team_of
from .model import Entrant, Event, EventError, Match, named
from .rounds import add_switch_rounds, last_round
from .settings import MOST_ENTRANTS
from .states import OPEN, states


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


def still_to_play(event: Event, id: str) -> list[Match]:
    return [
        event.matches[number]
        for number, state in states(event).items()
        if state.status in OPEN and id in sum(state.known_sides, ())
    ]


def recalled(event: Event, id: str) -> Event:
    """Games that are only waiting for this entrant are made again, to show what has changed."""
    return event.with_matches(*(m.recalled() for m in still_to_play(event, id) if m.open_leg))


def with_team_handicap(event: Event, entrant: Entrant) -> Event:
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
            return with_team_handicap(recalled(event, entrant.id), entrant)
    return event


def playoffs_begun(event: Event) -> bool:
    return any(match.started and match.group != "pool" for match in event.matches.values())


def withdraw(event: Event, id: str) -> Event:
    """Every match that the entrant has not finished is forfeited. Those already played stand."""
    entrant, unplayed = event.entrant(id), still_to_play(event, id)
    if entrant.withdrawn:
        return event
    if event.settings.format == "pools":
        keeps_place = playoffs_begun(event) and not any(match.pool for match in unplayed)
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
            event = _remember_players(recalled(event, entrant.id), entrant.id)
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
