"""Starting a game."""

from collections.abc import Mapping, Sequence

from .game import Game
from .rules import Rules, ShuffleboardRules, WashersRules
from .setup import make_setup
from .shuffleboard.game import ShuffleboardGame
from .washers.game import WashersGame


def new_game(
    rules: str | Rules,
    players: Sequence[str | Sequence[str]] = ("A", "B"),
    *,
    start: Sequence[int] = (0, 0),
    first: str = "A",
    options: Mapping[str, object] | None = None,
    details: Mapping[str, str] | None = None,
) -> Game:
    """A game before its first play. A side is one name, or a list of up to four.

    >>> new_game("knock-off", (("Ann", "Cy"), ("Bob", "Di")), start=(3, 0), options={"win-by": 2})
    <Game knock-off: 'Ann & Cy' 3, 'Bob & Di' 0>
    """
    setup = make_setup(rules, players, start, first, options, details)
    match setup.rules:
        case WashersRules():
            return WashersGame(setup)
        case ShuffleboardRules():
            return ShuffleboardGame(setup)
