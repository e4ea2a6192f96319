"""A game of washers."""

from collections.abc import Iterator
from typing import Self, cast

from ..calls import Call
from ..errors import IllegalPlayError, NotationError, quoted
from ..game import Game
from ..hints import Hint
from ..notation import read_throw
from ..rules import WashersRules
from ..setup import Setup, label_in, side_names
from ..sides import Pair, Side
from . import throws
from .calls import first_call, round_calls, throw_calls
from .hints import hint
from .throws import Lie, Throw


class WashersGame(Game):
    """A game of washers, which also knows how the round in play lies.

    >>> game = new_game("washers-stepoff", start=(16, 0)).play("5")
    >>> game.running, game.in_hand, game.in_holes[5], game.stepped_off
    ((21, 0), (2, 3), (1, 0), <Side.A: 'A'>)
    """

    __slots__ = ("_lie", "_rules")
    _rules: WashersRules
    _lie: Lie  # after a win, the washers as they lay

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._rules = cast(WashersRules, setup.rules)
        self._lie = throws.open_round(self._rules, setup.start, setup.first)

    @property
    def rules(self) -> WashersRules:
        return self._rules

    def play(self, play: str | int) -> Self:
        """The game after one throw. With a label, like `A: 5`, it must be that side's turn.

        >>> new_game("washers-classic").play(0).play("A: 3+A5").running
        (8, 0)
        """
        play = str(play)
        if ":" not in play:
            return self._throw(read_throw(play))
        label, _, play = play.rpartition(":")
        names = side_names(self.players)
        side = names.get(label_in(label, names))
        if side is None:
            unknown = f"{quoted(label)} does not name one side"
            raise NotationError(f"{unknown}; use A: or B:", plain=unknown)
        return self._throw(read_throw(play), side)

    def _throw(self, throw: Throw, by: Side | None = None) -> Self:
        game = self._follow(throw)
        if by is not None and by is not self._lie.due:
            raise self._out_of_turn(by)
        rules = game._rules = self._rules
        lie = game._lie = throws.after_throw(rules, self._lie, throw)
        if lie.due is None:
            score, next_first, outcome, _, _ = throws.settle(rules, lie)
            game._close_round(lie.first, lie.holes.points, score, outcome)
            if not outcome:
                game._lie = throws.open_round(rules, score, next_first)
        return game

    def _out_of_turn(self, side: Side) -> IllegalPlayError:
        lie, due = self._lie, side.other
        name, other = self.throwers[side], self.throwers[due]
        if self.stepped_off:
            why = f"{name} is on {self._rules.target} and has stepped off"
        elif not lie.in_hand[side]:
            why = f"{name} has no washer left this round"
        elif sum(lie.in_hand) == 2 * self._rules.throws:
            why = f"{other} throws first in round {self.round_number}"
        elif self._rules.turns == "alternate":
            why = "the sides throw one washer each in turn"
        else:
            why = f"{other} still holds {lie.in_hand[due]} this round"
        plain = f"it is {other}'s throw: {why}"
        return IllegalPlayError(f"{plain}; write '{due}:' or check the throws before", plain=plain)

    @property
    def next(self) -> Side | None:
        return self._lie.due

    @property
    def provisional(self) -> Pair:
        return throws.settle(self._rules, self._lie).score

    @property
    def running(self) -> Pair:
        """The score at the start of the round plus the points so far."""
        return throws.totals(self._lie.score, self._lie.holes)

    @property
    def in_hand(self) -> Pair:
        """The washers that each side has yet to throw in this round."""
        return self._lie.in_hand

    @property
    def on_board(self) -> Pair:
        """Misses that can still be knocked in."""
        return self._lie.on_board

    @property
    def in_holes(self) -> dict[int, Pair]:
        """A's and B's washers in each hole, cancelled or not."""
        drops = self._lie.holes.drops
        return {
            hole: (drops.count((Side.A, hole)), drops.count((Side.B, hole)))
            for hole in self._rules.holes
        }

    @property
    def cancelled(self) -> dict[int, int]:
        """For each hole, how many washers of each side are cancelled."""
        rules, holes = self._rules, self._lie.holes
        return {hole: throws.cancelled(rules, holes, hole) for hole in rules.holes}

    @property
    def stepped_off(self) -> Side | None:
        """The side that is on target and waiting for the other's answer."""
        claims = self._lie.holes.on_target
        return claims[0] if claims and self._rules.step_off and self._lie.due else None

    def _hint(self, side: Side) -> Hint:
        return hint(self._rules, self._lie, side)

    def _calls(self, before: Self) -> Iterator[Call]:
        rules, names, throw = self._rules, before.throwers, cast(Throw, self._play)
        lie = throws.after_throw(rules, before._lie, throw)
        yield from throw_calls(rules, names, before._lie, throw, lie)
        if lie.due is None:
            settled = throws.settle(rules, lie)
            yield from round_calls(rules, names, before.round_number, lie, settled)
            if not settled.outcome:
                yield first_call(rules, names, self.throwers, lie, settled.next_first)


def lie_of(game: WashersGame) -> Lie:
    """The round as it stands, to put to the rules in `throws`."""
    return game._lie


def busts_of(game: WashersGame) -> tuple[Side, ...]:
    """The sides that bust in the round that the last play ended. Much quicker than its calls."""
    if not game.settled:
        return ()
    lie = throws.after_throw(game.rules, game.undo()._lie, cast(Throw, game._play))
    return throws.settle(game.rules, lie).busts
