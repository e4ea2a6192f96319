"""The end of a round of washers: its score, who opens the next, and who has won."""

from typing import Literal, NamedTuple

from ..calls import WhyFirst
from ..outcome import Outcome, Reason, led, reached
from ..rules import WashersRules
from ..sides import A, B, Pair, Side, leader, plus
from .busts import Busted, over
from .throws import Lie, left, made, netted

Feat = Literal["each", "alike"] | int  # what wins outright; a number is a hole


class Settlement(NamedTuple):
    """What the end of a round gives."""

    score: Pair
    next_first: Side
    outcome: Outcome | None
    busts: tuple[Busted, ...]  # those left until now
    restart: bool
    points: Pair
    why_first: WhyFirst


def near_points(rules: WashersRules, lie: Lie) -> int:
    """What the nearest washers are worth to their side: nothing, if a washer left outranks them."""
    if not (rules.closest and lie.near and lie.near.side):
        return 0
    if rules.count == "ahead" and left(rules, lie.holes.drops, lie.near.side.other):
        return 0
    return rules.closest.value * lie.near.count


def settle(rules: WashersRules, lie: Lie) -> Settlement:
    """The round ended as the washers lie. Before its end, this is the provisional result."""
    _, points, on_target, _, _ = lie.holes
    if lie.near and lie.near.side:
        points = plus(points, lie.near.side, near_points(rules, lie))
        points = netted(points) if rules.cancel == "net" else points
    score, busts, restart = _scored(rules, lie.base, points, on_target)
    for bust in lie.busts:
        points = plus(points, bust.side, bust.points)
    next_first, why = _opener(rules, lie, points, score)
    outcome = _outcome(rules, lie, score, () if restart else on_target)
    return made(Settlement, (score, next_first, outcome, busts, restart, points, why))


def provisional(rules: WashersRules, lie: Lie) -> Pair:
    """The score that `settle` would give, without the work of the rest."""
    if lie.near:
        return settle(rules, lie).score
    return _scored(rules, lie.base, lie.holes.points, lie.holes.on_target)[0]


def _scored(
    rules: WashersRules, base: Pair, points: Pair, on_target: tuple[Side, ...]
) -> tuple[Pair, tuple[Busted, ...], bool]:
    """The score, the busts in it, and whether it is a restart."""
    if len(on_target) == 2 and isinstance(rules.tie, int):
        return (rules.tie, rules.tie), (), True
    a, b = base[0] + points[0], base[1] + points[1]
    busts = over(rules, base, points)
    for bust in busts:
        a, b = (bust.score, b) if bust.side is A else (a, bust.score)
    return (a, b), busts, False


def _opener(rules: WashersRules, lie: Lie, points: Pair, score: Pair) -> tuple[Side, WhyFirst]:
    level: WhyFirst
    if rules.order == "last-in":
        side, level = lie.holes.last_in, "no-drop"
    elif rules.order == "most-points":
        side, level = leader(points), "level"
    elif rules.order == "leader":
        side, level = leader(score), "level-score"
    else:
        side, level = leader((score[0] - lie.score[0], score[1] - lie.score[1])), "level-gain"
    return (side, rules.order) if side else (lie.first, level)


def _outcome(
    rules: WashersRules, lie: Lie, score: Pair, on_target: tuple[Side, ...]
) -> Outcome | None:
    if rules.outright and (side := wins_outright(rules, lie)):
        return Outcome(side, Reason.OUTRIGHT)
    if len(on_target) == 2:
        return Outcome(on_target[0], Reason.ARRIVED_FIRST)
    if on_target:
        unanswered = rules.step_off and rules.cancel != "none"
        return Outcome(on_target[0], Reason.STEPPED_OFF if unanswered else Reason.EXACT)
    outcome = None
    if rules.rounds:
        outcome = led(score, lie.number, rules.rounds, rules.win_by)
    elif rules.bust == "none":
        outcome = reached(score, rules.target, rules.win_by)
    if not outcome and rules.skunk and is_skunk(rules, score):
        return Outcome(A if score[0] > 0 else B, Reason.SKUNK)
    return outcome


def is_skunk(rules: WashersRules, score: Pair) -> bool:
    return rules.skunk is not None and max(score) >= rules.skunk and min(score) <= 0


def feat_of(rules: WashersRules, lie: Lie, side: Side) -> Feat | None:
    """The first of the ways to win outright that this side has."""
    own = left(rules, lie.holes.drops, side)
    has: dict[Feat, bool] = {
        "each": len(set(own)) == len(rules.holes),
        "alike": len(own) == rules.throws and len(set(own)) == 1,
    }
    return next((feat for feat in rules.outright if has.get(feat, feat in own)), None)


def wins_outright(rules: WashersRules, lie: Lie) -> Side | None:
    """The side that alone has a way to win outright, as the washers lie."""
    return leader((feat_of(rules, lie, A) is not None, feat_of(rules, lie, B) is not None))
