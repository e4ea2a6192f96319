"""Whose skills meet in each round, and which rounds play alike."""

from itertools import cycle, islice
from math import lcm
from typing import NamedTuple, Self

from ..referee.rules import Rules
from ..referee.sides import partner_due
from .skill import Skill, Skills


class Rota(NamedTuple):
    """A solver keeps one set of chances for each of the `early` rounds, which the score cannot
    end the game in, and then one for each of `pairs`, which come round for ever."""

    pairs: list[tuple[Skill, Skill]]  # from the first round
    early: int

    @classmethod
    def of(cls, rules: Rules, skills: Skills) -> Self:
        a, b = (team[:1] if len(set(team)) == 1 else team for team in skills)  # alike, they are one
        pairs = islice(zip(cycle(a), cycle(b)), lcm(len(a), len(b)))
        return cls(list(pairs), rules.rounds - 1 if rules.rounds else 0)

    def pair(self, round_number: int) -> int:
        return partner_due(round_number, len(self.pairs))

    def stage(self, round_number: int) -> int:
        """Which set of chances holds in a round. Those of `pairs` come first."""
        if round_number <= self.early:
            return len(self.pairs) + round_number - 1
        return self.pair(round_number)
