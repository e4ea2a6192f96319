"""Where every match stands, worked out from the facts."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .model import NOBODY, RANKED, EventFacts, Lineup, Match, Sides, Slot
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


States = dict[int, State]  # by the match's number


def work_out(event: EventFacts, earlier: Mapping[int, Match], was: States) -> States:
    """A ranked match depends on no other, so one that is as it was `earlier` keeps its state."""
    working = _Working(event)
    return {
        n: was[n] if match is earlier.get(n) and match.group in RANKED else working.state(n)
        for n, match in event.matches.items()
    }


def pool_order(event: EventFacts, rows: list[Row]) -> Lineup:
    """Those of a pool who can go through, best first."""
    entrants = (event.entrant(row.entrant) for row in rows)
    return tuple(one.id for one in entrants if one.keeps_place or not one.withdrawn)


def left_early(event: EventFacts, pool: int, known: States) -> set[str]:
    """Those whose games are left out of difference and points, since not everyone had the chance
    to score against them."""
    left = {e.id for e in event.entrants if e.pool == pool and e.withdrawn and not e.keeps_place}
    if not left or event.counts_leavers or event.settings.format.stand_ins:
        return set()
    if not pool:
        return left
    own = (known[number] for number, match in event.matches.items() if match.pool == pool)
    return left & {id for one in own if one.status == "forfeit" for id in sum(one.known_sides, ())}


def standings_of(event: EventFacts, pool: int, known: States) -> list[Row]:
    results, left = [], left_early(event, pool, known)
    for match in event.matches.values():
        if match.group in RANKED and match.pool == pool:
            state = known[match.number]
            if state.status in ("done", "forfeit", "bye"):
                a, b = state.known_sides
                points = (
                    _points(match) if state.status == "done" and left.isdisjoint(a + b) else (0, 0)
                )
                results.append(Result((a, b), state.winner, points))
    entrants = [entrant for entrant in event.entrants if entrant.pool == pool]
    return rank(entrants, results, event.settings.tie_breaks, event.settings.format.sit_outs)


def _points(match: Match) -> tuple[int, int]:
    a = b = 0
    for game in match.games:
        if game.score and game.winner is not None:
            a, b = a + game.score[0], b + game.score[1]
    return a, b


class _Working:
    def __init__(self, event: EventFacts) -> None:
        self.event = event
        self.known: States = {}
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
        won = self._won(match) if match.games else None
        if won is not None:
            return State("done", sides, won, ((a, b), (b, a))[won])
        absent = [
            not lineup or side in match.forfeits or not self.withdrawn.isdisjoint(lineup)
            for side, lineup in enumerate((a, b))
        ]
        if not any(absent):
            return State(
                "playing" if match.started else "called" if match.games else "ready", sides
            )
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
            rows = None if any(playing) else standings_of(self.event, pool, self.known)
            self.pools[pool] = None if rows is None else pool_order(self.event, rows)
        return self.pools[pool]
