"""Choosing a round so that the rounds after it can be paired without a rematch too."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, takewhile
from random import Random

from .matching import cheapest_pairs

Pair = tuple[int, int]
Round = list[Pair]

_RETRIES = 150  # of a plan that has run into a dead end
_MOST_TRIED = 40  # of the cheapest rounds, before one from the plan is taken


def leaving_room(size: int, costs: Mapping[Pair, int], later: int) -> Round | None:
    """The cheapest round after which the most of `later` rounds can be made of the other pairs.

    `costs` has the pairs that have not met. None if any round will do, or there is none.
    """
    choices = Counter(chain.from_iterable(costs))
    # Dirac's theorem: while everyone can still meet half the field, a whole round exists.
    if not later or min(choices[one] for one in range(size)) - later >= size // 2:
        return None
    plan = _plan(size, costs.keys(), later + 1)
    if len(plan) < 2:
        return None

    def cost(round: Round) -> int:
        return sum(costs[pair] for pair in round)

    sure = min(plan, key=cost)
    for round in takewhile(lambda one: cost(one) < cost(sure), _cheapest_first(size, costs)):
        if len(_plan(size, costs.keys() - set(round), len(plan) - 1)) == len(plan) - 1:
            return round
    return sure


def _plan(size: int, pairs: Collection[Pair], wanted: int) -> list[Round]:
    """Up to that many whole rounds with no pair twice. Finding the most is NP-hard, but dead ends
    come only in the last few rounds, so drawing those again by lot soon finds a way."""
    choices = Counter(chain.from_iterable(pairs))
    wanted = min(wanted, *(choices[one] for one in range(size)))
    lot, left, retries = Random(0), set(pairs), _RETRIES
    rounds: list[Round] = []
    best: list[Round] = []
    while len(best) < wanted and retries:
        round = cheapest_pairs(size, {pair: lot.getrandbits(8) for pair in sorted(left)})
        if len(round) == size // 2:
            rounds.append(round)
            left.difference_update(round)
            best = max(best, list(rounds), key=len)
        elif rounds:
            retries -= 1
            for _ in range(lot.randint(1, min(len(rounds), 5))):
                left.update(rounds.pop())
        else:
            break
    return best


def _cheapest_first(size: int, costs: Mapping[Pair, int]) -> Iterator[Round]:
    """Whole rounds. Each after the first comes of barring one more pair of an earlier one."""
    found: list[tuple[int, Round, list[Pair]]] = []
    to_try: list[list[Pair]] = [[]]
    given: list[Round] = []
    for _ in range(max(1, _MOST_TRIED * 8 // max(size, 8))):
        for barred in to_try:
            round = cheapest_pairs(size, {p: c for p, c in costs.items() if p not in barred})
            if len(round) == size // 2:
                heapq.heappush(found, (sum(costs[pair] for pair in round), round, barred))
        if not found:
            return
        _, round, barred = heapq.heappop(found)
        if round not in given:
            given.append(round)
            yield round
        to_try = [[*barred, pair] for pair in round[-8:]]  # the lowest boards give way first
