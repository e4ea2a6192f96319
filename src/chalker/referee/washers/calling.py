"""When each washers call is made. `throws` and `settling` decide, and this reports."""

from collections.abc import Iterator
from functools import lru_cache

from ..calls import Call, PlayOn, ThrowsFirst
from ..rules import WashersRules, hole_name
from ..sides import SIDES, A, Names, Side
from . import outlook, settling, throws
from .busts import Busted, over
from .calls import (
    BothOnTarget,
    Bust,
    Cancelled,
    CannotCancel,
    Dropped,
    KnockedIn,
    Lifted,
    Missed,
    MustCancel,
    Nearest,
    NeitherOutright,
    OnTarget,
    Outranked,
    Outright,
    Over,
    Restart,
    RoundOver,
    ShutsOut,
    StepsOff,
    StepsOn,
    WhoIsNearest,
)
from .hints import names_of
from .settling import Settlement
from .throws import DEAD, NO_HOLE, Holes, Lie, Throw

_missed = lru_cache(maxsize=256)(Missed)  # most throws miss, and a call is slow to make


def throw_calls(
    rules: WashersRules, names: Names, before: Lie, throw: Throw, after: Lie
) -> list[Call]:
    by = before.due
    assert by
    lands, earlier, later = throw
    calls: list[Call]
    if earlier or later or after.busts is not before.busts:
        calls = _eventful_calls(rules, names, before, throw, after)
    elif lands in NO_HOLE:
        calls = [_missed(by, names, lands == DEAD)]
    else:
        calls = _drop_calls(rules, names, before, before.holes, after.holes, None)
    if after.due:
        _add_standing(calls, rules, names, before, after)
    return calls


def _eventful_calls(
    rules: WashersRules, names: Names, before: Lie, throw: Throw, after: Lie
) -> list[Call]:
    """A throw with knock-ins or a bust at once, drop by drop."""
    by, holes = before.due, before.holes
    assert by
    calls: list[Call] = [Missed(by, names, dead=True)] if throw.lands == DEAD else []
    for number, drop in enumerate(throws.drops_of(by, throw)):
        was, holes = holes, throws.after_drop(rules, before.base, holes, drop)
        thrown = throw.holed and number == len(throw.before)
        calls += _drop_calls(rules, names, before, was, holes, None if thrown else by)
    for bust in after.busts[len(before.busts) :]:
        calls.append(_bust_call(rules, names, bust))
        calls.append(Lifted(bust.side, names, len(bust.lifted), bust.given_up))
    return calls


def _drop_calls(
    rules: WashersRules, names: Names, lie: Lie, was: Holes, now: Holes, knocked_by: Side | None
) -> list[Call]:
    """The one drop that took the holes from `was` to `now`."""
    side, hole = now.drops[-1]
    (a, b), (had_a, had_b), (base_a, base_b) = now.points, was.points, lie.base
    totals = base_a + a, base_b + b
    if side is A:
        total, gained, taken = totals[0], a - had_a, had_b - b
    else:
        total, gained, taken = totals[1], b - had_b, had_a - a
    word = hole_name(rules, hole) if rules.names else None
    calls: list[Call] = []
    if knocked_by:
        said = None if now.last_cancelled else total
        calls.append(KnockedIn(side, names, knocked_by, hole, said, word))
    if now.last_cancelled:
        net = rules.cancel == "net"
        return [*calls, Cancelled(side, names, hole, taken, totals, net, gained, word)]
    if not knocked_by:
        calls.append(Dropped(side, names, hole, total, word))
    if taken:
        calls.append(ShutsOut(side, names, taken, totals[side.other]))
    if not gained:
        calls.append(Outranked(side, names, _best_left(rules, now, side.other)))
    return calls


def _best_left(rules: WashersRules, holes: Holes, side: Side) -> str:
    return hole_name(rules, max(throws.left(rules, holes.drops, side)))


def _add_standing(
    calls: list[Call], rules: WashersRules, names: Names, before: Lie, after: Lie
) -> None:
    """Where a throw leaves a round that goes on."""
    was, now = before.holes, after.holes
    if now is not was:
        for side, base, points, score, *_ in over(rules, after.base, now.points):
            if points != was.points[side]:
                calls.append(Over(side, names, base + points, rules.target, score))
        if now.on_target and now.on_target != was.on_target:
            calls += _claim_calls(rules, names, was.on_target, now.on_target)
            match calls:
                case [Dropped(side=dropped), StepsOff(side=off), *_] if dropped is off:
                    del calls[0]  # it would say 21 twice
        if rules.outright:
            ahead = settling.wins_outright(rules, after)
            if ahead and ahead is not settling.wins_outright(rules, before):
                calls.append(_feat_call(rules, names, after, ahead))
    if rules.step_off:
        if now.on_target:
            calls.append(_answer_call(rules, names, after, now.on_target[0]))
        elif after.due is not before.due and after.due and _returns(rules, before, after.due):
            calls.append(StepsOn(after.due, names, after.in_hand[after.due]))
    elif rules.closest and throws.waits(after):
        calls.append(WhoIsNearest(None, names))


def _claim_calls(
    rules: WashersRules, names: Names, earlier: tuple[Side, ...], claims: tuple[Side, ...]
) -> Iterator[Call]:
    restart = len(claims) == 2 and isinstance(rules.tie, int)
    if claims[:1] != earlier[:1]:
        if rules.step_off:
            yield StepsOff(claims[0], names, rules.target)
        elif not restart:
            yield OnTarget(claims[0], names, rules.target, False, bool(rules.outright))
    if len(claims) == 2:
        if isinstance(rules.tie, int):
            yield BothOnTarget(None, names, rules.target, rules.tie)
        else:
            yield OnTarget(claims[1], names, rules.target, second=True)


def _answer_call(rules: WashersRules, names: Names, lie: Lie, claimant: Side) -> Call:
    holes = outlook.answers(rules, lie, claimant)
    if not holes:
        return CannotCancel(claimant.other, names, lie.in_hand[claimant.other])
    return MustCancel(claimant.other, names, holes, rules.cancel == "net", names_of(rules, holes))


def _returns(rules: WashersRules, before: Lie, due: Side) -> bool:
    """Whether the side now due had stepped off: nothing else interrupts washers thrown in a row."""
    if rules.turns == "in-a-row":
        return before.in_hand[due] < rules.throws
    return due in before.holes.on_target


def near_calls(rules: WashersRules, names: Names, lie: Lie) -> list[Call]:
    assert lie.near
    side, count = lie.near
    points = settling.near_points(rules, lie)
    calls: list[Call] = [Nearest(side, names, count, points)]
    if side and not points:
        calls.append(Outranked(side, names, _best_left(rules, lie.holes, side.other)))
    return calls


def _bust_call(rules: WashersRules, names: Names, bust: Busted) -> Call:
    side, base, points, score, held, _, _ = bust
    floored, capped = held == "floor", held == "target"
    return Bust(side, names, base, points, rules.target, score, rules.bust, floored, capped)


def _feat_call(rules: WashersRules, names: Names, lie: Lie, side: Side) -> Call:
    feat = settling.feat_of(rules, lie, side)
    assert feat is not None
    where = hole_name(rules, feat) if isinstance(feat, int) else None
    return Outright(side, names, feat, where, settled=lie.due is None)


def _outright_calls(rules: WashersRules, names: Names, lie: Lie) -> list[Call]:
    sides = [side for side in SIDES if settling.feat_of(rules, lie, side) is not None]
    calls = [_feat_call(rules, names, lie, side) for side in sides]
    return [*calls, NeitherOutright(None, names)] if len(sides) == 2 else calls


def round_calls(
    rules: WashersRules, names: Names, following: Names, lie: Lie, settled: Settlement
) -> list[Call]:
    """The end of a round. `names` threw it, and `following` throw the next."""
    score, first, outcome, busts, restart, points, why = settled
    calls = [_bust_call(rules, names, bust) for bust in busts] if busts else []
    if restart:
        calls.append(Restart(None, names, rules.target, score[0]))
    calls.append(RoundOver(None, names, lie.number, points, score))
    if rules.outright:
        calls += _outright_calls(rules, names, lie)
    if not outcome:
        if lie.number >= rules.rounds if rules.rounds else max(score) >= rules.target:
            calls.append(PlayOn(None, names, rules.target, score, rules.win_by))
        calls.append(
            ThrowsFirst(first, following, why, names[first] if why == rules.order else None)
        )
    return calls
