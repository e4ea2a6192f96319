"""The calls for a shuffleboard frame. They report what `shuffleboard` decided."""

from collections.abc import Iterator

from ..calls import Call, PlayOn, ThrowsFirst
from ..rules import ShuffleboardRules
from ..sides import SIDES, Names, Pair, Side, leader
from . import calls as c
from .frames import Count, Frame, Settlement, Verdict, hammer, why_out


def frame_calls(
    rules: ShuffleboardRules,
    names: Names,
    number: int,
    frame: Frame,
    count: Count,
    settled: Settlement,
) -> Iterator[Call]:
    for weight in count.out:
        why = why_out(rules, weight)
        assert why
        yield c.Out(weight.side, names, weight, why)
    if not count.weights and not frame.failed:
        yield c.EmptyTable(None, names)
    verdicts = {ruled.verdict for ruled in count.weights}
    if verdicts & {Verdict.DEAD_HEAT, Verdict.SET_ASIDE}:
        yield c.DeadHeat(None, names, set_aside=Verdict.SET_ASIDE in verdicts)
    for side in SIDES:
        if side in frame.failed:
            yield c.FailedTurn(side, names, hickey=rules.clear is not None)
        yield from _side_calls(rules, names, count, side)
    yield c.FrameOver(None, names, number, settled.score)
    if not settled.outcome and max(settled.score) >= rules.target:
        yield PlayOn(None, names, rules.target, settled.score, rules.win_by)


def _side_calls(rules: ShuffleboardRules, names: Names, count: Count, side: Side) -> Iterator[Call]:
    own = [ruled for ruled in count.weights if ruled.weight.side is side]
    if scoring := [ruled for ruled in own if ruled.verdict is Verdict.COUNTS]:
        behind = (ruled.weight for ruled in count.weights if ruled.verdict is Verdict.BEHIND)
        yield c.Counted(
            side,
            names,
            tuple(ruled.weight for ruled in scoring),
            tuple(ruled.points for ruled in scoring),
            stopped_by=next((weight for weight in behind if weight.side is not side), None),
        )
    elif rules.qualify and any(ruled.verdict is Verdict.UNQUALIFIED for ruled in own):
        yield c.Unqualified(side, names, rules.qualify)


def first_call(
    rules: ShuffleboardRules, threw: Names, names: Names, points: Pair, first: Side
) -> Call:
    """Who opens the next frame. `names` are its throwers, and `threw` this frame's."""
    if holder := hammer(rules, first):
        won = leader(points)
        return c.Hammer(holder, names, won is None, threw[won] if won else None)
    return ThrowsFirst(first, names, "solo")
