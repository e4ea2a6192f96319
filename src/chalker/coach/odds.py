"""What a solved game can be asked."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from ..referee.game import Game
from ..referee.sides import A, Pair, Side
from .errors import EndlessError
from .rota import Rota

Progress = Callable[[int, int], None]  # how much is done, and of how much


class Odds(ABC):
    """One rule set solved for one set of skills. A chance is A's, unless it says otherwise."""

    size: int  # in bytes
    rota: Rota

    @abstractmethod
    def opening(self, score: Pair, first: Side, round_number: int = 1) -> float:
        """At the start of a round. Not a number if the game may never end."""

    def _in_play(self, game: Game) -> float:
        assert game.next
        return self.opening(game.score, game.next, game.round_number)

    def chance(self, game: Game) -> float:
        return float(game.winner is A) if game.winner else known(self._in_play(game))

    def aims(self, game: Game) -> dict[str, float]:
        """The winning chance of the side due, for each aim and best play after it."""
        return {}

    def best(self, aims: dict[str, float], game: Game) -> str | None:
        return None


def known(chance: float) -> float:
    if math.isnan(chance):
        raise EndlessError(
            "with these skills neither side can be counted on to finish, so there are no odds"
        )
    return min(max(chance, 0.0), 1.0)


def both(chance: float) -> tuple[float, float]:
    """A's and B's, to the digits that are sure."""
    return round(chance, 7), round(1 - chance, 7)
