"""One Swiss round, paired over the whole field so that no early choice forces a rematch,
in this round or a later one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from .lookahead import leaving_room
from .matching import cheapest_pairs

_PARTS = 100  # costs are whole numbers, so wins are counted in hundredths


def swiss_round(
    ranked: Sequence[str],
    wins: Mapping[str, float],
    met: Mapping[frozenset[str], int],
    byes: Mapping[str, int],
    later: int = 0,
) -> tuple[list[tuple[str, str]], str | None]:
    """The pairs, best first, and who has the bye. `ranked` is best first.

    Only those with the fewest byes can have this one. Then, each outranking all that follow:
    the fewest rematches, room for the `later` rounds to have none, the bye as low as it can go,
    the closest wins, and within a group on the same wins, the top half against the bottom half.
    """
    size = len(ranked)
    scores = [round(wins.get(entrant, 0) * _PARTS) for entrant in ranked]
    fewest = min((byes.get(entrant, 0) for entrant in ranked), default=0)
    may_rest = [n for n in range(size) if size % 2 and byes.get(ranked[n], 0) == fewest]
    line, halves = _line_up(scores, may_rest[-1] if may_rest else None)

    # Each unit is more than everything below it can add up to in a whole round.
    gap_unit = size**3 + 1
    bye_unit = gap_unit * (size * (max(scores, default=0) - min(scores, default=0)) ** 2 + 1)
    rematch_unit = bye_unit * (size + 1)

    costs = {(n, size): (size - n) * bye_unit for n in may_rest}
    for a, b in combinations(range(size), 2):
        gap = scores[a] - scores[b]
        ideal = 1 if gap else halves[scores[a]]
        costs[a, b] = (
            met.get(frozenset((ranked[a], ranked[b])), 0) ** 2 * rematch_unit
            + gap**2 * gap_unit
            + (abs(line[a] - line[b]) - ideal) ** 2
        )
    seats = size + size % 2
    fresh = {pair: cost for pair, cost in costs.items() if cost < rematch_unit}
    pairs = leaving_room(seats, fresh, later) or cheapest_pairs(seats, costs)
    bye = next((ranked[a] for a, b in pairs if b == size), None)
    return [(ranked[a], ranked[b]) for a, b in pairs if b < size], bye


def _line_up(scores: Sequence[int], resting: int | None) -> tuple[dict[int, int], dict[int, int]]:
    """Each entrant's spot in a line by wins, and how far apart opponents stand in each group.

    This supposes that `resting` has the bye, and that an odd group's last plays the next's first.
    """
    line: dict[int, int] = {}
    spot = 0
    for n in sorted(range(len(scores)), key=lambda n: -scores[n]):
        line[n] = spot
        spot += n != resting
    groups = Counter(score for n, score in enumerate(scores) if n != resting)
    halves = {}
    playing_up = 0
    for score in sorted(set(scores), reverse=True):
        halves[score] = max(0, groups[score] - playing_up) // 2
        playing_up = (groups[score] + playing_up) % 2
    return line, halves
