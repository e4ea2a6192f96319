"""Entering several washers throws at once."""

from collections.abc import Mapping, Sequence

from ..errors import IllegalPlayError
from ..game import Game
from ..sides import Side
from ..washers.game import WashersGame, lie_of

_MOST_POSITIONS = 3_000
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
    waiting: list[tuple[WashersGame, Hands]] = [(start, hands)]
    seen = set()
    result = None
    while waiting:
        now, hands = waiting.pop()
        side = now.next or start.first  # a game that is over refuses the play below
        for hole in sorted(set(hands[side])):
            after = now.play(str(hole))
            left = _without(hands, side, hole)
            if after.settled:
                result = result or after
                if any(map(any, left)) or _ending(after) != _ending(result):
                    raise IllegalPlayError(f"the order of these throws matters; {_ONE_BY_ONE}")
            elif (position := (left, _standing(after))) not in seen:
                seen.add(position)
                waiting.append((after, left))
        if len(seen) > _MOST_POSITIONS:
            raise IllegalPlayError(f"there are too many orders to check; {_ONE_BY_ONE}")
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
    left = [list(hand) for hand in hands]
    left[side].remove(hole)
    return tuple(map(tuple, left))


def _standing(game: WashersGame) -> object:
    """What the past can still change about a round, beyond which washers were thrown."""
    holes = lie_of(game).holes
    return game.next, holes.on_target, holes.drops[-1].side if holes.drops else None


def _ending(game: Game) -> object:
    return game.score, game.next, game.winner
