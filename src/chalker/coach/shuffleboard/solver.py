"""Shuffleboard between frames, solved from what each side tends to score in one."""

from itertools import product
from typing import cast

import numpy as np

from ...referee.outcome import folded
from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard import frames
from ...referee.sides import SIDES, A, Pair, Side
from ..closing import close, midpoints, open_bounds
from ..errors import too_large
from ..following import check_followed
from ..odds import Odds
from ..rota import Rota
from ..skill import FrameSkill, Skills
from ..sweeps import sweep_frames
from .frame_model import frame_results
from .leads import LeadOdds

_MOST_SCORES = 250_000
_MOST_STEPS = 200_000_000
_SMALLER = "a lower target, a smaller lead to win by, or smaller values"


def frame_odds(rules: ShuffleboardRules, skills: Skills, start: Pair = (0, 0)) -> Odds:
    return LeadOdds(rules, skills) if rules.rounds else FrameOdds(rules, skills, start)


class FrameOdds(Odds):
    """A game to a target."""

    def __init__(self, rules: ShuffleboardRules, skills: Skills, start: Pair = (0, 0)) -> None:
        check_followed(rules)
        assert not rules.rounds
        self.rota = Rota.of(rules, skills)
        pairs = cast(list[tuple[FrameSkill, FrameSkill]], self.rota.pairs)
        most = max(len(points) for pair in pairs for skill in pair for points in skill)
        self._target, self._lowest = rules.target, min(0, *start)
        self._width = rules.target + rules.win_by + most - self._lowest
        if self._width**2 > _MOST_SCORES:
            fits_from_zero = (self._width + self._lowest) ** 2 <= _MOST_SCORES
            raise too_large(
                f"they have over {_MOST_SCORES:,} scores",
                "a start nearer to 0" if fits_from_zero else _SMALLER,
            )

        ways = [[frame_results(rules, a, b, first) for first in SIDES] for a, b in pairs]
        every = sorted({points for pair in ways for results in pair for points in results})
        chances = np.array([[[one.get(p, 0.0) for p in every] for one in pair] for pair in ways])
        results = np.array([[self._result(rules, first, p) for p in every] for first in SIDES])

        bounds = open_bounds(len(pairs), len(SIDES), self._width**2)
        each = range(self._lowest, self._lowest + self._width)
        scores = list(product(each, each))
        folds = np.array([self._number(score) for score in scores])
        still_on = []
        for number in sorted(set(folds.tolist()), reverse=True):
            if outcome := frames.settle(rules, scores[number], A, (0, 0)).outcome:
                bounds[:, :, number] = outcome.winner is A
            else:
                still_on.append(number)
        steps = len(still_on) * chances.size
        if steps > _MOST_STEPS:
            raise too_large(f"a frame can end in {len(every):,} ways", _SMALLER)
        on = np.array(still_on)
        close(
            lambda: sweep_frames(bounds, on, folds, results, chances),
            lambda: bounds[:, :, on, 1] - bounds[:, :, on, 0],
            steps,
        )
        self._values = midpoints(bounds)
        self.size = self._values.nbytes

    def opening(self, score: Pair, first: Side, round_number: int = 1) -> float:
        values = self._values[self.rota.pair(round_number)]
        return float(values[SIDES.index(first), self._number(score)])

    def _number(self, score: Pair) -> int:
        a, b = folded(score, self._target)
        return (a - self._lowest) * self._width + b - self._lowest

    def _result(self, rules: ShuffleboardRules, first: Side, points: Pair) -> Pair:
        opener = frames.settle(rules, (0, 0), first, points).next_first
        return points[0] * self._width + points[1], SIDES.index(opener)
