"""A game of washers."""

from typing import Self, cast

from ..calls import Call
from ..errors import IllegalPlayError, NotationError, quoted
from ..game import Game
from ..hints import Hint
from ..notation import read_play
from ..rules import WashersRules
from ..setup import Setup, label_in, side_names
from ..sides import Names, Pair, Side, throwers_in
from . import settling, throws
from .calling import near_calls, round_calls, throw_calls
from .hints import hint
from .settling import Settlement
from .throws import Lie, Near, Play, Throw


class WashersGame(Game):
    """A game of washers, which also knows how the round in play lies.

    >>> game = new_game("washers-stepoff", start=(16, 0)).play("5")
    >>> game.running, game.in_hand, game.in_holes[5], game.stepped_off
    ((21, 0), (2, 3), (1, 0), <Side.A: 'A'>)
    """

    __slots__ = ("_ending", "_lie", "_rules", "_throwers")
    _rules: WashersRules
    _lie: Lie  # after a win, the washers as they lay
    _ending: tuple[Lie, Settlement] | None  # of the round, if the last play ended it
    _throwers: Names

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._rules = cast(WashersRules, setup.rules)
        self._lie = throws.open_round(self._rules, setup.start, setup.first)
        self._ending = None
        self._throwers = throwers_in(1, setup.players)

    @property
    def rules(self) -> WashersRules:
        return self._rules

    def play(self, play: str | int) -> Self:
        """The game after one throw. With a label, like `A: 5`, it must be that side's turn.

        A round that `waits_for_near` takes `near=A`, `near=B` or `near=-` in place of a throw.

        >>> new_game("washers-classic").play(0).play("A: 3+A5").running
        (8, 0)
        """
        text, by = str(play), None
        if ":" in text:
            label, _, text = text.rpartition(":")
            by = self._labelled(label)
        return self._throw(read_play(text, self._rules.holes, self._rules.names), by)

    def _throw(self, play: Play, by: Side | None = None) -> Self:
        rules, lie = self._rules, self._lie
        if not rules.closest and isinstance(play, Near):
            fault = "the closest washer scores nothing in this game"
            raise NotationError(f"{fault}; add 'closest: 1' for that", plain=fault)
        game = self._follow(play)
        if isinstance(play, Near):
            lie = throws.after_near(rules, lie, play)
        elif by and by is not lie.due and not throws.waits(lie):
            raise self._out_of_turn(by)
        else:
            lie = throws.after_throw(rules, lie, play)
        game._rules, game._lie, game._ending = rules, lie, None
        game._throwers = self._throwers
        if lie.due is None:
            settled = settling.settle(rules, lie)
            game._ending = lie, settled
            game._close_round(lie.first, settled.points, settled.score, settled.outcome)
            if not settled.outcome:
                number = lie.number + 1
                game._lie = throws.open_round(rules, settled.score, settled.next_first, number)
                game._throwers = throwers_in(number, self._setup.players)
        return game

    def _labelled(self, label: str) -> Side:
        names = side_names(self.players)
        side = names.get(label_in(label, names))
        if side is None:
            unknown = f"{quoted(label)} does not name one side"
            raise NotationError(f"{unknown}; use A: or B:", plain=unknown)
        return side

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
    def throwers(self) -> Names:
        return self._throwers

    @property
    def provisional(self) -> Pair:
        return settling.provisional(self._rules, self._lie)

    @property
    def running(self) -> Pair:
        """The score at the start of the round, or after a bust at once, plus the points since."""
        return throws.totals(self._lie)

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
        """A's and B's washers in each hole, cancelled or not. Lifted ones are gone."""
        drops = self._lie.holes.drops
        return {
            hole: (drops.count((Side.A, hole)), drops.count((Side.B, hole)))
            for hole in self._rules.holes
        }

    @property
    def cancelled(self) -> dict[int, int]:
        """For each hole, how many washers of each side are cancelled."""
        rules, drops = self._rules, self._lie.holes.drops
        return {hole: throws.cancelled(rules, drops, hole) for hole in rules.holes}

    @property
    def stepped_off(self) -> Side | None:
        """The side that is on target and waiting for the other's answer."""
        claims = self._lie.holes.on_target
        return claims[0] if claims and self._rules.step_off and self._lie.due else None

    @property
    def waits_for_near(self) -> bool:
        """Whether every washer is thrown, and the round waits to hear whose is the closest."""
        return throws.waits(self._lie)

    def _hint(self, side: Side) -> Hint:
        return hint(self._rules, self._lie, side)

    def _calls(self, before: Self) -> list[Call]:
        rules, names, play = self._rules, before._throwers, self._play
        lie, settled = self._ending or (self._lie, None)
        if isinstance(play, Throw):
            calls = throw_calls(rules, names, before._lie, play, lie)
        else:
            calls = near_calls(rules, names, lie)
        if settled:
            calls += round_calls(rules, names, self._throwers, lie, settled)
        return calls


def lie_of(game: WashersGame) -> Lie:
    """The round as it stands, to put to the rules in `throws`."""
    return game._lie


def lie_after(game: WashersGame) -> Lie:
    """The round as the last play left it, even if that ended it."""
    return game._ending[0] if game._ending else game._lie


def play_of(game: WashersGame) -> Play:
    """The last play."""
    return cast(Play, game._play)


def busts_of(game: WashersGame) -> tuple[Side, ...]:
    """The side of each bust in the round that the last play ended. Much quicker than its calls."""
    if not game._ending:
        return ()
    lie, settled = game._ending
    return tuple(bust.side for bust in lie.busts + settled.busts)
