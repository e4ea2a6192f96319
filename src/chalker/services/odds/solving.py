"""Solved games, kept for the next question. This loads Numba, so only a job imports it."""

import inspect
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVar, cast

from cachetools import LRUCache

from ...coach.following import check_followed
from ...coach.odds import Odds, Progress
from ...coach.shuffleboard.solver import frame_odds
from ...coach.skill import Skills
from ...coach.washers import positions
from ...coach.washers import scores as numbering
from ...coach.washers.positions import Positions, find_positions
from ...coach.washers.scores import Scores, scores_for
from ...coach.washers.solver import WashersOdds
from ...host.cache import cached
from ...referee import outcome, sides
from ...referee.rules import Rules, ShuffleboardRules, WashersRules
from ...referee.sides import Pair
from ...referee.washers import throws

T = TypeVar("T", bound=Odds | Positions)
_MOST_BYTES = 40_000_000
_MOST_KEPT = 200
# Positions kept by a release with other code than this are never read.
_MAKERS = (positions, numbering, throws, outcome, sides)


def _weight(one: Odds | Positions) -> int:
    """Its size, but such that the largest game fits beside its positions."""
    return min(max(one.size, _MOST_BYTES // _MOST_KEPT), _MOST_BYTES // 2)


_kept: LRUCache[Hashable, Odds | Positions] = LRUCache(_MOST_BYTES, _weight)


def solved(
    rules: Rules, skills: Skills, start: Pair = (0, 0), progress: Progress | None = None
) -> Odds:
    check_followed(rules)
    match rules:
        case WashersRules():
            scores = scores_for(rules, start)
            shared = _once((rules, scores), lambda: positions_of(rules, scores, progress))
            return _once((rules, skills, scores), lambda: WashersOdds(rules, shared, skills))
        case ShuffleboardRules():
            return _once((rules, skills, min(0, *start)), lambda: frame_odds(rules, skills, start))


def _once(key: Hashable, make: Callable[[], T]) -> T:
    if key not in _kept:
        _kept[key] = make()
    return cast(T, _kept[key])


def positions_of(
    rules: WashersRules, scores: Scores, progress: Progress | None = None
) -> Positions:
    code = "".join(inspect.getsource(module) for module in _MAKERS)
    key = repr((replace(rules, name="", title="", stance=""), scores, code)).encode()
    content = cached(key, lambda: find_positions(rules, scores, progress).to_bytes())
    return Positions.from_bytes(content)
