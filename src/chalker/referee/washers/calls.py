"""What the referee can say of a washers throw, and when. `throws` decides, and this reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..calls import Call, PlayOn, ThrowsFirst
from ..errors import listed
from ..rules import PlusExcess, WashersRules, hole_name
from ..sides import SIDES, A, Names, Pair, Side
from ..words.phrases import a_or_an, counted, score_text
from . import throws
from .hints import names_of
from .throws import DEAD, NO_HOLE, Busted, Feat, Holes, Lie, Settlement, Throw


@dataclass(frozen=True)
class Missed(Call):
    dead: bool

    def __str__(self) -> str:
        return f"{self._name}'s washer is dead." if self.dead else f"{self._name} misses."


@dataclass(frozen=True)
class Dropped(Call):
    hole: int
    total: int
    hole_name: str | None = None

    def __str__(self) -> str:
        what = f"makes the {self.hole_name}" if self.hole_name else f"drops {a_or_an(self.hole)}"
        return f"{self._name} {what} and is on {self.total}."


@dataclass(frozen=True)
class KnockedIn(Call):
    """`side` owns the washer. `total` is None when the next call says what came of it."""

    by: Side
    hole: int
    total: int | None
    hole_name: str | None = None

    def __str__(self) -> str:
        whose = "their own" if self.by is self.side else f"{self._name}'s"
        knock = (
            f"{self.names[self.by]} knocks {whose} washer into the {self.hole_name or self.hole}."
        )
        return knock if self.total is None else f"{knock} {self._name} is on {self.total}."


@dataclass(frozen=True)
class Cancelled(Call):
    """`side` dropped the washer that cancels. `totals` are the running totals after it."""

    side: Side
    hole: int
    taken: int  # points that the other side loses
    totals: Pair
    net: bool
    gained: int = 0
    hole_name: str | None = None

    def __str__(self) -> str:
        name, other = self._name, self._other
        own, theirs = self.totals[self.side], self.totals[self.side.other]
        what = f"{counted(self.taken, 'point')} of {other}'s" if self.net else f"{other}'s"
        back = f" {other} is back on {theirs}." if self.taken else ""
        on = f" {name} is on {own}." if self.gained else ""
        return f"{name}'s {self.hole_name or self.hole} cancels {what}.{back}{on}"


@dataclass(frozen=True)
class ShutsOut(Call):
    """`side` dropped a washer above some that were scoring. `total` is the other side's."""

    taken: int
    total: int

    def __str__(self) -> str:
        what = f"{counted(self.taken, 'point')} of {self._other}'s"
        return f"That shuts out {what}. {self._other} is back on {self.total}."


@dataclass(frozen=True)
class Outranked(Call):
    """What `side` has just got scores nothing. `best` is the other side's highest washer left."""

    best: str

    def __str__(self) -> str:
        return f"That scores nothing against {self._other}'s {self.best}."


@dataclass(frozen=True)
class WhoIsNearest(Call):
    def __str__(self) -> str:
        return "Whose washer is the closest?"


@dataclass(frozen=True)
class Nearest(Call):
    count: int
    points: int

    def __str__(self) -> str:
        if not self.side:
            return "No washer counts as the closest."
        what = "closest washer" if self.count == 1 else f"{self.count} closest washers"
        worth = f", worth {counted(self.points, 'point')}" if self.points else ""
        return f"{self._name} has the {what}{worth}."


@dataclass(frozen=True)
class Outright(Call):
    """`side` has a way to win outright. Until the round is `settled`, it alone has."""

    feat: Feat
    hole_name: str | None
    settled: bool

    def __str__(self) -> str:
        what = {
            "each": "a washer left in every hole",
            "alike": "every washer left in one hole",
        }.get(str(self.feat), f"a washer left in the {self.hole_name}")
        wins = "" if self.settled else ", and as it stands wins outright"
        return f"{self._name} has {what}{wins}."


@dataclass(frozen=True)
class NeitherOutright(Call):
    def __str__(self) -> str:
        return "Both would win outright, so neither does."


@dataclass(frozen=True)
class OnTarget(Call):
    target: int
    second: bool  # the other side was there first
    outright: bool = False  # is another way to win

    def __str__(self) -> str:
        if self.second:
            return f"{self._name} is on {self.target} too, but {self._other} was there first."
        ends = "the round ends" + (f", unless {self._other} wins outright" if self.outright else "")
        return f"That wins for {self._name} if it is still {self.target} when {ends}."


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
    hole_names: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.net:
            return f"{self._name} must cancel: any hole will do."
        holes = listed(f"the {hole}" for hole in self.hole_names or self.holes)
        return f"{self._name} must cancel {holes}."


@dataclass(frozen=True)
class CannotCancel(Call):
    in_hand: int

    def __str__(self) -> str:
        return f"{self._name} cannot cancel, and has {counted(self.in_hand, 'washer')} to throw."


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
    rule: str | int | PlusExcess
    floored: bool
    capped: bool = False  # at one short of the target

    def __str__(self) -> str:
        cost = {
            "subtract": "The points come off instead, leaving",
            "overage": "What is left over becomes the score:",
            "stay": "The score stays at",
        }.get(str(self.rule), "The score goes to")
        if self.floored:
            cost = "The floor holds the score at"
        elif self.capped:
            cost = f"The score stops one short of {self.target}, at"
        elif isinstance(self.rule, PlusExcess):
            cost = f"The score goes to {self.rule.score} plus the amount over:"
        over = f"{self.start} and {self.points} is over {self.target}"
        return f"{self._name} busts: {over}. {cost} {self.score}."


@dataclass(frozen=True)
class Lifted(Call):
    """What a bust at once takes out of the holes, and out of the hand."""

    washers: int
    given_up: int

    def __str__(self) -> str:
        stops = f", and gives up the {self.given_up} in hand" if self.given_up else ""
        return f"{self._name} lifts {counted(self.washers, 'washer')}{stops}."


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
        for side, base, points, score, *_ in throws.over(rules, after.base, now.points):
            if points != was.points[side]:
                calls.append(Over(side, names, base + points, rules.target, score))
        if now.on_target and now.on_target != was.on_target:
            calls += _claim_calls(rules, names, was.on_target, now.on_target)
            match calls:
                case [Dropped(side=dropped), StepsOff(side=off), *_] if dropped is off:
                    del calls[0]  # it would say 21 twice
        if rules.outright:
            ahead = throws.wins_outright(rules, after)
            if ahead and ahead is not throws.wins_outright(rules, before):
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
    if claims[:1] != earlier[:1]:
        if rules.step_off:
            yield StepsOff(claims[0], names, rules.target)
        else:
            yield OnTarget(claims[0], names, rules.target, False, bool(rules.outright))
    if len(claims) == 2:
        if isinstance(rules.tie, int):
            yield BothOnTarget(None, names, rules.target, rules.tie)
        else:
            yield OnTarget(claims[1], names, rules.target, second=True)


def _answer_call(rules: WashersRules, names: Names, lie: Lie, claimant: Side) -> Call:
    holes = throws.answers(rules, lie, claimant)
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
    points = throws.near_points(rules, lie)
    calls: list[Call] = [Nearest(side, names, count, points)]
    if side and not points:
        calls.append(Outranked(side, names, _best_left(rules, lie.holes, side.other)))
    return calls


def _bust_call(rules: WashersRules, names: Names, bust: Busted) -> Call:
    side, base, points, score, held, _, _ = bust
    floored, capped = held == "floor", held == "target"
    return Bust(side, names, base, points, rules.target, score, rules.bust, floored, capped)


def _feat_call(rules: WashersRules, names: Names, lie: Lie, side: Side) -> Call:
    feat = throws.feat_of(rules, lie, side)
    assert feat is not None
    where = hole_name(rules, feat) if isinstance(feat, int) else None
    return Outright(side, names, feat, where, settled=lie.due is None)


def _outright_calls(rules: WashersRules, names: Names, lie: Lie) -> list[Call]:
    sides = [side for side in SIDES if throws.feat_of(rules, lie, side) is not None]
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
