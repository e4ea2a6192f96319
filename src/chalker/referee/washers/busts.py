"""Going over the target in washers, and where that leaves a side."""

from typing import Literal, NamedTuple

from ..rules import PlusExcess, WashersRules
from ..sides import A, B, Pair, Side

Held = Literal["floor", "target"] | None  # what kept a bust from going where its rule says


class Busted(NamedTuple):
    """A side went over the target with `points` from `base`, and that leaves it on `score`."""

    side: Side
    base: int
    points: int
    score: int
    held: Held
    lifted: tuple[int, ...] = ()  # the hole of each
    given_up: int = 0


def over(rules: WashersRules, base: Pair, points: Pair) -> tuple[Busted, ...]:
    """The bust of each side that these points take over the target."""
    (a, b), (for_a, for_b) = base, points
    busts: tuple[Busted, ...] = ()
    if a + for_a > rules.target and rules.bust != "none":
        busts += (Busted(A, a, for_a, *_bust(rules, a, for_a)),)
    if b + for_b > rules.target and rules.bust != "none":
        busts += (Busted(B, b, for_b, *_bust(rules, b, for_b)),)
    return busts


def bust_score(rules: WashersRules, start: int, points: int) -> int:
    return _bust(rules, start, points)[0]


def _bust(rules: WashersRules, start: int, points: int) -> tuple[int, Held]:
    if rules.bust == "subtract":
        score = start - points
    elif rules.bust == "overage":
        score = (start + points) % rules.target
    elif isinstance(rules.bust, PlusExcess):
        score = rules.bust.score + start + points - rules.target
        if score >= rules.target:
            return rules.target - 1, "target"
    else:
        score = rules.bust if isinstance(rules.bust, int) else start
    if rules.floor is not None and score < rules.floor:
        return rules.floor, "floor"
    return score, None
