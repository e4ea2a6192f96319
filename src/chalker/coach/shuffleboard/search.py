"""Finding a shot. Nothing here knows of knocking, blocking or drawing: it tries lines and lengths
under the thrower's error, lets the other side answer, and keeps what wins the game most often."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...referee.shuffleboard.frames import Measured
from ...referee.sides import SIDES, Side
from ..arrays import Floats
from ..skill import grade_of
from .counting import counting_of
from .hands import Hand, hand_of
from .physics import COLUMNS, board_of
from .surface import Shot, Surface, place
from .throwing import table_of, throw, work_of
from .thrown import Thrown, kind_of
from .trials import NOBODY, REPLY_ERRORS, Trial, try_shots

# For each level, the rounds of a race: how many shots stay in it, and how many more throws of each.
_RACES = (
    ((12, 4), (4, 8)),
    ((24, 4), (8, 12), (3, 16)),
    ((36, 4), (16, 8), (6, 24), (3, 32)),
    ((60, 8), (30, 16), (15, 32), (8, 64), (4, 128)),
)
_WIDE_RACE = ((60, 12), (40, 24), (28, 96))
_FIRST_LOOK = 12  # throws of every shot, with no reply
_NO_REPLY = 6  # a race with no reply to work out affords this many times the throws
_USUAL_WORK = 40  # of a knock. Where it is twice that, half the throws are made, and so on
_JAMMED = 16  # times that work, from which there is no time for replies
_LANES, _MOST_TARGETS, _OWN_GROUPS = 9, 6, 3
_SPREAD = np.array([0.7548776662466927, 0.5698402909980532])  # steps that fill a square evenly
_NORMAL = np.array([NormalDist().inv_cdf((n + 0.5) / 1024) for n in range(1024)])


class Position(NamedTuple):
    surface: Surface
    weights: tuple[Measured, ...]
    side: Side
    to_come: Sequence[Side]
    levels: tuple[str, str]
    stakes: Floats


class Option(NamedTuple):
    """`win` is the thrower's, and `points` are A's and B's means, after the best reply."""

    shot: Shot
    win: float
    points: tuple[float, float]


class Search:
    """The same seed gives the same answers, with any number of threads."""

    def __init__(self, position: Position, seed: object = 0, threads: int = 1) -> None:
        surface, weights, side, to_come, levels, _ = self._position = position
        self._chance, self._threads = Random(str(seed)), threads
        self._table, self._board = table_of(weights), board_of(surface)
        self._counting = counting_of(surface.rules)
        self._crowding = max(self._work_of_a_knock() // _USUAL_WORK, 1)
        replier = side.other if side.other in to_come else side
        self._hand, self._reply_hand = hand_of(levels[side]), hand_of(levels[replier])
        self._trial = Trial(
            SIDES.index(side),
            SIDES.index(replier) if to_come and self._crowding < _JAMMED else NOBODY,
            len(to_come),
            SIDES.index(side.other) if surface.rules.clear else NOBODY,
            self._doubt(self._reply_hand),
            surface.rules.knock_offs or surface.rules.turns == "solo",
        )

    def best(self, wide: bool = False) -> list[Option]:
        """Best first. A wide search thinks harder, and weighs every finalist as well as the top."""
        position = self._position
        race = _WIDE_RACE if wide else _RACES[grade_of(position.levels[position.side])]
        groups, lines = zip(*self._lines(), strict=True)
        every = np.array(lines)
        looks = self.weigh(every, _FIRST_LOOK, replies=False)[:, 0]
        # The best of each sort goes on, since a block only shows its worth after the reply.
        of_each = {groups[at]: at for at in np.argsort(looks, kind="stable").tolist()}
        lines_in = every[sorted(of_each.values(), key=lambda at: -looks[at])]
        if not position.to_come:
            lines_in = self._tuned(lines_in)
        lines_in = self.kept_on(lines_in)
        if not self._trial.knock_offs:  # a forbidden throw costs only a weight, but none is meant
            lines_in = lines_in[[not self._thrown(line).put_back for line in lines_in.tolist()]]
        totals, thrown = np.zeros((len(lines_in), 3)), 0
        for stay, throws in race:
            throws *= 1 if position.to_come else _NO_REPLY
            lines_in, totals = lines_in[:stay], totals[:stay]
            totals, thrown = totals + throws * self.weigh(lines_in, throws), thrown + throws
            order = np.argsort(-totals[:, 0], kind="stable")
            lines_in, totals = lines_in[order], totals[order]
        return self._options(lines_in, totals / thrown)

    def finalists(self, lines: Floats) -> list[Option]:
        """In the order given, and weighed as well as those of a wide search."""
        throws = sum(throws for _, throws in _WIDE_RACE)
        throws *= 1 if self._position.to_come else _NO_REPLY
        return self._options(lines, self.weigh(lines, throws))

    def kept_on(self, lines: Floats) -> Floats:
        """Each line, or the nearest that does something if it is thrown perfectly.

        A hanger is far narrower than a hand's error, so a line just past the end scores almost as
        often, and sometimes more by luck. But nobody who tries for one aims to go off.
        """
        board, inside = self._board, self._board.diameter / 4
        edge = board.half_width - inside
        kept = []
        for start, aim, reach in lines.tolist():
            tries = [(start, aim, reach)]
            if reach < (board.short + board.length) / 2:  # any softer is meant to be thrown away
                within = min(max(aim, -edge), edge)
                on = min(max(reach, inside), board.short - inside)
                tries += [(start, within, reach), (start, within, on)]
            others = (line for line in tries if line != tries[-1])
            kept.append(next(filter(self._does_something, others), tries[-1]))
        return np.array(kept)

    def weigh(self, lines: Floats, throws: int, replies: bool = True) -> Floats:
        """For each start, aim and reach: the means of the winning chance and both sides' points."""
        board, (start, aim, reach) = self._board, lines.T
        throws = math.ceil(throws / self._crowding)
        slope = (aim - start) / board.length
        slide = np.maximum(board.length - reach, 0) * np.hypot(1, slope)
        shots = np.column_stack([np.sqrt(2 * board.deceleration * slide), slope, start])
        # Every shot meets the same errors, so that luck hardly enters a comparison.
        errors = self._errors(self._hand, throws)
        reply_errors = self._errors(self._reply_hand, throws * REPLY_ERRORS)
        trial = self._trial if replies else self._trial._replace(replier=NOBODY)
        setting = trial, board, self._counting, self._position.stakes

        def batch(some: Floats) -> Floats:
            room, totals = np.zeros((2, len(self._table) + 2, COLUMNS)), np.zeros((len(some), 3))
            try_shots(self._table, some, errors, reply_errors, *setting, room, totals)
            return totals / throws

        if self._threads == 1:
            return batch(shots)
        parts = np.array_split(shots, self._threads * 2)
        return np.concatenate(list(_pool(self._threads).map(batch, parts)))

    def _options(self, lines: Floats, means: Floats) -> list[Option]:
        return [
            Option(self._position.surface.shot(*line), min(max(win, 0), 1), (a, b))
            for line, (win, a, b) in zip(lines.tolist(), means.tolist(), strict=True)
        ]

    def _does_something(self, line: tuple[float, float, float]) -> bool:
        return kind_of(self._position.surface.rules, self._thrown(line)) != "away"

    def _thrown(self, line: Sequence[float]) -> Thrown:
        surface, weights, side, *_ = self._position
        return throw(surface, weights, side, surface.shot(*line))

    def _work_of_a_knock(self) -> int:
        """Weights in a heap take far longer to settle. Counted, as a clock would spoil the seed."""
        surface, weights, board = self._position.surface, self._position.weights, self._board
        lanes = [offset for _, offset in map(place, weights)] or [0.0]
        knocks = [surface.shot(at, at + board.diameter / 5, -board.length / 4) for at in lanes]
        return sum(work_of(surface, weights, knock) for knock in knocks) // len(knocks)

    def _errors(self, hand: Hand, count: int) -> Floats:
        shift = [self._chance.random(), self._chance.random()]
        evenly = (np.arange(count)[:, None] * _SPREAD + shift) % 1
        normal = _NORMAL[(evenly * len(_NORMAL)).astype(int)]
        return np.asarray(normal * [hand.speed, math.radians(hand.angle)] + [1, 0])

    def _doubt(self, hand: Hand) -> float:
        return 2 * hand.speed * self._board.length

    def _lines(self) -> Iterator[tuple[object, tuple[float, float, float]]]:
        """Each start, aim and reach to try, with the sort that it is of."""
        board, doubt = self._board, self._doubt(self._hand)
        edge = board.half_width - board.diameter / 2
        softly = [board.diameter / 2 + doubt * share for share in (0, 0.5, 1, 1.6, 2.6)]
        softly += [board.short * 0.45, max(board.short - 2 * doubt, board.short * 0.6)]
        firmly = [-board.length * share for share in (0.04, 0.1, 0.2, 0.5)]
        for aim, reach in product(np.linspace(-edge, edge, _LANES).tolist(), softly):
            for start in (aim, -edge, edge):
                yield (reach, "side" if abs(aim) > edge / 2 else "middle"), (start, aim, reach)
        yield "away", (0, 0, board.length * 0.99)
        targets = sorted(map(place, self._position.weights))[:_MOST_TARGETS]
        for rank, (distance, offset) in enumerate(targets):
            for start, cut in product((offset, -edge, edge), (0, -0.4, 0.4)):
                across = offset + cut * board.diameter - start
                aim = start + across * board.length / max(board.length - distance, board.diameter)
                for reach in (*softly, *firmly):
                    yield (reach, min(rank, _OWN_GROUPS)), (start, aim, reach)

    def _tuned(self, lines: Floats) -> Floats:
        """The last throw has no reply to pay for, so each line can be moved a little to suit."""
        steps = [0, self._board.diameter / 6, self._doubt(self._hand) / 3]
        nearby = lines[:, None] + np.array(list(product([0], (-1, 0, 1), (-1, 0, 1)))) * steps
        looks = self.weigh(nearby.reshape(-1, 3), 4 * _FIRST_LOOK)[:, 0].reshape(len(lines), -1)
        best = nearby[np.arange(len(lines)), looks.argmax(axis=1)]
        return np.asarray(best[np.argsort(-looks.max(axis=1), kind="stable")])


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads)
