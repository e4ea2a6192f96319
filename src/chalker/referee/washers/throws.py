"""The rules of three-hole washers: what a throw does to a round, and what a round is worth."""

from functools import lru_cache
from typing import Final, NamedTuple

from ..errors import IllegalPlayError, listed
from ..outcome import Outcome, Reason, reached
from ..rules import WashersRules
from ..sides import COLOURS, A, B, Pair, Side, leader, plus

MISS: Final = 0  # may be lying on the board
DEAD: Final = -(10**9)  # off the board, or a foul; no hole that can be typed has this value


class Drop(NamedTuple):
    """A washer in a hole."""

    side: Side
    hole: int

    def __str__(self) -> str:
        return f"{self.side}{self.hole}"


class Throw(NamedTuple):
    """Where the thrown washer landed, and the knock-ins that settled before and after it."""

    lands: int
    before: tuple[Drop, ...] = ()
    after: tuple[Drop, ...] = ()

    @property
    def holed(self) -> bool:
        return self.lands not in (MISS, DEAD)

    def __str__(self) -> str:
        thrown = "x" if self.lands == DEAD else self.lands
        return "+".join(map(str, (*self.before, thrown, *self.after)))


class Near(NamedTuple):
    """Whose lying washers are the nearest, and how many. No side: none counts."""

    side: Side | None
    count: int  # type: ignore[assignment]

    def __str__(self) -> str:
        return f"near={self.side * self.count if self.side else '-'}"


Play = Throw | Near


class Holes(NamedTuple):
    """What has dropped in a round, and what it comes to."""

    drops: tuple[Drop, ...] = ()
    points: Pair = (0, 0)
    on_target: tuple[Side, ...] = ()  # the earlier arrival first


class Lie(NamedTuple):
    """A round as it stands between throws. `due` is None once the round is over."""

    score: Pair
    first: Side
    due: Side | None
    in_hand: Pair
    on_board: Pair
    holes: Holes


class Settlement(NamedTuple):
    """What the end of a round gives."""

    score: Pair
    next_first: Side
    outcome: Outcome | None
    busts: tuple[Side, ...] = ()
    restart: bool = False


_EMPTY = Holes()


def open_round(rules: WashersRules, score: Pair, first: Side) -> Lie:
    return Lie(score, first, first, (rules.throws, rules.throws), (0, 0), _EMPTY)


def after_throw(rules: WashersRules, lie: Lie, throw: Throw) -> Lie:
    score, first, side, in_hand, on_board, holes = lie
    lands, before, after = throw
    assert side is not None

    if before or after:
        on_board = _knock_in(on_board, before + after)
        for drop in drops_of(side, throw):
            holes = after_drop(rules, score, holes, drop)
    elif lands > MISS:
        holes = after_drop(rules, score, holes, Drop(side, lands))
    if lands == MISS:
        on_board = plus(on_board, side, 1)
    in_hand = plus(in_hand, side, -1)
    return Lie(score, first, _due(rules, side, in_hand, holes.on_target), in_hand, on_board, holes)


def drops_of(side: Side, throw: Throw) -> tuple[Drop, ...]:
    """A throw's drops, in the order in which they settled."""
    own = (Drop(side, throw.lands),) if throw.lands > MISS else ()
    return throw.before + own + throw.after


def after_drop(rules: WashersRules, score: Pair, holes: Holes, drop: Drop) -> Holes:
    side, hole = drop
    if hole not in rules.holes:
        raise IllegalPlayError(
            f"there is no {hole} hole; use {listed(rules.holes)}, or 0 for a miss"
        )
    drops, points, on_target = holes
    if rules.cancel == "net":
        lead = points[0] - points[1] + (hole if side is A else -hole)
        points = (lead, 0) if lead > 0 else (0, -lead)
    else:
        other = B if side is A else A
        cancels = drops.count((other, hole)) > drops.count(drop)
        points = plus(points, other, -hole) if cancels else plus(points, side, hole)

    a_on, b_on = score[0] + points[0] == rules.target, score[1] + points[1] == rules.target
    if rules.bust == "none" or not (a_on or b_on):
        on_target = ()
    elif a_on and b_on:
        on_target = (A, B) if on_target[0] is A else (B, A)  # a drop moves one total at a time
    else:
        on_target = (A,) if a_on else (B,)
    return Holes((*drops, drop), points, on_target)


def _knock_in(on_board: Pair, drops: tuple[Drop, ...]) -> Pair:
    for drop in drops:
        if not on_board[drop.side]:
            raise IllegalPlayError(
                f"{drop} needs a washer of {drop.side}'s lying on the board, and there is none; "
                "only an earlier miss (0) in this round can be knocked in",
                plain=f"no {COLOURS[drop.side]} washer is lying on the board; "
                "only an earlier miss in this round can be knocked in",
            )
        on_board = plus(on_board, drop.side, -1)
    return on_board


def _due(
    rules: WashersRules, thrower: Side, in_hand: Pair, on_target: tuple[Side, ...]
) -> Side | None:
    if on_target and rules.step_off:
        if len(on_target) == 2 and rules.tie == "first":
            return None
        answering = on_target[0].other
        return answering if in_hand[answering] else None
    a_holds, b_holds = in_hand
    if not (a_holds and b_holds):
        return A if a_holds else B if b_holds else None
    if rules.turns == "alternate":
        return B if thrower is A else A
    return thrower


def totals(score: Pair, holes: Holes) -> Pair:
    """The running totals."""
    a, b = holes.points
    return score[0] + a, score[1] + b


def settle(rules: WashersRules, lie: Lie) -> Settlement:
    """The round ended as the washers lie. Before its end, this is the provisional result."""
    drops, points, on_target = lie.holes
    if rules.order == "last-in":
        next_first = drops[-1].side if drops else lie.first
    else:
        next_first = leader(points) or lie.first

    if len(on_target) == 2 and isinstance(rules.tie, int):
        return Settlement((rules.tie, rules.tie), next_first, None, restart=True)

    score = totals(lie.score, lie.holes)
    busts: tuple[Side, ...] = ()
    outcome = None
    if rules.bust == "none":
        outcome = reached(score, rules.target)
    elif score[0] > rules.target or score[1] > rules.target:
        busts = tuple(side for side in (A, B) if score[side] > rules.target)
        a, b = (
            bust_score(rules, lie.score[side], points[side]) if side in busts else score[side]
            for side in (A, B)
        )
        score = a, b
    if len(on_target) == 2:
        outcome = Outcome(on_target[0], Reason.ARRIVED_FIRST)
    elif on_target:
        outcome = Outcome(on_target[0], Reason.STEPPED_OFF if rules.step_off else Reason.EXACT)
    elif not outcome and rules.skunk and is_skunk(rules, score):
        outcome = Outcome(A if score[0] > 0 else B, Reason.SKUNK)
    return Settlement(score, next_first, outcome, busts)


def is_skunk(rules: WashersRules, score: Pair) -> bool:
    return rules.skunk is not None and max(score) >= rules.skunk and min(score) <= 0


def bust_score(rules: WashersRules, start: int, points: int) -> int:
    if isinstance(rules.bust, int):
        score = rules.bust
    elif rules.bust == "subtract":
        score = start - points
    elif rules.bust == "overage":
        score = (start + points) % rules.target
    else:
        score = start
    return score if rules.floor is None else max(score, rules.floor)


def cancelled(rules: WashersRules, holes: Holes, hole: int) -> int:
    """How many washers of each side cancel each other in this hole."""
    if rules.cancel == "net":
        return 0
    return min(holes.drops.count((A, hole)), holes.drops.count((B, hole)))


def answers(rules: WashersRules, lie: Lie, claimant: Side) -> tuple[int, ...]:
    """The holes in which one washer of the other side takes this side off the target."""
    return tuple(
        hole
        for hole in rules.holes
        if claimant
        not in after_drop(rules, lie.score, lie.holes, Drop(claimant.other, hole)).on_target
    )


def fitting(rules: WashersRules, lie: Lie, side: Side) -> tuple[int, ...]:
    """The holes in which one washer of this side leaves it clear of a bust."""

    def total(hole: int) -> int:
        return totals(lie.score, after_drop(rules, lie.score, lie.holes, Drop(side, hole)))[side]

    return tuple(h for h in rules.holes if rules.bust == "none" or total(h) <= rules.target)


def gist(rules: WashersRules, lie: Lie) -> tuple[object, ...]:
    """All that the rest of a round from one score depends on, if nothing more is knocked in."""
    drops, points, on_target = lie.holes
    opener = drops[-1].side if drops and rules.order == "last-in" else lie.first
    uncancelled = points if rules.cancel == "net" else _uncancelled(rules.holes, drops)
    return lie.due, lie.in_hand, uncancelled, on_target, opener


@lru_cache(maxsize=20_000)
def _uncancelled(holes: tuple[int, ...], drops: tuple[Drop, ...]) -> tuple[int, ...]:
    return tuple(drops.count((A, hole)) - drops.count((B, hole)) for hole in holes)


def needs_to_pass(rules: WashersRules, lie: Lie, side: Side) -> int:
    """With no busts: the points still needed to be at the target or more, and ahead."""
    running = totals(lie.score, lie.holes)
    return max(rules.target, running[side.other] + 1) - running[side]
