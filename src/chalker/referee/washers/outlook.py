"""What can still happen in a round of washers, for hints, pads and the coach."""

from functools import lru_cache

from ..rules import WashersRules
from ..sides import A, B, Side
from .throws import Drop, Lie, after_drop, cancels


def answers(rules: WashersRules, lie: Lie, claimant: Side) -> tuple[int, ...]:
    """The holes in which one washer of the other side takes this side off the target."""
    other = claimant.other
    return tuple(hole for hole in rules.holes if cancels(rules, lie.holes, Drop(other, hole)))


def fitting(rules: WashersRules, lie: Lie, side: Side) -> tuple[int, ...]:
    """The holes in which one washer of this side leaves it clear of a bust."""

    def total(hole: int) -> int:
        holes = after_drop(rules, lie.base, lie.holes, Drop(side, hole))
        return lie.base[side] + holes.points[side]

    return tuple(h for h in rules.holes if rules.bust == "none" or total(h) <= rules.target)


def order_can_matter(rules: WashersRules) -> bool:
    """Whether the same washers, thrown in another order, could end a round differently."""
    both_can_be_on = rules.bust != "none" and rules.cancel != "net"
    earlier_wins = both_can_be_on and not isinstance(rules.tie, int)
    return earlier_wins or rules.step_off or rules.order == "last-in" or rules.bust_at != "round"


def gist(rules: WashersRules, lie: Lie) -> tuple[object, ...]:
    """All that the rest of a round from one score depends on, if nothing more is knocked in."""
    drops, points, on_target, last_in, _ = lie.holes
    opener = last_in if last_in and rules.order == "last-in" else lie.first
    counting: object = points
    if rules.cancel == "hole":
        counting = _uncancelled(rules.holes, drops)
    elif rules.outright:
        counting = tuple(sorted(drops))
    essence = lie.due, lie.in_hand, counting, on_target, opener
    if rules.closest:
        return *essence, lie.on_board, lie.near
    if lie.busts:
        lead = sum(bust.points if bust.side is A else -bust.points for bust in lie.busts)
        return *essence, lie.base, lead if rules.order == "most-points" else None
    return essence


@lru_cache(maxsize=20_000)
def _uncancelled(holes: tuple[int, ...], drops: tuple[Drop, ...]) -> tuple[int, ...]:
    return tuple(drops.count((A, hole)) - drops.count((B, hole)) for hole in holes)
