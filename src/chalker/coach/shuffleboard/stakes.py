"""What a frame is played for: the chance of winning the game, for each way that it can end."""

from collections.abc import Mapping
from itertools import product

import numpy as np

from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard.frames import settle, worth, zones_of
from ...referee.sides import SIDES, A, Pair, Side
from ..arrays import Floats
from ..odds import Odds

_MOST_POINTS = 255
_MOST_EACH = 60  # where both sides score at once
_A_POINT = 1e-5  # so that a game that is as good as decided is still played for points


def stakes_of(
    rules: ShuffleboardRules,
    odds: Odds | None,
    score: Pair,
    first: Side,
    number: int,
    solo: tuple[Side, Mapping[int, float]] | None = None,
) -> Floats:
    """`[a, b]` is A's chance after frame `number`, with those points.

    Without odds, it goes by the lead.
    `solo` is the side at the table, and the chance of each number of points for the other's turn.
    """

    def chance(points: Pair) -> float:
        (a, b), opener, outcome = settle(rules, score, first, points, number)
        if outcome:
            win = float(outcome.winner is A)
        elif not (odds and (win := odds.opening((a, b), opener, number + 1)) >= 0):
            win = 0.5 + (a - b) / (2 * (abs(a - b) + rules.target))
        return win + _A_POINT * (points[0] - points[1])

    most = min(rules.weights * max(worth(rules, zone) for zone in zones_of(rules)), _MOST_POINTS)
    most = min(most, _MOST_EACH) if rules.count == "all" and not solo else most
    stakes, each = np.zeros((most + 1, most + 1)), range(most + 1)
    if solo:
        side, theirs = solo
        own = stakes if side is A else stakes.T
        for points in each:
            pairs = {(points, n) if side is A else (n, points): p for n, p in theirs.items() if p}
            own[points] = sum(p * chance(pair) for pair, p in pairs.items())
    elif rules.count == "all":
        for a, b in product(each, each):
            stakes[a, b] = chance((a, b))
    else:
        for side, points in product(SIDES, each):
            pair = (points, 0) if side is A else (0, points)
            stakes[pair] = chance(pair)
    return stakes
