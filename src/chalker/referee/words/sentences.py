"""The one place that turns calls into words."""

from .. import calls as c
from ..errors import listed
from ..outcome import Reason
from ..shuffleboard.frames import Weight, Zone
from ..sides import A, Pair
from ..values import inches_text

_ZONE_NAMES = {Zone.HANGER: "hanger", Zone.CORNER: "corner hanger"}
_EARNED = {"last-in": "the last washer in", "most-points": "more points"}
_WHY_FIRST = {
    "no-drop": "as nothing dropped",
    "level": "as the points were equal",
    "solo": "as the order never changes",
}
_WHY_OUT = {
    "end": "it fell off the end",
    "gutter": "it is in the gutter",
    "short": "it is not clear of the foul line",
}


def a_or_an(thing: object) -> str:
    """`a 5`, `an 8`, `a hanger`."""
    word = str(thing)
    return f"an {word}" if word.startswith("8") or word in ("11", "18") else f"a {word}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def score_text(score: Pair) -> str:
    """`16-18`, but `-8 to 3`, where a hyphen would mislead."""
    return f"{score[0]}-{score[1]}" if min(score) >= 0 else f"{score[0]} to {score[1]}"


def zone_name(weight: Weight) -> str:
    return _ZONE_NAMES.get(weight.zone, weight.zone.value)


def qualifying(zone: int) -> str:
    return "a hanger" if zone == 4 else f"a weight in the {zone} or better"


def sentence(call: c.Call) -> str:
    side = call.side or A
    name, other = call.names[side], call.names[side.other]
    return (
        _of_a_throw(call, name, other)
        or _of_a_round(call, name, other)
        or _of_a_frame(call, name, other)
    )


def _of_a_throw(call: c.Call, name: str, other: str) -> str | None:
    match call:
        case c.Missed(dead=dead):
            return f"{name}'s washer is dead." if dead else f"{name} misses."
        case c.Dropped(hole=hole, total=total):
            return f"{name} drops {a_or_an(hole)} and is on {total}."
        case c.KnockedIn(by=by, hole=hole, total=total):
            whose = "their own" if by is call.side else f"{name}'s"
            knock = f"{call.names[by]} knocks {whose} washer into the {hole}."
            return knock if total is None else f"{knock} {name} is on {total}."
        case c.Cancelled():
            return _cancelled(call, name, other)
        case c.OnTarget(target=target, second=True):
            return f"{name} is on {target} too, but {other} was there first."
        case c.OnTarget(target=target):
            return f"That wins for {name} if it is still {target} when the round ends."
        case c.BothOnTarget(target=target, restart=restart):
            return f"Both sides are on {target}, and as it stands both restart from {restart}."
        case c.StepsOff(target=target):
            return f"{name} is on {target} and steps off."
        case c.MustCancel(net=True):
            return f"{name} must cancel: any hole will do."
        case c.MustCancel(holes=holes):
            return f"{name} must cancel {listed(f'the {hole}' for hole in holes)}."
        case c.StepsOn(in_hand=in_hand):
            return f"{name} steps back on with {counted(in_hand, 'washer')}."
        case c.Over(total=total, target=target, would_be=would_be):
            return (
                f"{name} is {total - target} over {target}, and as it stands busts to {would_be}."
            )
    return None


def _cancelled(call: c.Cancelled, name: str, other: str) -> str:
    assert call.side
    own, theirs = call.totals[call.side], call.totals[call.side.other]
    what = f"{counted(call.taken, 'point')} of {other}'s" if call.net else f"{other}'s"
    left = f" {name} is on {own}." if call.hole > call.taken else ""
    return f"{name}'s {call.hole} cancels {what}. {other} is back on {theirs}.{left}"


def _of_a_round(call: c.Call, name: str, other: str) -> str | None:
    a, b = call.names
    match call:
        case c.Bust():
            return _bust(call, name)
        case c.Restart(target=target, score=score):
            return f"Both sides are on {target}, so both restart from {score}."
        case c.RoundOver(number=number, points=(0, 0), score=score):
            return f"Round {number}: no points. It is {score_text(score)}."
        case c.RoundOver(number=number, points=points, score=score):
            return f"Round {number}: {a} {points[0]}, {b} {points[1]}. It is {score_text(score)}."
        case c.ThrowsFirst(why=why, earned_by=partner) if partner not in (None, name):
            return f"{name} throws first, as {partner} had {_EARNED[why]}."
        case c.ThrowsFirst(why=why) if why in _EARNED:
            return f"{name} throws first, having had {_EARNED[why]}."
        case c.ThrowsFirst(why=why):
            return f"{name} throws first, {_WHY_FIRST[why]}."
        case c.PlayOn(score=score) if score[0] == score[1]:
            return f"Level on {score[0]}, so play goes on."
        case c.PlayOn(win_by=win_by):
            return f"A win needs a lead of {win_by}, so play goes on."
        case c.Wins():
            return _wins(call, name, other)
    return None


def _bust(call: c.Bust, name: str) -> str:
    if call.floored:
        cost = f"The floor holds the score at {call.score}"
    elif call.rule == "subtract":
        cost = f"The points come off instead, leaving {call.score}"
    elif call.rule == "overage":
        cost = f"What is left over becomes the score: {call.score}"
    elif call.rule == "stay":
        cost = f"The score stays at {call.score}"
    else:
        cost = f"The score goes to {call.score}"
    return f"{name} busts: {call.start} and {call.points} is over {call.target}. {cost}."


def _wins(call: c.Wins, name: str, other: str) -> str:
    assert call.side
    score = score_text((call.score[call.side], call.score[call.side.other]))
    why = {
        Reason.EXACT: f"with exactly {call.target}",
        Reason.STEPPED_OFF: f"with {other} out of washers to cancel the {call.target}",
        Reason.ARRIVED_FIRST: f"for being on {call.target} first",
        Reason.REACHED: f"having reached {call.target}",
        Reason.HIGHER: f"with the higher score, as both reached {call.target}",
        Reason.SKUNK: "by a skunk",
    }
    return f"{name} {'win' if call.doubles else 'wins'} {score}, {why[call.reason]}."


def _of_a_frame(call: c.Call, name: str, other: str) -> str:
    match call:
        case c.Out(weight=weight, why=why):
            return f"{name}'s weight at {inches_text(weight.distance)} in is out: {_WHY_OUT[why]}."
        case c.DeadHeat(set_aside=True):
            return "The weights tied for the lead are set aside."
        case c.DeadHeat():
            return "A dead heat for the lead: nobody scores."
        case c.Counted():
            return _counted(call, name, other)
        case c.Unqualified(zone=zone):
            return f"{name} scores nothing without {qualifying(zone)}."
        case c.FailedTurn(hickey=hickey):
            return f"{name}'s turn failed and scores nothing{': a hickey' if hickey else ''}."
        case c.EmptyTable():
            return "No weight is on the table."
        case c.FrameOver(number=number, score=score):
            return f"After frame {number} it is {score_text(score)}."
        case c.Hammer(changed_sides=True):
            return f"The points were equal, so the hammer passes to {name}."
        case c.Hammer(won_by=partner) if partner not in (None, other):
            return f"{partner} won the frame, so {other} throws first and {name} has the hammer."
        case c.Hammer():
            return f"{other} throws first for winning the frame, so {name} has the hammer."
    raise TypeError(f"no words for {call!r}")


def _counted(call: c.Counted, name: str, other: str) -> str:
    each = list(zip(call.weights, call.values, strict=True))
    ahead = f", ahead of {other}'s {zone_name(call.stopped_by)}" if call.stopped_by else ""
    if not any(call.values):
        return f"{name}'s {zone_name(call.weights[0])} is worth nothing in this game."
    weights = (
        a_or_an(zone_name(weight))
        + ("" if weight.zone == str(value) or len(each) == 1 else f" (worth {value})")
        for weight, value in each
    )
    return f"{name} scores {sum(call.values)} for {listed(weights, 'and')}{ahead}."
