"""Washers, solved: each side aims so as to win most often."""

from itertools import product
from typing import cast

import numpy as np
from numpy.typing import NDArray

from ...referee.game import Game
from ...referee.outcome import led
from ...referee.rules import WashersRules
from ...referee.sides import SIDES, A, Pair, Side
from ...referee.washers import outlook, throws
from ...referee.washers.game import WashersGame, lie_of
from ...referee.washers.throws import MISS, Lie, Throw
from ..closing import close, midpoints, open_bounds
from ..errors import too_large
from ..odds import Odds, known
from ..rota import Rota
from ..skill import Skills, WashersSkill
from ..sweeps import sweep_washers
from .aims import AWAY, best_aim
from .positions import MOST_VALUES, Positions


class WashersOdds(Odds):
    def __init__(self, rules: WashersRules, positions: Positions, skills: Skills) -> None:
        self.rules, self.positions = rules, positions
        pairs, early = self.rota = Rota.of(rules, skills)
        self._chances = [[cast(WashersSkill, skill).chances for skill in pair] for pair in pairs]
        scores, moves, due, openings = positions
        self._endings = scores.endings
        _check_size(self.rota, len(due))
        bounds = open_bounds(len(pairs), self._endings + len(due))
        bounds[:, 0], bounds[:, 1] = 1, 0
        chances, endings = np.array(self._chances, float), bounds[:, : self._endings]
        then = self._after_the_last() if rules.rounds else openings
        close(
            lambda: sweep_washers(bounds, moves, due, openings, then, chances),
            lambda: endings[..., 1] - endings[..., 0],
            len(pairs) * len(due) * len(rules.holes),
        )
        self._values = [midpoints(one) for one in bounds]

        # An early round leads only to the next, so one sweep each will do, from the last back.
        one, kept = bounds[self.rota.pair(early + 1)][None], np.arange(2, self._endings, dtype="u4")
        for number in range(early, 0, -1):
            one[0, kept] = one[0, openings]
            sweep_washers(one, moves, due, openings, kept, chances[self.rota.pair(number)][None])
            self._values.insert(len(pairs), midpoints(one[0]))
        self.size = sum(values.nbytes for values in self._values)

    def _after_the_last(self) -> NDArray[np.uint32]:
        """Where each ending leads once the rounds are up: to a win, or to one more."""
        rules, (scores, _, _, openings) = self.rules, self.positions
        assert rules.rounds
        then = openings.copy()
        for score, first in product(scores.pairs, SIDES):
            if outcome := led(score, rules.rounds, rules.rounds, rules.win_by):
                then[scores.number(score, first) - len(SIDES)] = SIDES.index(outcome.winner)
        return then

    def opening(self, score: Pair, first: Side, round_number: int = 1) -> float:
        return self._value(self._opens(score, first), round_number)

    def aims(self, game: Game) -> dict[str, float]:
        if game.winner:
            return {}
        lie = lie_of(cast(WashersGame, game))
        chances = self._aimed(lie, self._number(lie), game.round_number, {})
        names = [*map(str, self.rules.holes), AWAY]
        return {
            name: known(chance if game.next is A else 1 - chance)
            for name, chance in zip(names, chances, strict=True)
        }

    def best(self, aims: dict[str, float], game: Game) -> str | None:
        return best_aim(aims, cast(WashersGame, game))

    def _in_play(self, game: Game) -> float:
        return self._searched(lie_of(cast(WashersGame, game)), game.round_number, {})

    def _opens(self, score: Pair, first: Side) -> int:
        scores, _, _, openings = self.positions
        return int(openings[scores.number(score, first) - len(SIDES)])

    def _value(self, number: int, round_number: int) -> float:
        return float(self._values[self.rota.stage(round_number)][number])

    def _number(self, lie: Lie) -> int | None:
        """Found by throwing the round again, each side's misses and then its drops. None if that
        does not come to the same, as it may not after a knock-in or a bust at once."""
        rules, moves = self.rules, self.positions.moves
        drops = [[hole for owner, hole in lie.holes.drops if owner is side] for side in SIDES]
        again = throws.open_round(rules, lie.score, lie.first, lie.number)
        number = self._opens(lie.score, lie.first)
        while (side := again.due) and (left := again.in_hand[side] - lie.in_hand[side]):
            own = drops[SIDES.index(side)]
            lands = own.pop(0) if len(own) == left else MISS
            again = throws.after_throw(rules, again, Throw(lands))
            number = int(moves[number - self._endings, (MISS, *rules.holes).index(lands)])
        return number if outlook.gist(rules, again) == outlook.gist(rules, lie) else None

    def _aimed(
        self, lie: Lie, number: int | None, round_number: int, seen: dict[object, float]
    ) -> list[float]:
        """The chance after aiming at each hole, and after throwing it away."""
        assert lie.due
        rules, moves = self.rules, self.positions.moves
        if number is None:
            lies = (throws.after_throw(rules, lie, Throw(h)) for h in (MISS, *rules.holes))
            missed, *dropped = (self._searched(after, round_number, seen) for after in lies)
        else:
            numbers = moves[number - self._endings]
            missed, *dropped = (self._value(after, round_number) for after in numbers)
        chances = self._chances[self.rota.pair(round_number)][lie.due]
        return [
            *(
                missed + sum(p * (then - missed) for p, then in zip(row, dropped, strict=True) if p)
                for row in chances
            ),
            missed,
        ]

    def _searched(self, lie: Lie, round_number: int, seen: dict[object, float]) -> float:
        """Played out with the referee, as far as positions that were solved."""
        key = outlook.gist(self.rules, lie)
        if key not in seen:
            if lie.due is None:
                ending = self.positions.scores.ending(self.rules, lie)
                seen[key] = self._value(ending, round_number)
            elif (number := self._number(lie)) is not None:
                seen[key] = self._value(number, round_number)
            else:
                chances = self._aimed(lie, None, round_number, seen)
                unknown = sum(chances) * 0  # max and min would pass over what is not a number
                seen[key] = unknown + (max(chances) if lie.due is A else min(chances))
        return seen[key]


def _check_size(rota: Rota, positions: int) -> None:
    stages = len(rota.pairs) + rota.early
    if stages * positions > MOST_VALUES:
        raise too_large(
            f"they have {positions:,} positions in each of {stages} different rounds",
            "fewer 'rounds'" if rota.early else "sides of one size, or partners of one level",
        )
