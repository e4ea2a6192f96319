"""Hints: what a side needs, as data and then in words."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from .errors import listed
from .words.phrases import a_or_an

_NUMBER_WORDS = {2: "two", 3: "three", 4: "four"}
_TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times"}


class Hint(NamedTuple):
    """`holes` are those that would cancel, or else a way to get the `points`."""

    kind: Literal[
        "points",
        "at-least",
        "lead",
        "stay-ahead",
        "cancel",
        "cancel-any",
        "cannot-cancel",
        "on-target",
        "over",
        "outright",
        "outright-against",
    ]
    points: int = 0
    holes: tuple[int, ...] = ()
    by: int = 1  # the lead that a win needs
    names: tuple[str, ...] = ()  # of the `holes`, if they have any

    def sentence(self, name: str) -> str:
        return f"{name} {'is ' if self.kind in ('on-target', 'over') else ''}{self.phrase()}."

    def phrase(self) -> str:
        """For where a name already stands: `needs a 5`, or `2 over`."""
        match self.kind:
            case "points" if self.names:
                way = (f"the {name}{_TIMES[n]}" for name, n in Counter(self.names).items())
                return f"needs {self.points}: {listed(way, 'and')}"
            case "points":
                return _needs(self.points, self.holes)
            case "at-least":
                return f"needs {self.points} or more"
            case "lead":
                return f"needs {self.points} to lead" + (f" by {self.by}" if self.by > 1 else "")
            case "stay-ahead":
                return f"needs to stay {self.by} ahead" if self.by > 1 else "needs to stay ahead"
            case "cancel":
                return (
                    f"needs {listed(f'the {hole}' for hole in self.names or self.holes)} to cancel"
                )
            case "cancel-any":
                return "needs any hole to cancel"
            case "cannot-cancel":
                return f"cannot cancel the {self.points}"
            case "outright":
                return "wins outright as it stands"
            case "outright-against":
                return "loses outright as it stands"
            case "on-target":
                return f"on {self.points}"
            case "over":
                return f"{self.points} over"


def lead_hint(own: int, other: int, win_by: int) -> Hint:
    """What a side needs in a game of so many rounds, where only the lead matters."""
    short = other + win_by - own
    return Hint("lead", short, by=win_by) if short > 0 else Hint("stay-ahead", by=win_by)


@lru_cache(maxsize=256)
def _needs(points: int, holes: tuple[int, ...]) -> str:
    if holes == (points,):
        return f"needs {a_or_an(points)}"
    way = [
        a_or_an(hole) if times == 1 else f"{_NUMBER_WORDS[times]} {hole}s"
        for hole, times in Counter(holes).items()
    ]
    return f"needs {points}" + (f": {listed(way, 'and')}" if way else "")
