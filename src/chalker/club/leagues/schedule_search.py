"""The thorough way to a fixture list: every rule as clauses, for a SAT solver.

It is for venues shared by divisions of different sizes. A shorter division may then have byes,
though the season gets no longer.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, count, pairwise, permutations

from pysat.card import CardEnc
from pysat.solvers import Cadical195

from .schedule_parts import Division, Meeting, Puzzle

_CONFLICTS = 60_000  # not seconds, so that every computer gives the same answer
_MOST_CHOICES = 150_000


def search(puzzle: Puzzle, settled: Sequence[Meeting] = ()) -> list[Meeting] | list[str] | None:
    """The meetings, or the venues that rule them out, or None if it cannot tell.

    The divisions that are in `settled` stay as they are.
    """
    known = {one.home for one in settled} | {one.away for one in settled}
    free = [one for one in puzzle.divisions if one.teams[0] not in known]
    choices = sum(len(one.teams) ** 2 * len(_window(puzzle, one, 0)) for one in free)
    if choices * puzzle.legs > _MOST_CHOICES:
        return None
    with Cadical195() as solver:
        rules = _Rules(puzzle, solver)
        for division in free:
            rules.division(division)
        venues = rules.venues(settled)
        solver.conf_budget(_CONFLICTS)
        if (solved := solver.solve_limited(list(venues))) is None:
            return None
        if not solved:
            return [venues[one] for one in sorted(solver.get_core() or venues)]
        true = set(solver.get_model())
    return [*settled, *(meeting for meeting, plays in rules.plays.items() if plays in true)]


def _window(puzzle: Puzzle, division: Division, leg: int) -> range:
    later = (puzzle.legs - leg - 1) * division.rounds
    return range(division.start + leg * division.rounds, puzzle.turns - later)


class _Rules:
    def __init__(self, puzzle: Puzzle, solver: Cadical195) -> None:
        self.puzzle, self.ids = puzzle, count(1)
        self.add = solver.add_clause
        self.plays: dict[Meeting, int] = {}
        self.hosting: dict[tuple[str, int], list[int]] = defaultdict(list)  # by venue and turn

    def division(self, division: Division) -> None:
        legs = range(self.puzzle.legs)
        hosts = {}  # in the first leg
        for a, b in combinations(division.teams, 2):
            hosts[a, b] = next(self.ids)
            hosts[b, a] = -hosts[a, b]
        for team in division.teams:
            others = [other for other in division.teams if other != team]
            for side in (1, -1):
                self._at_most(len(division.teams) // 2, [side * hosts[team, o] for o in others])
        # Whether each leg is over, or not yet begun, at each turn.
        turns = range(division.start, self.puzzle.turns)
        over = [{turn: next(self.ids) for turn in turns} for _ in legs]
        nightly = defaultdict(list)
        for leg in legs:
            window = _window(self.puzzle, division, leg)
            for earlier, later in pairwise(over[leg].values()):
                self.add([-earlier, later])
            for a, b in permutations(division.teams, 2):
                host = hosts[b, a] if leg % 2 else hosts[a, b]
                when = [next(self.ids) for _ in window]
                self._one_if(host, when)
                for turn, plays in zip(window, when, strict=True):
                    self.plays[Meeting(turn, leg, a, b)] = plays
                    nightly[min(a, b), max(a, b), turn // self.puzzle.per_night].append(plays)
                    self.add([-plays, -over[leg][turn]])
                    if leg:
                        self.add([-plays, over[leg - 1][turn]])
            for team in division.teams:
                self._team(team, division, leg, window)
        for earlier_leg, later_leg in pairwise(over):
            for turn in turns:
                self.add([-later_leg[turn], earlier_leg[turn]])
        if self.puzzle.per_night > 1:
            for meetings in nightly.values():
                self._at_most(1, meetings)

    def _team(self, team: str, division: Division, leg: int, window: range) -> None:
        others = [other for other in division.teams if other != team]
        home, away = [next(self.ids) for _ in window], [next(self.ids) for _ in window]
        for turn, at_home, is_away in zip(window, home, away, strict=True):
            self._one_if(at_home, [self.plays[Meeting(turn, leg, team, o)] for o in others])
            self._one_if(is_away, [self.plays[Meeting(turn, leg, o, team)] for o in others])
            self.add([-at_home, -is_away])
            if len(window) == len(others):
                self.add([at_home, is_away])  # implied, but slow to find out
            if team in self.puzzle.venue:
                self.hosting[self.puzzle.venue[team], turn].append(at_home)
        for these, those in ((home, away), (away, home)):
            self._never_three(these, those)

    def _never_three(self, these: list[int], those: list[int]) -> None:
        """A bye does not end a run."""
        one, two = next(self.ids), next(self.ids)  # the run so far is at least that long
        for this, other in zip(these, those, strict=True):
            then_one, then_two = next(self.ids), next(self.ids)
            self.add([-two, -this])
            self.add([-this, then_one])
            self.add([-one, -this, then_two])
            self.add([-one, other, then_one])
            self.add([-two, other, then_two])
            one, two = then_one, then_two

    def venues(self, settled: Sequence[Meeting]) -> dict[int, str]:
        """Each venue's limit holds under a switch, by which the solver can blame it."""
        taken = Counter((self.puzzle.venue.get(one.home), one.turn) for one in settled)
        switches = {venue: next(self.ids) for venue in self.puzzle.room}
        for (venue, turn), hosts in self.hosting.items():
            self._at_most(self.puzzle.room[venue] - taken[venue, turn], hosts, -switches[venue])
        return {switch: venue for venue, switch in switches.items()}

    def _one_if(self, holds: int, choices: list[int]) -> None:
        """One of the choices is made if it holds, and none if not."""
        self.add([-holds, *choices])
        for choice in choices:
            self.add([-choice, holds])
        self._at_most(1, choices)

    def _at_most(self, most: int, of: list[int], *unless: int) -> None:
        if most >= len(of):
            return
        if most == 0 or (most == 1 and len(of) <= 16):
            clauses = [[-one for one in some] for some in combinations(of, most + 1)]
        else:
            top = next(self.ids)
            counter = CardEnc.atmost(of, most, top_id=top)
            clauses, self.ids = counter.clauses, count(max(top, counter.nv) + 1)
        for clause in clauses:
            self.add([*clause, *unless])
