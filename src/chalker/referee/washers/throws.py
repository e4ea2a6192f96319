"""The rules of washers: what a play does to a round, and what a round is worth."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from ..calls import WhyFirst
from ..errors import IllegalPlayError, listed
from ..outcome import Outcome, Reason, led, reached
from ..rules import PlusExcess, WashersRules
from ..sides import COLOURS, SIDES, A, B, Pair, Side, leader, plus
from ..words.phrases import counted

MISS: Final = 0  # may be lying on the board
DEAD: Final = -(10**9)  # off the board, or a foul; no hole that can be typed has this value
NO_HOLE: Final = (MISS, DEAD)

Feat = Literal["each", "alike"] | int  # what wins outright; a number is a hole
Held = Literal["floor", "target"] | None  # what kept a bust from going where its rule says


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


class Busted(NamedTuple):
    """A side went over the target with `points` from `base`, and that leaves it on `score`."""

    side: Side
    base: int
    points: int
    score: int
    held: Held
    lifted: tuple[Drop, ...] = ()
    given_up: int = 0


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
        return tuple(drop for bust in self.busts for drop in bust.lifted)


class Settlement(NamedTuple):
    """What the end of a round gives."""

    score: Pair
    next_first: Side
    outcome: Outcome | None
    busts: tuple[Busted, ...]  # those left until now
    restart: bool
    points: Pair
    why_first: WhyFirst


_EMPTY = Holes()
_made = tuple.__new__  # a named tuple in a third of the time, for those that every round makes


def open_round(rules: WashersRules, score: Pair, first: Side, number: int = 1) -> Lie:
    hands = rules.throws, rules.throws
    return _made(Lie, (score, first, first, hands, (0, 0), _EMPTY, number, score, (), None))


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
        holes = after_drop(rules, base, holes, _made(Drop, (side, lands)))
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
    return _made(Lie, (score, first, due, in_hand, on_board, holes, number, base, busts, None))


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
        points = _net(plus(points, side, hole))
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
    return _made(Holes, (drops, points, on_target, side, cancelling))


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


def _net(sums: Pair) -> Pair:
    lead = sums[0] - sums[1]
    return (lead, 0) if lead > 0 else (0, -lead)


def _ahead(a: list[int], b: list[int]) -> Pair:
    a_best, b_best = max(a, default=0), max(b, default=0)
    return sum(hole for hole in a if hole > b_best), sum(hole for hole in b if hole > a_best)


def _lift(rules: WashersRules, holes: Holes, side: Side) -> tuple[Holes, tuple[Drop, ...]]:
    """The holes without this side's washers that are left, and those washers."""
    drops = list(holes.drops)
    lifted = tuple(Drop(side, hole) for hole in left(rules, holes.drops, side))
    for drop in lifted:
        drops.remove(drop)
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


def near_points(rules: WashersRules, lie: Lie) -> int:
    """What the nearest washers are worth to their side: nothing, if a washer left outranks them."""
    if not (rules.closest and lie.near and lie.near.side):
        return 0
    if rules.count == "ahead" and left(rules, lie.holes.drops, lie.near.side.other):
        return 0
    return rules.closest.value * lie.near.count


def totals(lie: Lie) -> Pair:
    """The running totals."""
    (a, b), (for_a, for_b) = lie.base, lie.holes.points
    return a + for_a, b + for_b


def settle(rules: WashersRules, lie: Lie) -> Settlement:
    """The round ended as the washers lie. Before its end, this is the provisional result."""
    _, points, on_target, _, _ = lie.holes
    if lie.near and lie.near.side:
        points = plus(points, lie.near.side, near_points(rules, lie))
        points = _net(points) if rules.cancel == "net" else points
    score, busts, restart = _scored(rules, lie.base, points, on_target)
    for bust in lie.busts:
        points = plus(points, bust.side, bust.points)
    next_first, why = _opener(rules, lie, points, score)
    outcome = _outcome(rules, lie, score, () if restart else on_target)
    return _made(Settlement, (score, next_first, outcome, busts, restart, points, why))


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


def answers(rules: WashersRules, lie: Lie, claimant: Side) -> tuple[int, ...]:
    """The holes in which one washer of the other side takes this side off the target."""
    other = claimant.other
    return tuple(hole for hole in rules.holes if cancels(rules, lie.holes, Drop(other, hole)))


def fitting(rules: WashersRules, lie: Lie, side: Side) -> tuple[int, ...]:
    """The holes in which one washer of this side leaves it clear of a bust."""

    def total(hole: int) -> int:
        holes = after_drop(rules, lie.base, lie.holes, Drop(side, hole))
        return lie.base[side] + holes.points[side]

    return tuple(h for h in rules.holes if rules.bust == "none" or total(h) <= rules.target)


def order_can_matter(rules: WashersRules) -> bool:
    """Whether the same washers, thrown in another order, could end a round differently."""
    both_can_be_on = rules.bust != "none" and rules.cancel != "net"
    earlier_wins = both_can_be_on and not isinstance(rules.tie, int)
    return earlier_wins or rules.step_off or rules.order == "last-in" or rules.bust_at != "round"


def gist(rules: WashersRules, lie: Lie) -> tuple[object, ...]:
    """All that the rest of a round from one score depends on, if nothing more is knocked in."""
    drops, points, on_target, last_in, _ = lie.holes
    opener = last_in if last_in and rules.order == "last-in" else lie.first
    counting: object = points
    if rules.cancel == "hole":
        counting = _uncancelled(rules.holes, drops)
    elif rules.outright:
        counting = tuple(sorted(drops))
    essence = lie.due, lie.in_hand, counting, on_target, opener
    if rules.closest:
        return *essence, lie.on_board, lie.near
    if lie.busts:
        lead = sum(bust.points if bust.side is A else -bust.points for bust in lie.busts)
        return *essence, lie.base, lead if rules.order == "most-points" else None
    return essence


@lru_cache(maxsize=20_000)
def _uncancelled(holes: tuple[int, ...], drops: tuple[Drop, ...]) -> tuple[int, ...]:
    return tuple(drops.count((A, hole)) - drops.count((B, hole)) for hole in holes)
