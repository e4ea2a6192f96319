"""Switch doubles: a new partner every round, with sit-outs shared and opponents spread."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations, product
from random import Random

from .matching import cheapest_pairs
from .partners import Team, fill_rounds

Pairing = tuple[Team, Team]

# Rounds planned beyond those asked for, so that a later call still finds new partners.
_LOOK_AHEAD = 8
_TRIES = 6
_MOST_LOOSE = 32  # players of a round to pair again, in the search for new partners
_DRAWS = 600  # divided by the square of the field


def switch_rounds(
    players: Sequence[str], rounds: int, seed: int, earlier: Sequence[Sequence[Pairing]] = ()
) -> list[list[Pairing]]:
    """That many further rounds, after the `earlier` ones that have been announced.

    `earlier` may hold players who have left. A late arrival owes no sit-outs, and plays next.
    """
    if len(players) < 4:
        raise ValueError(f"Switch doubles needs at least 4 players, not {len(players)}.")
    lot = Random(f"{seed} {len(earlier)}")
    # A small field has few opponents to go round, so it gets the best of several draws.
    nights = [_Night(players, earlier) for _ in range(_DRAWS // max(8, len(players)) ** 2 + 1)]
    draws = [(_draw(night, rounds, lot), night.repeats()) for night in nights]
    return min(draws, key=lambda draw: draw[1])[0]


def refitted(
    players: Sequence[str],
    planned: Sequence[Sequence[Pairing]],
    seed: int,
    earlier: Sequence[Sequence[Pairing]],
) -> list[list[Pairing]]:
    """The `planned` rounds for a field that has changed, with few of their pairings changed.
    Those that stay keep their places in their round."""
    lot, night = Random(f"{seed} {len(earlier)}"), _Night(players, earlier)
    for pairings in planned:
        night.count(pairings)
    for late in set(players).difference(*(a + b for one in planned for a, b in one)):
        night.bench.waiting[late] += 1  # so that they play next
    most = math.ceil((len(earlier) + len(planned)) / (len(players) - 1))  # with any one partner
    rounds = []
    for pairings in planned:
        rounds.append(_refit(night, pairings, most, lot))
        night.bench.add({player for a, b in rounds[-1] for player in a + b})
    return rounds


def _refit(night: "_Night", pairings: Sequence[Pairing], most: int, lot: Random) -> list[Pairing]:
    partner = {x: y for pairing in pairings for team in pairing for x, y in (team, team[::-1])}
    coming = [player for player in night.players if player not in partner]

    def to_sit_out(player: str) -> tuple[object, ...]:
        """Of those whose turn it is, one whose partner can take whoever comes in."""
        had = sum(night.partnered[partner.get(player, player), one] for one in coming)
        return night.bench.turn(player), player in partner, had, lot.random()

    queue = sorted(night.players, key=to_sit_out)
    playing = set(queue[len(queue) % 4 :])
    whole = [one for one in pairings if playing.issuperset(one[0] + one[1])]
    night.count(list(set(pairings).difference(whole)), -1)
    lot.shuffle(whole)
    while True:
        loose = sorted(playing.difference(*(a + b for a, b in whole)))
        costs = {
            (a, b): night.partnered[loose[a], loose[b]] ** 2
            for a, b in combinations(range(len(loose)), 2)
        }
        teams = [(loose[a], loose[b]) for a, b in cheapest_pairs(len(loose), costs)]
        fresh = all(night.partnered[team] < most for team in teams)
        if fresh or not whole or len(loose) >= _MOST_LOOSE:
            break
        more = len(loose) // 4  # as many again, for a wider choice of partners
        night.count(whole[:more], -1)
        del whole[:more]
    new = _opponents(night, teams, lot)
    night.count(new)
    stay = set(whole)
    return [one if one in stay else new.pop() for one in pairings if one in stay or new] + new


class _Bench:
    """Whose turn it is to sit out."""

    def __init__(self, everyone: Collection[str]) -> None:
        self.sat = dict.fromkeys(everyone, 0)
        self.waiting = dict.fromkeys(everyone, 0)  # rounds since they last played

    def add(self, playing: Collection[str]) -> None:
        # However long someone is away, they get only one sit-out ahead of those who play.
        most = min((self.sat[player] for player in playing), default=0) + 1
        for player in self.sat:
            if player in playing:
                self.waiting[player] = 0
            else:
                self.waiting[player] += 1
                self.sat[player] = min(self.sat[player] + 1, most)

    def turn(self, player: str) -> tuple[int, int]:
        """The lowest sit out next."""
        return self.sat[player], self.waiting[player]

    def copy(self) -> "_Bench":
        bench = _Bench(())
        bench.sat, bench.waiting = dict(self.sat), dict(self.waiting)
        return bench


class _Night:
    """Who has played with and against whom so far."""

    def __init__(self, players: Sequence[str], earlier: Sequence[Sequence[Pairing]]) -> None:
        self.players = list(players)
        self.partnered: Counter[Team] = Counter()
        self.opposed: Counter[Team] = Counter()
        self.bench = _Bench({*players, *(p for one in earlier for a, b in one for p in a + b)})
        for pairings in earlier:
            self.add(pairings)

    def count(self, pairings: Sequence[Pairing], sign: int = 1) -> None:
        change = Counter.update if sign > 0 else Counter.subtract
        sides = [one for a, b in pairings for one in ((a, b), (b, a))]
        change(self.partnered, [team for a, _ in sides for team in (a, a[::-1])])
        change(self.opposed, [(x, y) for a, b in sides for x in a for y in b])

    def add(self, pairings: Sequence[Pairing]) -> None:
        self.count(pairings)
        if pairings:
            self.bench.add({player for a, b in pairings for player in a + b})

    def repeats(self) -> list[int]:
        """Lowest when partners, and then opponents, are spread most evenly."""
        return [sum(n * n for n in met.values()) for met in (self.partnered, self.opposed)]


def _draw(night: _Night, rounds: int, lot: Random) -> list[list[Pairing]]:
    drawn: list[list[Pairing]] = []
    while (wanted := rounds - len(drawn)) > 0:
        for teams in (_new_partners(night, wanted, lot) or [_fewest_repeats(night, lot)])[:wanted]:
            drawn.append(_opponents(night, teams, lot))
            night.add(drawn[-1])
    return drawn


def _new_partners(night: _Night, wanted: int, lot: Random) -> list[list[Team]]:
    """Teams for as many rounds as can be found among the least used partnerships."""
    players = night.players
    least = min(night.partnered[team] for team in combinations(players, 2))
    free = {a: [b for b in players if b != a and night.partnered[a, b] == least] for a in players}
    reach = wanted + _LOOK_AHEAD
    while reach:
        options = [_who_plays(night, free, reach, lot) for _ in range(_TRIES)]
        reach = max(map(len, options))
        for playing in options:
            if len(playing) == reach and (plan := fill_rounds(playing, free, lot)):
                return plan
        reach = max(0, reach - 1)
    return []


def _who_plays(
    night: _Night, free: dict[str, list[str]], rounds: int, lot: Random
) -> list[list[str]]:
    """The players of each coming round, stopping when one would have no new partner left."""
    bench = night.bench.copy()
    left = {player: len(others) for player, others in free.items()}
    playing = []
    for _ in range(rounds):
        queue = sorted(night.players, key=lambda p: (bench.turn(p), left[p] > 0, lot.random()))
        players = queue[len(queue) % 4 :]
        if not all(left[player] for player in players):
            break
        for player in players:
            left[player] -= 1
        bench.add(set(players))
        playing.append(players)
    return playing


def _fewest_repeats(night: _Night, lot: Random) -> list[Team]:
    """One round's teams, choosing who sits out along with them from those whose turn it is."""
    queue = sorted(night.players, key=lambda player: (night.bench.turn(player), lot.random()))
    size, spare = len(queue), len(queue) % 4
    repeat = 4 * size  # outweighs every place in the queue
    costs = {
        (a, b): night.partnered[queue[a], queue[b]] ** 2 * repeat
        for a, b in combinations(range(size), 2)
    }
    # Each seat on the bench is a partner for anyone who has sat out as little as its holder.
    sat, waiting = night.bench.sat, night.bench.waiting
    for seat, n in product(range(spare), range(size)):
        holder, player = queue[seat], queue[n]
        if sat[player] == sat[holder] and waiting[player] <= max(1, waiting[holder]):
            costs[n, size + seat] = n
    return [(queue[a], queue[b]) for a, b in cheapest_pairs(size + spare, costs) if b < size]


def _opponents(night: _Night, teams: Sequence[Team], lot: Random) -> list[Pairing]:
    """Set the teams against those whose players they have faced least."""
    teams = lot.sample(teams, len(teams))
    costs = {
        (a, b): sum(night.opposed[pair] ** 2 for pair in product(teams[a], teams[b]))
        for a, b in combinations(range(len(teams)), 2)
    }
    return [(teams[a], teams[b]) for a, b in cheapest_pairs(len(teams), costs)]
