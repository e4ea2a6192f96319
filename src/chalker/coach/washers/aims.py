"""Where to aim: as most people would, or as the odds say."""

from typing import Final

from ...referee.rules import WashersRules
from ...referee.washers import outlook, throws
from ...referee.washers.game import WashersGame, lie_of

AWAY: Final = "away"  # the aim of a washer that is not meant to score
_AS_GOOD = 1e-8  # the solver's own margin


def plain_aim(game: WashersGame) -> int | None:
    return plain_aim_at(game.rules, lie_of(game))


def plain_aim_at(rules: WashersRules, lie: throws.Lie) -> int | None:
    """The hole that most people go for: the answer to a 21, or else the most points that fit."""
    side = lie.due
    assert side
    if side.other in lie.holes.on_target:
        return max(outlook.answers(rules, lie, side.other), default=None)
    return max(outlook.fitting(rules, lie, side), default=None)


def best_aim(aims: dict[str, float], game: WashersGame) -> str | None:
    """Of aims that are as good as each other, the plain one, or a side that cannot lose would
    throw away for ever. Failing that the one listed last: away, or the farthest hole."""
    top = max(aims.values(), default=0)
    best = [aim for aim, chance in aims.items() if chance >= top - _AS_GOOD]
    if len(best) > 1 and (plain := str(plain_aim(game))) in best:
        return plain
    return best[-1] if best else None
