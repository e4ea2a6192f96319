"""Where the coach tells the sports apart. Each offers the same few things, and loads no Numba."""

from ..referee.rules import Rules, ShuffleboardRules, WashersRules
from .shuffleboard.sport import Shuffleboard
from .washers.sport import Washers


def sport_of(rules: Rules) -> Washers | Shuffleboard:
    match rules:
        case WashersRules():
            return Washers(rules)
        case ShuffleboardRules():
            return Shuffleboard(rules)
