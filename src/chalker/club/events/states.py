"""Where every match stands, worked out from the facts."""

from typing import Literal, NamedTuple

from .model import NOBODY, TABLES, Event, Lineup, Match, Sides, Slot
from .standings import Result, Row, rank

Status = Literal[
    "waiting", "ready", "called", "playing", "done", "forfeit", "bye", "void", "unneeded"
]
OPEN = ("waiting", "ready", "called", "playing")
NOT_TO_BE_PLAYED = ("bye", "unneeded")


class State(NamedTuple):
    status: Status
    sides: tuple[Lineup | None, Lineup | None]  # None until it is known
    winner: int | None = None
    onward: Sides | None = None  # who goes on as the winner, and who as the loser
    displaced: bool = False  # it was called or played for other sides than are now due

    @property
    def known_sides(self) -> Sides:
        a, b = self.sides
        return a or NOBODY, b or NOBODY


_Earlier = tuple[dict[int, Match], dict[int, State]]


def states(event: Event) -> dict[int, State]:
    if "states" not in event.memo:
        working = _Working(event)
        # A table's match depends on no other, so one that has not changed is not worked out again.
        earlier: _Earlier = event.memo.pop("earlier", None) or ({}, {})
        matches, was = earlier
        event.memo["states"] = {
            n: was[n] if match is matches.get(n) and match.group in TABLES else working.state(n)
            for n, match in event.matches.items()
        }
    known: dict[int, State] = event.memo["states"]
    return known


def table(event: Event, pool: int = 0) -> list[Row]:
    """The table of a pool, or with 0 of an event that has only the one."""
    if (key := f"table {pool}") not in event.memo:
        event.memo[key] = _table(event, pool, states(event))
    rows: list[Row] = event.memo[key]
    return rows


def players_of(event: Event, match: Match) -> Sides:
    """The ids of those who played the match, or are playing it, or are due to."""
    state = states(event)[match.number]
    if match.played_by and (match.open_leg or state.status not in OPEN):
        return match.played_by
    a, b = state.known_sides
    return event.players(a), event.players(b)


def left_early(event: Event, pool: int = 0) -> set[str]:
    """Those of a table whose games are left out of difference and points."""
    return _left_early(event, pool, states(event))


def pool_order(event: Event, rows: list[Row]) -> Lineup:
    """Those of a pool who can go through, best first."""
    entrants = (event.entrant(row.entrant) for row in rows)
    return tuple(one.id for one in entrants if one.keeps_place or not one.withdrawn)


def pool_is_over(event: Event, pool: int) -> bool:
    known = states(event)
    return not any(m.pool == pool and known[n].status in OPEN for n, m in event.matches.items())


def is_finished(event: Event) -> bool:
    return event.published and not any(state.status in OPEN for state in states(event).values())


def _left_early(event: Event, pool: int, known: dict[int, State]) -> set[str]:
    """Not everyone had the chance to score against them. In switch doubles someone steps in for a
    leaver, so nobody loses that chance."""
    left = {e.id for e in event.entrants if e.pool == pool and e.withdrawn and not e.keeps_place}
    if not left or event.counts_leavers or event.settings.format == "switch":
        return set()
    if not pool:
        return left
    own = (known[number] for number, match in event.matches.items() if match.pool == pool)
    return left & {id for one in own if one.status == "forfeit" for id in sum(one.known_sides, ())}


def _table(event: Event, pool: int, known: dict[int, State]) -> list[Row]:
    results, left = [], _left_early(event, pool, known)
    for match in event.matches.values():
        if match.group in TABLES and match.pool == pool:
            state = known[match.number]
            if state.status in ("done", "forfeit", "bye"):
                a, b = state.known_sides
                points = (
                    _points(match) if state.status == "done" and left.isdisjoint(a + b) else (0, 0)
                )
                results.append(Result((a, b), state.winner, points))
    entrants = [entrant for entrant in event.entrants if entrant.pool == pool]
    return rank(entrants, results, event.settings.tie_breaks, event.settings.format == "switch")


def _points(match: Match) -> tuple[int, int]:
    a = b = 0
    for leg in match.legs:
        if leg.score and leg.winner is not None:
            a, b = a + leg.score[0], b + leg.score[1]
    return a, b


class _Working:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.known: dict[int, State] = {}
        self.pools: dict[int, Lineup | None] = {}
        self.withdrawn = {entrant.id for entrant in event.entrants if entrant.withdrawn}

    def state(self, number: int) -> State:
        if number not in self.known:
            match = self.event.matches[number]
            state = self._state(match)
            if match.sides and (match.sides != state.sides or state.status == "unneeded"):
                status = state.status if state.status in NOT_TO_BE_PLAYED else "waiting"
                state = State(status, state.sides, displaced=True)
            elif match.stands:
                state = state._replace(onward=match.stands)
            self.known[number] = state
        return self.known[number]

    def _state(self, match: Match) -> State:
        a, b = sides = self._lineup(match.a), self._lineup(match.b)
        if a is None or b is None:
            return State("waiting", sides)
        if match.group == "reset" and not self._needs_reset(match, a, b):
            return State("unneeded", sides, onward=(b, a))
        if match.void:
            return State("void", sides)
        won = self._won(match) if match.legs else None
        if won is not None:
            return State("done", sides, won, ((a, b), (b, a))[won])
        absent = [
            not lineup or side in match.forfeits or not self.withdrawn.isdisjoint(lineup)
            for side, lineup in enumerate((a, b))
        ]
        if not any(absent):
            return State("playing" if match.started else "called" if match.legs else "ready", sides)
        status: Status = "forfeit" if a and b else "bye"
        won = self._walkover(match, (a, b)) if all(absent) else absent.index(False)
        if won is None:
            return State(status, sides, None, (NOBODY, NOBODY))
        return State(status, sides, won, ((a, b), (b, a))[won])

    def _walkover(self, match: Match, sides: Sides) -> int | None:
        """The side that had already been given this match when it left."""
        for side, lineup in enumerate(sides):
            left = [self.event.entrant(id) for id in lineup if id in self.withdrawn]
            had_it = left and all(match.number in one.walkovers for one in left)
            if had_it and side not in match.forfeits:
                return side
        return None

    def _won(self, match: Match) -> int | None:
        a, b = match.wins
        if a == b or (not match.timed_out and max(a, b) < self.event.stage_of(match).games_to_win):
            return None
        return 0 if a > b else 1

    def _needs_reset(self, reset: Match, loser: Lineup, winner: Lineup) -> bool:
        """Only if the final was the first defeat of the side that came through the winners."""
        unbeaten = self.state(reset.a.match).sides[0]
        stayed = reset.started or self.withdrawn.isdisjoint(loser)
        return bool(winner and loser and loser == unbeaten and stayed)

    def _lineup(self, slot: Slot) -> Lineup | None:
        if slot.kind == "entrants":
            return slot.entrants
        if slot.kind == "place":
            order = self._pool(slot.pool)
            return None if order is None else order[slot.place - 1 : slot.place]
        onward = self.state(slot.match).onward
        return onward and onward[slot.kind == "loser"]

    def _pool(self, pool: int) -> Lineup | None:
        if self.event.qualified and self.event.qualified[pool - 1] is not None:
            return self.event.qualified[pool - 1]
        if pool not in self.pools:
            matches = [m for m in self.event.matches.values() if m.pool == pool]
            playing = [self.state(match.number).status in OPEN for match in matches]
            rows = None if any(playing) else _table(self.event, pool, self.known)
            self.pools[pool] = None if rows is None else pool_order(self.event, rows)
        return self.pools[pool]
