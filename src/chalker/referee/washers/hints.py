"""What a side needs in washers. The ways to get there are tried on the rules, not assumed."""

import math
from itertools import combinations_with_replacement

from ..hints import Hint
from ..rules import WashersRules
from ..sides import Side
from . import throws
from .throws import Drop, Lie

_LONGEST_WAY = 4


def hint(rules: WashersRules, lie: Lie, side: Side) -> Hint:
    claims = lie.holes.on_target
    if claims and claims[0] is not side and lie.in_hand[side]:
        if rules.cancel == "net":
            return Hint("cancel-any")
        return Hint("cancel", holes=throws.answers(rules, lie, claims[0]))
    if side in claims:
        return Hint("on-target", rules.target)
    if rules.bust == "none":
        needed = throws.needs_to_pass(rules, lie, side)
        return Hint("at-least", needed) if needed > 0 else Hint("stay-ahead")
    needed = rules.target - throws.totals(lie.score, lie.holes)[side]
    if needed < 0:
        return Hint("over", -needed)
    return Hint("points", needed, _way(rules, lie, side, needed))


def _way(rules: WashersRules, lie: Lie, side: Side, needed: int) -> tuple[int, ...]:
    """The fewest washers from this side's hand that put it on target."""
    fewest = math.ceil(needed / max(rules.holes))
    most = needed + sum(hole for owner, hole in lie.holes.drops if owner is not side)
    for size in range(fewest, min(lie.in_hand[side], _LONGEST_WAY) + 1):
        for way in combinations_with_replacement(sorted(rules.holes, reverse=True), size):
            if not needed <= sum(way) <= most:  # only what the other side has in can be cancelled
                continue
            holes = lie.holes
            for hole in way:
                holes = throws.after_drop(rules, lie.score, holes, Drop(side, hole))
            if side in holes.on_target:
                return way
    return ()
