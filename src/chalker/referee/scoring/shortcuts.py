"""Entering several washers throws at once."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from math import prod

from ..errors import IllegalPlayError
from ..game import Game
from ..rules import Rules, WashersRules
from ..sides import A, Side
from ..washers.game import WashersGame, lie_of
from ..washers.throws import Lie, Throw, after_throw, settle

_MOST_POSITIONS = 3_000
_TOO_MANY = "there are too many orders to check"
_ONE_BY_ONE = "enter this round throw by throw"

Hands = tuple[tuple[int, ...], ...]  # what each side has yet to throw; 0 is a miss


def rest_missed(game: Game) -> WashersGame:
    """The game after the side due has missed until its turn is over."""
    after = _washers(game).play("0")
    while after.next is game.next and not after.settled:
        after = after.play("0")
    return after


def whole_round(game: Game, holes: Sequence[Mapping[int, int]]) -> WashersGame:
    """The game after a round given as each side's washers in each hole.

    Every order in which they could have been thrown is tried, and all must end alike.
    """
    start = _washers(game)
    if sum(start.in_hand) < 2 * start.rules.throws and not start.winner:
        raise IllegalPlayError(f"this round has begun; undo its throws, or {_ONE_BY_ONE}")
    hands = tuple(_hand(start, counts) for counts in holes)
    if start.winner:
        start.play("0")  # which refuses it in the usual words
    order = _an_order(start.rules, lie_of(start), hands)
    if isinstance(order, str):
        raise IllegalPlayError(f"{order}; {_ONE_BY_ONE}")
    return reduce(WashersGame.play, order, start)


def most_positions(rules: Rules, holes: Sequence[Mapping[int, int]]) -> int:
    """About how many `whole_round` may have to go through."""
    throws = rules.throws if isinstance(rules, WashersRules) else 0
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
            if after.due is None:
                if not result:
                    result, ending = (*order, hole), _ending(rules, after)
                if any(map(any, left)) or _ending(rules, after) != ending:
                    return "the order of these throws matters"
            elif (position := (left, _standing(after))) not in seen:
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


def _standing(lie: Lie) -> object:
    """What the past can still change about a round, beyond which washers were thrown."""
    holes = lie.holes
    return lie.due, holes.on_target, holes.drops[-1].side if holes.drops else None


def _ending(rules: WashersRules, lie: Lie) -> object:
    score, next_first, outcome, _, _ = settle(rules, lie)
    return (score, None, outcome.winner) if outcome else (score, next_first, None)
