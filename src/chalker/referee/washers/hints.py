"""What a side needs in washers. The ways to get there are tried on the rules, not assumed."""

import math
from itertools import combinations_with_replacement

from ..hints import Hint, lead_hint
from ..rules import WashersRules
from ..sides import Side
from . import outlook, settling, throws
from .throws import Drop, Lie

_LONGEST_WAY = 4


def hint(rules: WashersRules, lie: Lie, side: Side) -> Hint:
    if rules.outright and (ahead := settling.wins_outright(rules, lie)):
        return Hint("outright" if ahead is side else "outright-against")
    claims = lie.holes.on_target
    if claims and claims[0] is not side and lie.in_hand[side]:
        if rules.cancel == "net":
            return Hint("cancel-any")
        if holes := outlook.answers(rules, lie, claims[0]):
            return Hint("cancel", holes=holes, names=names_of(rules, holes))
        if not isinstance(rules.tie, int):  # or else reaching the target too is an answer
            return Hint("cannot-cancel", rules.target)
    if side in claims:
        return Hint("on-target", rules.target)
    running = throws.totals(lie)
    own = running[side]
    if rules.rounds:
        return lead_hint(own, running[side.other], rules.win_by)
    if rules.bust == "none":
        needed = max(rules.target, running[side.other] + rules.win_by) - own
        return Hint("at-least", needed) if needed > 0 else Hint("stay-ahead", by=rules.win_by)
    needed = rules.target - own
    if needed < 0:
        return Hint("over", -needed)
    way = _way(rules, lie, side, needed)
    return Hint("points", needed, way, names=names_of(rules, way))


def names_of(rules: WashersRules, holes: tuple[int, ...]) -> tuple[str, ...]:
    """The name of each of these holes, or none if they go by their values."""
    return tuple(rules.names[rules.holes.index(hole)] for hole in holes) if rules.names else ()


def _way(rules: WashersRules, lie: Lie, side: Side, needed: int) -> tuple[int, ...]:
    """The fewest washers from this side's hand that put it on target."""
    sizes = range(math.ceil(needed / max(rules.holes)), min(lie.in_hand[side], _LONGEST_WAY) + 1)
    if not sizes:
        return ()
    most = needed + sum(hole for owner, hole in lie.holes.drops if owner is not side)
    for size in sizes:
        for way in combinations_with_replacement(sorted(rules.holes, reverse=True), size):
            if not needed <= sum(way) <= most:  # only what the other side has in can be cancelled
                continue
            holes = lie.holes
            for hole in way:
                holes = throws.after_drop(rules, lie.base, holes, Drop(side, hole))
            if side in holes.on_target:
                return way
    return ()
