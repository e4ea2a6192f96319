"""What the referee can say of a washers throw."""

from dataclasses import dataclass

from ..calls import Call
from ..errors import listed
from ..sides import Pair, Side
from ..words.phrases import a_or_an, counted, score_text


@dataclass(frozen=True)
class Missed(Call):
    dead: bool

    def __str__(self) -> str:
        return f"{self._name}'s washer is dead." if self.dead else f"{self._name} misses."


@dataclass(frozen=True)
class Dropped(Call):
    hole: int
    total: int

    def __str__(self) -> str:
        return f"{self._name} drops {a_or_an(self.hole)} and is on {self.total}."


@dataclass(frozen=True)
class KnockedIn(Call):
    """`side` owns the washer. `total` is None when the next call says what came of it."""

    by: Side
    hole: int
    total: int | None

    def __str__(self) -> str:
        whose = "their own" if self.by is self.side else f"{self._name}'s"
        knock = f"{self.names[self.by]} knocks {whose} washer into the {self.hole}."
        return knock if self.total is None else f"{knock} {self._name} is on {self.total}."


@dataclass(frozen=True)
class Cancelled(Call):
    """`side` dropped the washer that cancels. `totals` are the running totals after it."""

    side: Side
    hole: int
    taken: int  # points that the other side loses
    totals: Pair
    net: bool

    def __str__(self) -> str:
        name, other = self._name, self._other
        own, theirs = self.totals[self.side], self.totals[self.side.other]
        what = f"{counted(self.taken, 'point')} of {other}'s" if self.net else f"{other}'s"
        left = f" {name} is on {own}." if self.hole > self.taken else ""
        return f"{name}'s {self.hole} cancels {what}. {other} is back on {theirs}.{left}"


@dataclass(frozen=True)
class OnTarget(Call):
    target: int
    second: bool  # the other side was there first

    def __str__(self) -> str:
        if self.second:
            return f"{self._name} is on {self.target} too, but {self._other} was there first."
        return f"That wins for {self._name} if it is still {self.target} when the round ends."


@dataclass(frozen=True)
class BothOnTarget(Call):
    target: int
    restart: int

    def __str__(self) -> str:
        restart = f"as it stands both restart from {self.restart}"
        return f"Both sides are on {self.target}, and {restart}."


@dataclass(frozen=True)
class StepsOff(Call):
    target: int

    def __str__(self) -> str:
        return f"{self._name} is on {self.target} and steps off."


@dataclass(frozen=True)
class MustCancel(Call):
    holes: tuple[int, ...]
    net: bool

    def __str__(self) -> str:
        if self.net:
            return f"{self._name} must cancel: any hole will do."
        return f"{self._name} must cancel {listed(f'the {hole}' for hole in self.holes)}."


@dataclass(frozen=True)
class StepsOn(Call):
    in_hand: int

    def __str__(self) -> str:
        return f"{self._name} steps back on with {counted(self.in_hand, 'washer')}."


@dataclass(frozen=True)
class Over(Call):
    total: int
    target: int
    would_be: int

    def __str__(self) -> str:
        over = f"{self.total - self.target} over {self.target}"
        return f"{self._name} is {over}, and as it stands busts to {self.would_be}."


@dataclass(frozen=True)
class Bust(Call):
    start: int
    points: int
    target: int
    score: int
    rule: str | int
    floored: bool

    def __str__(self) -> str:
        cost = {
            "subtract": "The points come off instead, leaving",
            "overage": "What is left over becomes the score:",
            "stay": "The score stays at",
        }.get(str(self.rule), "The score goes to")
        if self.floored:
            cost = "The floor holds the score at"
        over = f"{self.start} and {self.points} is over {self.target}"
        return f"{self._name} busts: {over}. {cost} {self.score}."


@dataclass(frozen=True)
class Restart(Call):
    target: int
    score: int

    def __str__(self) -> str:
        return f"Both sides are on {self.target}, so both restart from {self.score}."


@dataclass(frozen=True)
class RoundOver(Call):
    number: int
    points: Pair
    score: Pair

    def __str__(self) -> str:
        (a, b), (for_a, for_b) = self.names, self.points
        points = f"{a} {for_a}, {b} {for_b}" if for_a or for_b else "no points"
        return f"Round {self.number}: {points}. It is {score_text(self.score)}."
