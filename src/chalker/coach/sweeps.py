"""The compiled inner loops of both solvers.

A value is A's winning chance, kept as two bounds: one counts a game that is still going as lost,
and the other as won. Each sweep brings them closer, and the truth is always between them.
"""

import numpy as np
from numpy.typing import NDArray

from .arrays import Floats
from .compiled import compiled


@compiled
def sweep_washers(
    bounds: Floats,
    moves: NDArray[np.uint32],
    due: NDArray[np.uint8],
    openings: NDArray[np.uint32],
    then: NDArray[np.uint32],
    chances: Floats,
) -> None:
    """`bounds[partner, number]` and `chances[partner, side, aim, hole]`. Each ending is worth what
    `then` numbers: its opening, unless the game ends there."""
    partners, endings = len(bounds), len(openings) + 2
    begins = 0
    for pair in range(0, len(openings), 2):
        ends = max(openings[pair], openings[pair + 1]) + 1 - endings
        for partner in range(partners):
            values = bounds[partner]
            if moves.shape[1] == 4:
                _three_holes(values, moves, due, chances[partner], begins, ends, endings)
            else:
                _any_holes(values, moves, due, chances[partner], begins, ends, endings)
            before = bounds[partner - 1]  # whose rounds end in this one's
            for opening in (pair, pair + 1):
                before[2 + opening, 0] = values[then[opening], 0]
                before[2 + opening, 1] = values[then[opening], 1]
        begins = ends


@compiled
def _any_holes(
    values: Floats,
    moves: NDArray[np.uint32],
    due: NDArray[np.uint8],
    chances: Floats,
    begins: int,
    ends: int,
    endings: int,
) -> None:
    holes = moves.shape[1] - 1
    for at in range(begins, ends):
        side = due[at]
        sign = 1.0 - 2.0 * side
        for bound in range(2):
            missed = values[moves[at, 0], bound]
            best = 0.0  # what throwing it away gains
            for aim in range(holes):
                gain = 0.0
                for hole in range(holes):
                    gain += chances[side, aim, hole] * (values[moves[at, hole + 1], bound] - missed)
                best = max(best, sign * gain)
            values[endings + at, bound] = missed + sign * best


@compiled
def _three_holes(
    values: Floats,
    moves: NDArray[np.uint32],
    due: NDArray[np.uint8],
    chances: Floats,
    begins: int,
    ends: int,
    endings: int,
) -> None:
    """The same, unrolled for the usual board."""
    for at in range(np.uint64(begins), np.uint64(ends)):
        s = due[at]
        sign = 1.0 - 2.0 * s
        for bound in range(2):
            missed = values[moves[at, 0], bound]
            near = sign * (values[moves[at, 1], bound] - missed)
            middle = sign * (values[moves[at, 2], bound] - missed)
            far = sign * (values[moves[at, 3], bound] - missed)
            best = 0.0
            for aim in range(3):
                gain = (
                    chances[s, aim, 0] * near
                    + chances[s, aim, 1] * middle
                    + chances[s, aim, 2] * far
                )
                best = gain if gain > best else best
            values[np.uint64(endings) + at, bound] = missed + sign * best


@compiled
def sweep_frames(
    bounds: Floats,
    open_scores: NDArray[np.int64],
    folds: NDArray[np.int64],
    results: NDArray[np.int64],
    chances: Floats,
) -> None:
    """`bounds[partner, first, score]`, with scores numbered so that a frame adds to the number.
    `results[first, n]` is what is added and who opens next, by `chances[partner, first, n]`."""
    partners = len(bounds)
    loop = partners * (1 + partners % 2)
    moved, stays = np.empty((partners, 2, 2)), np.empty((partners, 2))
    after_level = np.arange(2)  # who opens after a frame that changed nothing
    for score in open_scores:
        for partner in range(partners):
            after = bounds[(partner + 1) % partners]
            for first in range(2):
                low = high = level = 0.0
                for n in range(results.shape[1]):
                    chance, opener = chances[partner, first, n], results[first, n, 1]
                    then = folds[score + results[first, n, 0]]
                    if then == score:
                        level += chance
                        after_level[first] = opener
                    else:
                        low += chance * after[opener, then, 0]
                        high += chance * after[opener, then, 1]
                moved[partner, first, 0], moved[partner, first, 1] = low, high
                stays[partner, first] = level
        # Enough such frames bring back the same players and hammer, so that loop is summed at once.
        for partner in range(partners):
            for first in range(2):
                low, high, level, who, opener = 0.0, 0.0, 1.0, partner, first
                for _ in range(loop):
                    low += level * moved[who, opener, 0]
                    high += level * moved[who, opener, 1]
                    level *= stays[who, opener]
                    who, opener = who + 1 if who + 1 < partners else 0, after_level[opener]
                if 1 - level > 1e-12:
                    bounds[partner, first, score, 0] = low / (1 - level)
                    bounds[partner, first, score, 1] = high / (1 - level)
