"""Shuffleboard over so many frames, where only the lead matters and no target does."""

from typing import cast

import numpy as np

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

_MOST_VALUES = 1_000_000
_MOST_POINTS = 500  # in one frame
_MOST_STEPS = 200_000_000


class LeadOdds(Odds):
    def __init__(self, rules: ShuffleboardRules, skills: Skills) -> None:
        check_followed(rules)
        rota = self.rota = Rota.of(rules, skills)
        pairs = cast(list[tuple[FrameSkill, FrameSkill]], rota.pairs)
        most = max(len(points) for pair in pairs for skill in pair for points in skill) - 1
        self._safe = (rota.early + 1) * most + rules.win_by  # a lead that cannot be caught
        leads, gains = range(-self._safe, self._safe + 1), range(-most, most + 1)
        values = (rota.early + len(pairs)) * len(leads)
        if values > _MOST_VALUES or most > _MOST_POINTS or values * len(gains) > _MOST_STEPS:
            raise too_large(
                f"they have {len(leads):,} leads in each of {rules.rounds} rounds",
                "fewer rounds, a smaller lead to win by, or smaller values",
            )

        chances = np.zeros((len(pairs), len(SIDES), len(gains)))
        for pair, by_first in zip(pairs, chances, strict=True):
            for first, by_gain in zip(SIDES, by_first, strict=True):
                for (a, b), chance in frame_results(rules, *pair, first).items():
                    by_gain[most + a - b] += chance
        openers = [
            [SIDES.index(frames.settle(rules, (0, 0), first, _pair(n)).next_first) for n in gains]
            for first in SIDES
        ]

        # From the last frame on, they play until one side has the lead to win by.
        bounds = open_bounds(len(pairs), len(SIDES), len(leads))
        for at, lead in enumerate(leads):
            if outcome := frames.settle(rules, _pair(lead), A, (0, 0), rota.early + 1).outcome:
                bounds[:, :, at] = outcome.winner is A
        places = np.arange(len(leads))
        on = places[bounds[0, 0, :, 0] < bounds[0, 0, :, 1]]
        results = np.array([list(zip(gains, one, strict=True)) for one in openers])
        close(
            lambda: sweep_frames(bounds, on, places, results, chances),
            lambda: bounds[:, :, on, 1] - bounds[:, :, on, 0],
            len(on) * chances.size,
        )

        # The last frame and those before it are played whatever the lead.
        after, played = bounds[rota.pair(rota.early + 2)], []
        for number in range(rota.early + 1, 0, -1):
            now = np.zeros_like(after)
            for first, by_gain in zip(SIDES, chances[rota.pair(number)], strict=True):
                for gain, opener, chance in zip(gains, openers[first], by_gain, strict=True):
                    now[SIDES.index(first)] += chance * after[opener].take(
                        places + gain, axis=0, mode="clip"
                    )
            played.append(after := now)
        self._played, self._extra = midpoints(np.array(played[::-1])), midpoints(bounds)
        self.size = self._played.nbytes + self._extra.nbytes

    def opening(self, score: Pair, first: Side, round_number: int = 1) -> float:
        lead = min(max(score[0] - score[1], -self._safe), self._safe)
        if round_number <= len(self._played):
            values = self._played[round_number - 1]
        else:
            values = self._extra[self.rota.pair(round_number)]
        return float(values[SIDES.index(first), lead + self._safe])


def _pair(lead: int) -> Pair:
    return max(lead, 0), max(-lead, 0)
