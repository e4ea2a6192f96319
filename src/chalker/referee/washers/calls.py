"""What the referee can say of a washers throw, and when. `throws` decides, and this reports."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..calls import Call, PlayOn, ThrowsFirst
from ..errors import listed
from ..rules import WashersRules
from ..sides import SIDES, Names, Pair, Side, leader
from ..words.phrases import a_or_an, counted, score_text
from . import throws
from .throws import DEAD, MISS, Lie, Settlement, Throw


@dataclass(frozen=True)
class Missed(Call):
    dead: bool

    def __str__(self) -> str:
        return f"{self._name}'s washer is dead." if self.dead else f"{self._name} misses."


@dataclass(frozen=True)
class Dropped(Call):
    hole: int
    total: int

    def __str__(self) -> str:
        return f"{self._name} drops {a_or_an(self.hole)} and is on {self.total}."


@dataclass(frozen=True)
class KnockedIn(Call):
    """`side` owns the washer. `total` is None when the next call says what came of it."""

    by: Side
    hole: int
    total: int | None

    def __str__(self) -> str:
        whose = "their own" if self.by is self.side else f"{self._name}'s"
        knock = f"{self.names[self.by]} knocks {whose} washer into the {self.hole}."
        return knock if self.total is None else f"{knock} {self._name} is on {self.total}."


@dataclass(frozen=True)
class Cancelled(Call):
    """`side` dropped the washer that cancels. `totals` are the running totals after it."""

    side: Side
    hole: int
    taken: int  # points that the other side loses
    totals: Pair
    net: bool

    def __str__(self) -> str:
        name, other = self._name, self._other
        own, theirs = self.totals[self.side], self.totals[self.side.other]
        what = f"{counted(self.taken, 'point')} of {other}'s" if self.net else f"{other}'s"
        left = f" {name} is on {own}." if self.hole > self.taken else ""
        return f"{name}'s {self.hole} cancels {what}. {other} is back on {theirs}.{left}"


@dataclass(frozen=True)
class OnTarget(Call):
    target: int
    second: bool  # the other side was there first

    def __str__(self) -> str:
        if self.second:
            return f"{self._name} is on {self.target} too, but {self._other} was there first."
        return f"That wins for {self._name} if it is still {self.target} when the round ends."


@dataclass(frozen=True)
class BothOnTarget(Call):
    target: int
    restart: int

    def __str__(self) -> str:
        restart = f"as it stands both restart from {self.restart}"
        return f"Both sides are on {self.target}, and {restart}."


@dataclass(frozen=True)
class StepsOff(Call):
    target: int

    def __str__(self) -> str:
        return f"{self._name} is on {self.target} and steps off."


@dataclass(frozen=True)
class MustCancel(Call):
    holes: tuple[int, ...]
    net: bool

    def __str__(self) -> str:
        if self.net:
            return f"{self._name} must cancel: any hole will do."
        return f"{self._name} must cancel {listed(f'the {hole}' for hole in self.holes)}."


@dataclass(frozen=True)
class StepsOn(Call):
    in_hand: int

    def __str__(self) -> str:
        return f"{self._name} steps back on with {counted(self.in_hand, 'washer')}."


@dataclass(frozen=True)
class Over(Call):
    total: int
    target: int
    would_be: int

    def __str__(self) -> str:
        over = f"{self.total - self.target} over {self.target}"
        return f"{self._name} is {over}, and as it stands busts to {self.would_be}."


@dataclass(frozen=True)
class Bust(Call):
    start: int
    points: int
    target: int
    score: int
    rule: str | int
    floored: bool

    def __str__(self) -> str:
        cost = {
            "subtract": "The points come off instead, leaving",
            "overage": "What is left over becomes the score:",
            "stay": "The score stays at",
        }.get(str(self.rule), "The score goes to")
        if self.floored:
            cost = "The floor holds the score at"
        over = f"{self.start} and {self.points} is over {self.target}"
        return f"{self._name} busts: {over}. {cost} {self.score}."


@dataclass(frozen=True)
class Restart(Call):
    target: int
    score: int

    def __str__(self) -> str:
        return f"Both sides are on {self.target}, so both restart from {self.score}."


@dataclass(frozen=True)
class RoundOver(Call):
    number: int
    points: Pair
    score: Pair

    def __str__(self) -> str:
        (a, b), (for_a, for_b) = self.names, self.points
        points = f"{a} {for_a}, {b} {for_b}" if for_a or for_b else "no points"
        return f"Round {self.number}: {points}. It is {score_text(self.score)}."


def throw_calls(
    rules: WashersRules, names: Names, before: Lie, throw: Throw, after: Lie
) -> list[Call]:
    assert before.due
    calls = list(_drop_calls(rules, names, before, throw))
    if throw.lands == DEAD or (throw.lands == MISS and not calls):
        calls.insert(0, Missed(before.due, names, dead=throw.lands == DEAD))
    if after.due:
        calls += _standing_calls(rules, names, before, after)
    if len(calls) > 1 and isinstance(calls[0], Dropped) and isinstance(calls[1], StepsOff):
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
            yield KnockedIn(side, names, lie.due, hole, None if taken else totals[side])
        elif not taken:
            yield Dropped(side, names, hole, totals[side])
        if taken:
            yield Cancelled(side, names, hole, taken, totals, net=rules.cancel == "net")


def _standing_calls(rules: WashersRules, names: Names, before: Lie, after: Lie) -> Iterator[Call]:
    """Where a throw leaves a round that goes on."""
    was, now = throws.totals(before.score, before.holes), throws.totals(after.score, after.holes)
    provisional = throws.settle(rules, after)
    for side in provisional.busts:
        if now[side] != was[side]:
            yield Over(side, names, now[side], rules.target, provisional.score[side])

    claims, earlier = after.holes.on_target, before.holes.on_target
    new_claim = claims[:1] != earlier[:1]
    if claims and new_claim and rules.step_off:
        yield StepsOff(claims[0], names, rules.target)
    elif claims and new_claim:
        yield OnTarget(claims[0], names, rules.target, second=False)
    if len(claims) == 2 and claims != earlier:
        if provisional.restart:
            yield BothOnTarget(None, names, rules.target, provisional.score[0])
        else:
            yield OnTarget(claims[1], names, rules.target, second=True)
    if claims and rules.step_off:
        holes = throws.answers(rules, after, claims[0])
        yield MustCancel(claims[0].other, names, holes, net=rules.cancel == "net")
    elif after.due and _returns(rules, before, after.due):
        yield StepsOn(after.due, names, after.in_hand[after.due])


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
            yield Bust(side, names, start, points[side], rules.target, score, rules.bust, floored)
    if settled.restart:
        yield Restart(None, names, rules.target, settled.score[0])
    yield RoundOver(None, names, number, points, settled.score)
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
