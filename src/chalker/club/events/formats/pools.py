"""A round robin in each pool, and then a bracket for the best of each."""

from collections import Counter
from dataclasses import replace

from ...pairing.matching import cheapest_pairs
from ..event import Event, pool_is_over
from ..model import Entrant, EventError, Match, Slot
from .double import Double
from .format import Format
from .knockout import seed_order
from .round_robin import into_round_robin, with_round_robins
from .single import Single

_POOL_SIZE = 4
_PLAYOFFS = {one.name: one for one in (Single(), Double())}


class Pools(Format):
    name, title = "pools", "Pools into playoffs"
    takes = ("legs", "pools", "advance", "playoffs")
    playoffs = _PLAYOFFS

    def draw(self, event: Event) -> Event:
        settings, count = event.settings, len(event.entrants)
        pools = max(1, min(settings.pools or min(26, round(count / _POOL_SIZE)), count // 2))
        placed = (one._replace(pool=_snake(seed, pools)) for seed, one in enumerate(event.entrants))
        event = with_round_robins(replace(event, entrants=tuple(placed)))
        places = max(min(settings.advance, count // pools), 2 if pools == 1 else 1)
        playoffs, slots = _PLAYOFFS[settings.playoffs], _qualifiers(pools, places)
        return event.with_matches(*playoffs.bracket(settings, slots, event.next_number))

    def admit(self, event: Event, late: Entrant) -> tuple[Event, str]:
        if _playoffs_begun(event):
            raise EventError("the playoffs have begun, so it is too late to join")
        sizes = Counter(one.pool for one in event.entrants[:-1])
        late = late._replace(pool=min(sorted(sizes, reverse=True), key=sizes.__getitem__))
        return into_round_robin(event.with_entrant(late), late)

    def keeps_place(self, event: Event, unplayed: list[Match]) -> bool:
        return _playoffs_begun(event) and not any(match.pool for match in unplayed)

    def merit(self, event: Event) -> dict[str, int]:
        pools = event.standings.values()
        in_pools = {row.entrant: -at for rows in pools for at, row in enumerate(rows, 1)}
        return in_pools | _PLAYOFFS[event.settings.playoffs].merit(event)

    def idle(self, event: Event, entrant: Entrant) -> str:
        if pool_is_over(event, entrant.pool):
            return _PLAYOFFS[event.settings.playoffs].idle(event, entrant)
        return "You have played your pool matches. The rest of your pool decides who goes through."


def _snake(seed: int, pools: int) -> int:
    lap, place = divmod(seed, pools)
    return pools - place if lap % 2 else place + 1


def _playoffs_begun(event: Event) -> bool:
    return any(match.started and match.group != "pool" for match in event.matches.values())


def _qualifiers(pools: int, places: int) -> list[Slot]:
    """The first round. Each place is seeded below the one before, and among its seeds goes where
    it meets its own pool latest. So a pool's first two are in opposite halves."""
    order = seed_order(pools * places)
    lines = {seed: line for line, seed in enumerate(order)}
    slots = [Slot()] * len(order)
    taken: list[list[int]] = [[] for _ in range(pools)]
    for place in range(places):
        free = [lines[place * pools + n] for n in range(pools)]
        costs = {
            (pool, pools + n): _too_soon(line, taken[pool], len(order)) + (n != pool)
            for pool in range(pools)
            for n, line in enumerate(free)
        }
        for pool, seat in cheapest_pairs(2 * pools, costs):
            taken[pool].append(free[seat - pools])
            slots[free[seat - pools]] = Slot("place", pool=pool + 1, place=place + 1)
    return slots


def _too_soon(line: int, mates: list[int], size: int) -> int:
    """Each round earlier that two can meet outweighs any number of later meetings."""
    rounds_after = (size.bit_length() - (line ^ mate).bit_length() for mate in mates)
    return sum(size**rounds for rounds in rounds_after)
