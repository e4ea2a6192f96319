"""The calls for a washers throw. They report what `washers` decided, and decide nothing."""

from collections.abc import Iterator
from dataclasses import replace

from ..calls import Call, PlayOn, ThrowsFirst
from ..rules import WashersRules
from ..sides import SIDES, Names, Side, leader
from . import calls as c
from . import throws
from .throws import DEAD, MISS, Lie, Settlement, Throw


def throw_calls(
    rules: WashersRules, names: Names, before: Lie, throw: Throw, after: Lie
) -> list[Call]:
    assert before.due
    calls = list(_drop_calls(rules, names, before, throw))
    if throw.lands == DEAD or (throw.lands == MISS and not calls):
        calls.insert(0, c.Missed(before.due, names, dead=throw.lands == DEAD))
    if after.due:
        calls += _standing_calls(rules, names, before, after)
    if len(calls) > 1 and isinstance(calls[0], c.Dropped) and isinstance(calls[1], c.StepsOff):
        return calls[1:] if calls[0].side is calls[1].side else calls  # it would say 21 twice
    return calls


def _drop_calls(rules: WashersRules, names: Names, lie: Lie, throw: Throw) -> Iterator[Call]:
    assert lie.due
    holes = lie.holes
    for number, drop in enumerate(throws.drops_of(lie.due, throw)):
        side, hole = drop
        had = holes.points[side.other]
        holes = throws.after_drop(rules, lie.score, holes, drop)
        taken, totals = had - holes.points[side.other], throws.totals(lie.score, holes)
        if throw.lands <= MISS or number != len(throw.before):
            yield c.KnockedIn(side, names, lie.due, hole, None if taken else totals[side])
        elif not taken:
            yield c.Dropped(side, names, hole, totals[side])
        if taken:
            yield c.Cancelled(side, names, hole, taken, totals, net=rules.cancel == "net")


def _standing_calls(rules: WashersRules, names: Names, before: Lie, after: Lie) -> Iterator[Call]:
    """Where a throw leaves a round that goes on."""
    was, now = throws.totals(before.score, before.holes), throws.totals(after.score, after.holes)
    provisional = throws.settle(rules, after)
    for side in provisional.busts:
        if now[side] != was[side]:
            yield c.Over(side, names, now[side], rules.target, provisional.score[side])

    claims, earlier = after.holes.on_target, before.holes.on_target
    new_claim = claims[:1] != earlier[:1]
    if claims and new_claim and rules.step_off:
        yield c.StepsOff(claims[0], names, rules.target)
    elif claims and new_claim:
        yield c.OnTarget(claims[0], names, rules.target, second=False)
    if len(claims) == 2 and claims != earlier:
        if provisional.restart:
            yield c.BothOnTarget(None, names, rules.target, provisional.score[0])
        else:
            yield c.OnTarget(claims[1], names, rules.target, second=True)
    if claims and rules.step_off:
        holes = throws.answers(rules, after, claims[0])
        yield c.MustCancel(claims[0].other, names, holes, net=rules.cancel == "net")
    elif after.due and _returns(rules, before, after.due):
        yield c.StepsOn(after.due, names, after.in_hand[after.due])


def _returns(rules: WashersRules, before: Lie, due: Side) -> bool:
    """Whether the side now due had stepped off: nothing else interrupts washers thrown in a row."""
    if not rules.step_off or due is before.due:
        return False
    if rules.turns == "in-a-row":
        return before.in_hand[due] < rules.throws
    return due in before.holes.on_target


def round_calls(
    rules: WashersRules, names: Names, number: int, lie: Lie, settled: Settlement
) -> Iterator[Call]:
    points = lie.holes.points
    for side in SIDES:
        if side in settled.busts:
            start, score = lie.score[side], settled.score[side]
            floored = score != throws.bust_score(replace(rules, floor=None), start, points[side])
            yield c.Bust(side, names, start, points[side], rules.target, score, rules.bust, floored)
    if settled.restart:
        yield c.Restart(None, names, rules.target, settled.score[0])
    yield c.RoundOver(None, names, number, points, settled.score)
    if not settled.outcome and max(settled.score) >= rules.target:
        yield PlayOn(None, names, rules.target, settled.score, win_by=1)


def first_call(rules: WashersRules, threw: Names, names: Names, lie: Lie, first: Side) -> Call:
    """Who opens the next round. `names` are its throwers, and `threw` this round's."""
    if rules.order == "last-in" and lie.holes.drops:
        return ThrowsFirst(first, names, "last-in", threw[first])
    if rules.order == "last-in":
        return ThrowsFirst(first, names, "no-drop")
    if leader(lie.holes.points):
        return ThrowsFirst(first, names, "most-points", threw[first])
    return ThrowsFirst(first, names, "level")
