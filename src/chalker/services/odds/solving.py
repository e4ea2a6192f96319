"""Solved games, kept for the next question. This loads Numba, so the server only names it."""

import inspect
from collections import OrderedDict
from dataclasses import replace

from ...coach.odds import Odds
from ...coach.shuffleboard.solver import FrameOdds
from ...coach.skill import Skills
from ...coach.washers import positions
from ...coach.washers.positions import Positions, Progress, Scores, find_positions, scores_for
from ...coach.washers.solver import WashersOdds
from ...host.cache import cached
from ...referee import outcome, sides
from ...referee.rules import Rules, WashersRules
from ...referee.sides import Pair
from ...referee.washers import throws

_MOST_BYTES = 40_000_000
_MOST_SOLVED = 200
# Positions kept by a release with other code than this are never read.
_MAKERS = (positions, throws, outcome, sides)

_solved: OrderedDict[object, Odds] = OrderedDict()


def solved(
    rules: Rules, skills: Skills, start: Pair = (0, 0), progress: Progress | None = None
) -> Odds:
    scores = scores_for(rules, start) if isinstance(rules, WashersRules) else None
    key = rules, skills, scores or min(0, *start)
    if key not in _solved:
        if isinstance(rules, WashersRules):
            scores = scores_for(rules, start)
            found = _positions_held().get((rules, scores)) or positions_of(rules, scores, progress)
            _solved[key] = WashersOdds(rules, found, skills)
        else:
            _solved[key] = FrameOdds(rules, skills, start)
    _solved.move_to_end(key)
    while len(_solved) > 1 and (len(_solved) > _MOST_SOLVED or _bytes_held() > _MOST_BYTES):
        _solved.popitem(last=False)
    return _solved[key]


def positions_of(
    rules: WashersRules, scores: Scores, progress: Progress | None = None
) -> Positions:
    code = "".join(inspect.getsource(module) for module in _MAKERS)
    key = repr((replace(rules, name="", title="", stance=""), scores, code)).encode()
    content = cached(key, lambda: find_positions(rules, scores, progress).to_bytes())
    return Positions.from_bytes(content)


def _positions_held() -> dict[tuple[WashersRules, Scores], Positions]:
    """Every pair of skills under the same rules shares them."""
    each = (odds for odds in _solved.values() if isinstance(odds, WashersOdds))
    return {(odds.rules, odds.positions.scores): odds.positions for odds in each}


def _bytes_held() -> int:
    shared = sum(one.moves.nbytes + one.due.nbytes for one in _positions_held().values())
    return shared + sum(odds.size for odds in _solved.values())
