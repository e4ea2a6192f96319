"""The rules of washers: what a play does to a round."""

from typing import Final, NamedTuple

from ..errors import IllegalPlayError, listed
from ..rules import WashersRules
from ..sides import COLOURS, SIDES, A, B, Pair, Side, plus
from ..words.phrases import counted
from .busts import Busted, over

MISS: Final = 0  # may be lying on the board
DEAD: Final = -(10**9)  # off the board, or a foul; no hole that can be typed has this value
NO_HOLE: Final = (MISS, DEAD)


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
        return self.lands not in NO_HOLE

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
    """The washers in the holes, and what they come to. Lifted ones are in neither."""

    drops: tuple[Drop, ...] = ()
    points: Pair = (0, 0)
    on_target: tuple[Side, ...] = ()  # the earlier arrival first
    last_in: Side | None = None
    last_cancelled: bool = False  # something of the other side's


class Lie(NamedTuple):
    """A round as it stands between plays. `due` is None once the round is over."""

    score: Pair
    first: Side
    due: Side | None
    in_hand: Pair
    on_board: Pair
    holes: Holes
    number: int
    base: Pair  # the score, or what the side's last bust in this round left
    busts: tuple[Busted, ...]  # those made at once
    near: Near | None

    @property
    def lifted(self) -> tuple[Drop, ...]:
        return tuple(Drop(bust.side, hole) for bust in self.busts for hole in bust.lifted)


_EMPTY = Holes()
made = tuple.__new__  # a named tuple in a third of the time, for those that every round makes


def open_round(rules: WashersRules, score: Pair, first: Side, number: int = 1) -> Lie:
    hands = rules.throws, rules.throws
    return made(Lie, (score, first, first, hands, (0, 0), _EMPTY, number, score, (), None))


def after_throw(rules: WashersRules, lie: Lie, throw: Throw) -> Lie:
    score, first, side, in_hand, on_board, holes, number, base, busts, _ = lie
    lands, before, after = throw
    assert side is not None
    if in_hand == (0, 0):
        raise IllegalPlayError(
            "every washer is thrown, and the round waits for the closest; "
            f"write {listed(nears(rules, lie))}",
            plain="every washer is thrown; say whose is the closest",
        )

    if before or after:
        on_board = _knock_in(on_board, before + after)
        for drop in drops_of(side, throw):
            holes = after_drop(rules, base, holes, drop)
    elif lands not in NO_HOLE:
        holes = after_drop(rules, base, holes, made(Drop, (side, lands)))
    if lands == MISS:
        on_board = plus(on_board, side, 1)
    in_hand = plus(in_hand, side, -1)

    if rules.bust_at != "round":
        for bust in over(rules, base, holes.points):
            holes, lifted = _lift(rules, holes, bust.side)
            given_up = in_hand[bust.side] if rules.bust_at == "throw-and-stop" else 0
            in_hand = plus(in_hand, bust.side, -given_up)
            base = plus(base, bust.side, bust.score - bust.base)
            busts = (*busts, bust._replace(lifted=lifted, given_up=given_up))

    due = _due(rules, side, in_hand, holes.on_target)
    if due is None and rules.closest and on_board != (0, 0):
        due = first
    return made(Lie, (score, first, due, in_hand, on_board, holes, number, base, busts, None))


def drops_of(side: Side, throw: Throw) -> tuple[Drop, ...]:
    """A throw's drops, in the order in which they settled."""
    own = (Drop(side, throw.lands),) if throw.holed else ()
    return throw.before + own + throw.after


def after_drop(rules: WashersRules, base: Pair, holes: Holes, drop: Drop) -> Holes:
    side, hole = drop
    if hole not in rules.holes:
        names = list(map("{} ({})".format, rules.holes, rules.names))
        raise IllegalPlayError(
            f"there is no {hole} hole; use {listed(names or rules.holes)}, or 0 for a miss"
        )
    drops, points, on_target, _, _ = holes
    drops += (drop,)
    cancelling = cancels(rules, holes, drop)
    if rules.cancel == "net":
        points = netted(plus(points, side, hole))
    elif rules.count == "ahead":
        points = _ahead(left(rules, drops, A), left(rules, drops, B))
    elif cancelling:
        points = plus(points, B if side is A else A, -hole)
    else:
        points = plus(points, side, hole)

    a_on, b_on = base[0] + points[0] == rules.target, base[1] + points[1] == rules.target
    if not (a_on or b_on) or rules.bust == "none":
        on_target = ()
    elif a_on and b_on:
        on_target = (A, B) if on_target[0] is A else (B, A)  # a drop moves one total at a time
    else:
        on_target = (A,) if a_on else (B,)
    return made(Holes, (drops, points, on_target, side, cancelling))


def cancels(rules: WashersRules, holes: Holes, drop: Drop) -> bool:
    """Whether this drop would cancel a washer of the other side's or, in `net`, its points."""
    side, hole = drop
    if rules.cancel == "hole":
        drops, theirs = holes.drops, (B if side is A else A, hole)
        return theirs in drops and drops.count(theirs) > drops.count(drop)
    return rules.cancel == "net" and holes.points[side.other] > 0


def cancelled(rules: WashersRules, drops: tuple[Drop, ...], hole: int) -> int:
    """How many washers of each side cancel each other in this hole."""
    if rules.cancel != "hole":
        return 0
    return min(drops.count((A, hole)), drops.count((B, hole)))


def left(rules: WashersRules, drops: tuple[Drop, ...], side: Side) -> list[int]:
    """The hole of each of this side's washers that is not cancelled."""
    return [
        hole
        for hole in rules.holes
        for _ in range(drops.count((side, hole)) - cancelled(rules, drops, hole))
    ]


def netted(sums: Pair) -> Pair:
    lead = sums[0] - sums[1]
    return (lead, 0) if lead > 0 else (0, -lead)


def _ahead(a: list[int], b: list[int]) -> Pair:
    a_best, b_best = max(a, default=0), max(b, default=0)
    return sum(hole for hole in a if hole > b_best), sum(hole for hole in b if hole > a_best)


def _lift(rules: WashersRules, holes: Holes, side: Side) -> tuple[Holes, tuple[int, ...]]:
    """The holes without this side's washers that are left, and the hole of each."""
    drops = list(holes.drops)
    lifted = tuple(left(rules, holes.drops, side))
    for hole in lifted:
        drops.remove(Drop(side, hole))
    points = plus(holes.points, side, -holes.points[side])
    return holes._replace(drops=tuple(drops), points=points), lifted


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


def waits(lie: Lie) -> bool:
    """Whether every washer is thrown, and the round waits to hear whose is the closest."""
    return lie.due is not None and lie.in_hand == (0, 0)


def nears(rules: WashersRules, lie: Lie) -> tuple[Near, ...]:
    """Every answer that a waiting round takes."""
    if not (rules.closest and waits(lie)):
        return ()
    most = rules.throws if rules.closest.each else 1
    some = (Near(s, n + 1) for s in SIDES for n in range(min(lie.on_board[s], most)))
    return (*some, Near(None, 0))


def after_near(rules: WashersRules, lie: Lie, near: Near) -> Lie:
    allowed = nears(rules, lie)
    if near in allowed:
        return lie._replace(due=None, near=near)
    if not near.side or not allowed:
        fault = "the closest is settled only after a round's last washer, and if one is lying"
        fix = f"leave {near} out, or check the throws before"
    else:
        lying = lie.on_board[near.side]
        fault = f"{COLOURS[near.side]} has {counted(lying, 'washer') if lying else 'none'} lying"
        if near.count <= lying:
            fault = "only the one nearest washer counts in this game"
        fix = f"write {listed(allowed)}"
    raise IllegalPlayError(f"{fault}; {fix}", plain=fault)


def totals(lie: Lie) -> Pair:
    """The running totals."""
    (a, b), (for_a, for_b) = lie.base, lie.holes.points
    return a + for_a, b + for_b
