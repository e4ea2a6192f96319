"""Washers, solved: each side aims so as to win most often."""

from typing import cast

import numpy as np

from ..referee import washers
from ..referee.game import Game
from ..referee.notation import read_throw
from ..referee.rules import WashersRules
from ..referee.sides import SIDES, A, Pair, Side, partner_due
from ..referee.washers import MISS, Lie, Throw
from ..referee.washers_game import WashersGame, lie_of
from .closing import close, midpoints, open_bounds
from .odds import Odds, known
from .positions import Positions
from .skill import AWAY, Skills, WashersSkill
from .sweeps import sweep_washers


class WashersOdds(Odds):
    def __init__(self, rules: WashersRules, positions: Positions, skills: Skills) -> None:
        self.rules, self.positions = rules, positions
        pairs = list(zip(*skills, strict=True))
        pairs = pairs[:1] if len(set(pairs)) == 1 else pairs  # partners alike are one player
        self._tables = [[cast(WashersSkill, skill).table for skill in pair] for pair in pairs]
        scores, moves, due, openings = positions
        bounds = open_bounds(len(pairs), scores.endings + len(due))
        bounds[:, 0], bounds[:, 1] = 1, 0
        tables, endings = np.array(self._tables, float), bounds[:, : scores.endings]
        close(
            lambda: sweep_washers(bounds, moves, due, openings, tables),
            lambda: endings[..., 1] - endings[..., 0],
            len(pairs) * len(due) * len(rules.holes),
        )
        self._values = midpoints(bounds)

    @property
    def size(self) -> int:
        return self._values.nbytes

    def opening(self, score: Pair, first: Side, round_number: int = 1) -> float:
        return self._value(self._opens(score, first), round_number)

    def aims(self, game: Game) -> dict[str, float]:
        if game.winner:
            return {}
        assert isinstance(game, WashersGame)
        chances = self._aimed(lie_of(game), self._number(game), game.round_number, {})
        names = [*map(str, self.rules.holes), AWAY]
        return {
            name: known(chance if game.next is A else 1 - chance)
            for name, chance in zip(names, chances, strict=True)
        }

    def _in_play(self, game: Game) -> float:
        assert isinstance(game, WashersGame)
        if (number := self._number(game)) is not None:
            return self._value(number, game.round_number)
        return self._searched(lie_of(game), game.round_number, {})

    def _opens(self, score: Pair, first: Side) -> int:
        scores, _, _, openings = self.positions
        return int(openings[scores.number(score, first) - len(SIDES)])

    def _value(self, number: int, round_number: int) -> float:
        return float(self._values[partner_due(round_number, len(self._values)), number])

    def _number(self, game: WashersGame) -> int | None:
        """Found by following the round's throws. None after a knock-in, which is no move."""
        lie, throws = lie_of(game), []
        while game.last_play and not game.settled:
            throws.append(read_throw(game.last_play))
            game = game.undo()
        scores, moves, _, _ = self.positions
        number = self._opens(lie.score, lie.first)
        for lands, before, after in reversed(throws):
            if before or after:
                return None
            column = self.rules.holes.index(lands) + 1 if lands > MISS else 0
            number = int(moves[number - scores.endings, column])
        return number

    def _aimed(
        self, lie: Lie, number: int | None, round_number: int, seen: dict[object, float]
    ) -> list[float]:
        """The chance after aiming at each hole, and after throwing it away."""
        assert lie.due
        rules, (scores, moves, _, _) = self.rules, self.positions
        if number is None:
            lies = (washers.after_throw(rules, lie, Throw(h)) for h in (MISS, *rules.holes))
            missed, *dropped = (self._searched(after, round_number, seen) for after in lies)
        else:
            numbers = moves[number - scores.endings]
            missed, *dropped = (self._value(after, round_number) for after in numbers)
        table = self._tables[partner_due(round_number, len(self._tables))][lie.due]
        return [
            *(
                missed + sum(p * (then - missed) for p, then in zip(row, dropped, strict=True) if p)
                for row in table
            ),
            missed,
        ]

    def _searched(self, lie: Lie, round_number: int, seen: dict[object, float]) -> float:
        """The rest of the round, played out with the referee."""
        key = washers.gist(self.rules, lie)
        if key not in seen:
            if lie.due is None:
                ending = self.positions.scores.ending(self.rules, lie)
                seen[key] = self._value(ending, round_number)
            else:
                chances = self._aimed(lie, None, round_number, seen)
                unknown = sum(chances) * 0  # max and min would pass over what is not a number
                seen[key] = unknown + (max(chances) if lie.due is A else min(chances))
        return seen[key]
