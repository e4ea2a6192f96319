"""The shape of single- and double-elimination brackets. A bye is a match against nobody."""

from collections.abc import Sequence

from ..pairing.matching import cheapest_pairs
from .model import Group, Match, Slot, loser_of, winner_of


def seed_order(count: int) -> list[int]:
    """Seeds from 0, top to bottom, so that the best meet last and byes go to the best."""
    order = [0, 1]
    while len(order) < count:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def first_round(seeds: Sequence[Slot]) -> list[Slot]:
    return [seeds[seed] if seed < len(seeds) else Slot() for seed in seed_order(len(seeds))]


def from_pools(pools: int, places: int) -> list[Slot]:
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


class _Bracket:
    def __init__(self, first_number: int) -> None:
        self.matches: list[Match] = []
        self._first_number = first_number

    def add(self, group: Group, round: int, slots: Sequence[Slot]) -> list[Match]:
        """A round in which the slots meet two by two."""
        number = self._first_number + len(self.matches)
        pairs = enumerate(zip(slots[::2], slots[1::2], strict=True), number)
        added = [Match(n, group, round, a, b, label=0) for n, (a, b) in pairs]
        self.matches += added
        return added


def single(slots: Sequence[Slot], third_place: bool, first_number: int = 1) -> list[Match]:
    bracket, round = _Bracket(first_number), 1
    last: list[Match] = []
    while len(slots) > 2:
        last = bracket.add("winners", round, slots)
        slots, round = [winner_of(match) for match in last], round + 1
    if third_place and last:
        bracket.add("third", round, [loser_of(match) for match in last])
    bracket.add("final", round, slots)
    return bracket.matches


def double(slots: Sequence[Slot], first_number: int = 1) -> list[Match]:
    bracket = _Bracket(first_number)
    upper = bracket.add("winners", 1, slots)
    lower = [loser_of(match) for match in upper]
    round = 1
    while len(upper) > 1:
        lower = [winner_of(match) for match in bracket.add("losers", 2 * round - 1, lower)]
        upper = bracket.add("winners", round + 1, [winner_of(match) for match in upper])
        dropping = _crossed([loser_of(match) for match in upper], round)
        meeting = [slot for pair in zip(dropping, lower, strict=True) for slot in pair]
        lower = [winner_of(match) for match in bracket.add("losers", 2 * round, meeting)]
        round += 1
    (final,) = bracket.add("final", round + 1, [winner_of(upper[0]), lower[0]])
    bracket.add("reset", round + 2, [loser_of(final), winner_of(final)])
    return bracket.matches


def _crossed(losers: list[Slot], round: int) -> list[Slot]:
    """Drops each round's losers into another part of the bracket, to put off rematches."""
    half = len(losers) // 2
    swapped = losers[half:] + losers[:half]
    return (losers, losers[::-1], swapped[::-1], swapped)[round % 4]
