"""Entering several washers throws at once."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from math import prod
from typing import NotRequired, TypedDict

from ..calls import Call
from ..errors import IllegalPlayError
from ..game import Game, Round
from ..rules import Rules, WashersRules
from ..sides import A, Side
from ..washers.calls import Cancelled, Dropped, KnockedIn, Missed, Outranked, ShutsOut
from ..washers.game import WashersGame, lie_of, play_of
from ..washers.outlook import gist, order_can_matter
from ..washers.settling import settle
from ..washers.throws import Lie, Near, Throw, after_near, after_throw, drops_of, nears, waits

_MOST_POSITIONS = 3_000
_TOO_MANY = "there are too many orders to check"
_ONE_BY_ONE = "enter this round throw by throw"
_OF_ONE_THROW = (Missed, Dropped, KnockedIn, Cancelled, ShutsOut, Outranked)

Hands = tuple[tuple[int, ...], ...]  # what each side has yet to throw; 0 is a miss


class Counts(TypedDict):
    """A round as the washers lie: A's and B's in each hole, and what follows `near=`."""

    holes: list[dict[str, int]]
    near: NotRequired[str]


def is_counted(game: Game) -> bool:
    """Whether counts say all that there is to say of any round in this game."""
    return isinstance(game.rules, WashersRules) and not order_can_matter(game.rules)


def rest_missed(game: Game) -> WashersGame:
    """The game after the side due has missed until its turn is over."""
    after = _washers(game).play("0")
    while after.next is game.next and not after.settled and not after.waits_for_near:
        after = after.play("0")
    return after


def whole_round(
    game: Game, holes: Sequence[Mapping[int, int]], near: str | None = None
) -> WashersGame:
    """The game after a round given as each side's washers in each hole.

    Where the order of throws can matter, every order is tried, and all must end alike.
    Without `near`, a round that needs the closest washer is left waiting for it.
    """
    start = _washers(game)
    if sum(start.in_hand) < 2 * start.rules.throws and not start.winner:
        raise IllegalPlayError(f"this round has begun; undo its throws, or {_ONE_BY_ONE}")
    hands = tuple(_hand(start, counts) for counts in holes)
    if start.winner:
        start.play("0")  # which refuses it in the usual words
    if order_can_matter(start.rules):
        order = _an_order(start.rules, lie_of(start), hands)
        if isinstance(order, str):
            raise IllegalPlayError(f"{order}; {_ONE_BY_ONE}")
        after = reduce(WashersGame.play, order, start)
    else:
        after, held = start, [iter(hand) for hand in hands]
        for _ in range(2 * start.rules.throws):
            assert after.next
            after = after.play(next(held[after.next]))
    if near is None or (near == "-" and after.settled):
        return after
    if after.settled and start.rules.closest:
        raise IllegalPlayError("every washer is in a hole, so none is closest; check the counts")
    return after.play(f"near={near}")


def counts_of(plays: Sequence[Game]) -> Counts:
    """What `whole_round` would be given for these plays, each as the game after it."""
    counts: Counts = {"holes": [{}, {}]}
    for after in plays:
        play, thrower = play_of(_washers(after)), after.undo().next
        assert thrower
        if isinstance(play, Near):
            counts["near"] = str(play).removeprefix("near=")
            continue
        for side, hole in drops_of(thrower, play):
            own = counts["holes"][side]
            own[str(hole)] = own.get(str(hole), 0) + 1
    return counts


def may_be_counted(plays: Sequence[Game]) -> bool:
    """Whether a finished round's plays are the ones that `whole_round` writes for its counts."""
    if not is_counted(plays[0]) or not plays[-1].settled:
        return False
    counts = counts_of(plays)
    holes = [{int(hole): count for hole, count in own.items()} for own in counts["holes"]]
    try:
        written = whole_round(plays[0].undo(), holes, counts.get("near"))
    except IllegalPlayError:  # counts cannot say that a washer is dead
        return False
    for after in reversed(plays):
        if after.last_play != written.last_play:
            return False
        written = written.undo()
    return True


def about_the_round(game: Game) -> list[Call]:
    """The calls that end a round, less those that hold only if its last throw really was last."""
    if isinstance(play_of(_washers(game)), Near):
        return list(game.calls)
    return [call for call in game.calls if not isinstance(call, _OF_ONE_THROW)]


def round_words(settled: Round) -> str:
    (a, b), points = settled.throwers, settled.points
    return f"round {settled.number} ({a} {points[0]}, {b} {points[1]})"


def most_positions(rules: Rules, holes: Sequence[Mapping[int, int]]) -> int:
    """About how many `whole_round` may have to go through."""
    throws = rules.throws if isinstance(rules, WashersRules) else 0
    if isinstance(rules, WashersRules) and not order_can_matter(rules):
        return 2 * throws
    kinds = [n for counts in holes for n in (*counts.values(), throws - sum(counts.values()))]
    return min(_MOST_POSITIONS, prod(max(n, 0) + 1 for n in kinds))


@lru_cache(maxsize=1024)  # unsent rounds are tried in several places
def _an_order(rules: WashersRules, lie: Lie, hands: Hands) -> tuple[int, ...] | str:
    """The throws in one order, or why no order can stand for the rest."""
    # Every part of a side's drops is a position, so some rounds need no search to be too large.
    parts = (prod(hand.count(hole) + 1 for hole in set(hand) if hole) for hand in hands)
    if max(parts) > _MOST_POSITIONS + 1:
        return _TOO_MANY
    waiting: list[tuple[Lie, Hands, tuple[int, ...]]] = [(lie, hands, ())]
    seen = set()
    result = ending = None
    while waiting:
        now, hands, order = waiting.pop()
        assert now.due
        for hole in sorted(set(hands[now.due])):
            after = after_throw(rules, now, Throw(hole))
            left = _without(hands, now.due, hole)
            if after.due is None or waits(after):
                if not result:
                    result, ending = (*order, hole), _ending(rules, after)
                if any(map(any, left)) or _ending(rules, after) != ending:
                    return "the order of these throws matters"
            elif (position := (left, gist(rules, after))) not in seen:
                seen.add(position)
                waiting.append((after, left, (*order, hole)))
        if len(seen) > _MOST_POSITIONS:
            return _TOO_MANY
    assert result
    return result


def _washers(game: Game) -> WashersGame:
    if not isinstance(game, WashersGame):
        raise IllegalPlayError("this is for washers; in shuffleboard, call the frame")
    return game


def _hand(game: WashersGame, counts: Mapping[int, int]) -> tuple[int, ...]:
    throws = game.rules.throws
    if min(counts.values(), default=0) < 0 or sum(counts.values()) > throws:
        raise IllegalPlayError(f"a side has {throws} washers; check the counts")
    drops = [hole for hole, count in counts.items() for _ in range(count)]
    return tuple(sorted(drops + [0] * (throws - len(drops))))


def _without(hands: Hands, side: Side, hole: int) -> Hands:
    at = hands[side].index(hole)
    left = hands[side][:at] + hands[side][at + 1 :]
    return (left, hands[1]) if side is A else (hands[0], left)


def _ending(rules: WashersRules, lie: Lie) -> object:
    if waits(lie):
        return [_ending(rules, after_near(rules, lie, near)) for near in nears(rules, lie)]
    ended = settle(rules, lie)
    winner = ended.outcome and ended.outcome.winner
    return ended.score, None if winner else ended.next_first, winner
