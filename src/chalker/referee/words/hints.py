"""What each side needs, in words. The ways to get there are tried on the rules, not assumed."""

import math
from collections import Counter
from itertools import combinations_with_replacement

from ..errors import listed
from ..rules import ShuffleboardRules, WashersRules
from ..shuffleboard import frames
from ..sides import Names, Pair, Side
from ..washers import throws
from ..washers.throws import Drop, Lie
from .sentences import a_or_an

_LONGEST_WAY = 4
_NUMBER_WORDS = {2: "two", 3: "three", 4: "four"}


def washers_hint(rules: WashersRules, lie: Lie, side: Side, names: Names) -> str:
    name, total = names[side], throws.totals(lie.score, lie.holes)[side]
    claims = lie.holes.on_target
    if claims and claims[0] is not side and lie.in_hand[side]:
        holes = throws.answers(rules, lie, claims[0])
        answer = "any hole" if rules.cancel == "net" else listed(f"the {hole}" for hole in holes)
        return f"{name} needs {answer} to cancel."
    if side in claims:
        return f"{name} is on {rules.target}."
    if rules.bust == "none":
        needed = throws.needs_to_pass(rules, lie, side)
        return f"{name} needs {needed} or more." if needed > 0 else f"{name} needs to stay ahead."
    if total > rules.target:
        return f"{name} is {total - rules.target} over."
    needed, way = rules.target - total, _way(rules, lie, side)
    if way == a_or_an(needed):
        return f"{name} needs {way}."
    return f"{name} needs {needed}: {way}." if way else f"{name} needs {needed}."


def _way(rules: WashersRules, lie: Lie, side: Side) -> str | None:
    """The fewest washers from this side's hand that put it on target."""
    fewest = math.ceil(
        (rules.target - throws.totals(lie.score, lie.holes)[side]) / max(rules.holes)
    )
    for size in range(fewest, min(lie.in_hand[side], _LONGEST_WAY) + 1):
        for way in combinations_with_replacement(sorted(rules.holes, reverse=True), size):
            holes = lie.holes
            for hole in way:
                holes = throws.after_drop(rules, lie.score, holes, Drop(side, hole))
            if side in holes.on_target:
                parts = (
                    a_or_an(hole) if times == 1 else f"{_NUMBER_WORDS[times]} {hole}s"
                    for hole, times in Counter(way).items()
                )
                return listed(parts, "and")
    return None


def shuffleboard_hint(rules: ShuffleboardRules, score: Pair, side: Side, names: Names) -> str:
    return f"{names[side]} needs {frames.needs(rules, score, side)}."
