"""Pairing each round of a Swiss night, beside rustworkx alone on a field of the same size."""

import random
import statistics
import time
from collections import Counter
from itertools import combinations

import rustworkx

from chalker.club.pairing.swiss import swiss_round

ROUNDS = 9


def bare_matching(size: int, lot: random.Random) -> float:
    """Seconds to build and match a whole field with random weights."""
    began = time.perf_counter()
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(a, b, lot.getrandbits(20)) for a, b in combinations(range(size), 2)])
    rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return time.perf_counter() - began


def night(size: int, lot: random.Random) -> None:
    wins, met, byes = Counter(), Counter(), Counter()
    ours, bare = [], []
    for _ in range(ROUNDS):
        ranked = sorted(map(str, range(size)), key=lambda entrant: -wins[entrant])
        began = time.perf_counter()
        pairs, bye = swiss_round(ranked, wins, met, byes)
        ours.append(time.perf_counter() - began)
        bare.append(bare_matching(size, lot))
        met.update(map(frozenset, pairs))
        wins.update(map(lot.choice, pairs))
        if bye:
            wins[bye] += 1
            byes[bye] += 1
    median, baseline = statistics.median(ours), statistics.median(bare)
    print(
        f"{size} entrants: {median * 1000:.0f} ms a round, {max(ours) * 1000:.0f} ms at worst; "
        f"{median / baseline:.2f} times a bare matching ({baseline * 1000:.0f} ms); "
        f"{met.total() - len(met)} rematches"
    )


if __name__ == "__main__":
    for entrants in (64, 255, 256, 512):
        night(entrants, random.Random(entrants))
