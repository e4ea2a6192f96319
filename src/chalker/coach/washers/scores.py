"""The scores from which a round of washers can begin. Those that play alike are one."""

from functools import lru_cache
from typing import NamedTuple

from ...referee.rules import WashersRules
from ...referee.sides import SIDES, Pair, Side
from ...referee.washers import settling
from ...referee.washers.busts import bust_score
from ...referee.washers.throws import Lie


class Scores(NamedTuple):
    """The lower of two scores is from `lowest` to `level`. The other is up to `highest`, or up to
    `lead` more. Past `level` only the lead matters, so a game that goes on for ever has few.

    What a round can end in is numbered: 0 and 1 for a win by A and by B, and then each score with
    each side first."""

    lowest: int
    level: int
    highest: int
    lead: int

    @property
    def size(self) -> int:
        return sum(2 * (self._top(low) - low) + 1 for low in range(self.lowest, self.level + 1))

    @property
    def pairs(self) -> list[Pair]:
        return list(_places(self))

    @property
    def endings(self) -> int:
        return len(SIDES) + 2 * self.size

    def number(self, score: Pair, first: Side) -> int:
        places = _places(self)
        place = places[score if score in places else self._folded(score)]
        return len(SIDES) + 2 * place + SIDES.index(first)

    def ending(self, rules: WashersRules, lie: Lie) -> int:
        settled = settling.settle(rules, lie)
        if settled.outcome:
            return SIDES.index(settled.outcome.winner)
        return self.number(settled.score, settled.next_first)

    def _top(self, low: int) -> int:
        return max(self.highest, low + self.lead)

    def _folded(self, score: Pair) -> Pair:
        low = min(max(min(score), self.lowest), self.level)
        a, b = (min(one - min(score) + low, self._top(low)) for one in score)
        return a, b


@lru_cache(maxsize=8)
def _places(scores: Scores) -> dict[Pair, int]:
    """As the solver wants them: the end first."""
    pairs = {
        pair
        for low in range(scores.lowest, scores.level + 1)
        for high in range(low, scores._top(low) + 1)
        for pair in ((low, high), (high, low))
    }
    return {pair: place for place, pair in enumerate(sorted(pairs, reverse=True))}


def scores_for(rules: WashersRules, start: Pair = (0, 0)) -> Scores:
    """Any start from 0 up, this one, and all that busts and restarts lead to."""
    lowest, highest = min(0, *start), rules.target - 1
    most = rules.throws * max(rules.holes)
    if rules.rounds:
        safe = rules.rounds * most + rules.win_by  # a lead that cannot be caught
        if rules.skunk:  # for which it also matters whether the lower score is above 0
            return Scores(lowest, 1, 1, max(safe, rules.skunk - lowest))
        return Scores(0, 0, 0, safe)
    if rules.bust == "none":
        return Scores(lowest, rules.target, highest, rules.win_by - 1)
    busts = [
        bust_score(rules, score, points)
        for score in range(rules.target - most + 1, rules.target)
        for points in (rules.target - score + 1, most)
    ]
    restart = rules.tie if isinstance(rules.tie, int) else 0
    return Scores(min(lowest, restart, *busts), highest, highest, 0)
