"""The shape of single- and double-elimination brackets. A bye is a match against nobody."""

from collections.abc import Sequence

from .model import Group, Match, Slot, loser_of, winner_of


def seed_order(count: int) -> list[int]:
    """Seeds from 0, top to bottom, so that the best meet last and byes go to the best."""
    order = [0, 1]
    while len(order) < count:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def first_round(seeds: Sequence[Slot]) -> list[Slot]:
    return [seeds[seed] if seed < len(seeds) else Slot() for seed in seed_order(len(seeds))]


class _Bracket:
    def __init__(self, first_number: int) -> None:
        self.matches: list[Match] = []
        self._first_number = first_number

    def add(self, group: Group, round: int, slots: Sequence[Slot]) -> list[Match]:
        """A round in which the slots meet two by two."""
        number = self._first_number + len(self.matches)
        pairs = enumerate(zip(slots[::2], slots[1::2], strict=True), number)
        added = [Match(n, group, round, a, b) for n, (a, b) in pairs]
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
