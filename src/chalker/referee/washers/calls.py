"""What the referee can say of a washers play, as data and in words."""

from dataclasses import dataclass

from ..calls import Call
from ..errors import listed
from ..rules import PlusExcess
from ..sides import Pair, Side
from ..words.phrases import a_or_an, counted, score_text
from .settling import Feat


@dataclass(frozen=True)
class Missed(Call):
    dead: bool

    def __str__(self) -> str:
        return f"{self._name}'s washer is dead." if self.dead else f"{self._name} misses."


@dataclass(frozen=True)
class Dropped(Call):
    hole: int
    total: int
    hole_name: str | None = None

    def __str__(self) -> str:
        what = f"makes the {self.hole_name}" if self.hole_name else f"drops {a_or_an(self.hole)}"
        return f"{self._name} {what} and is on {self.total}."


@dataclass(frozen=True)
class KnockedIn(Call):
    """`side` owns the washer. `total` is None when the next call says what came of it."""

    by: Side
    hole: int
    total: int | None
    hole_name: str | None = None

    def __str__(self) -> str:
        whose = "their own" if self.by is self.side else f"{self._name}'s"
        knock = (
            f"{self.names[self.by]} knocks {whose} washer into the {self.hole_name or self.hole}."
        )
        return knock if self.total is None else f"{knock} {self._name} is on {self.total}."


@dataclass(frozen=True)
class Cancelled(Call):
    """`side` dropped the washer that cancels. `totals` are the running totals after it."""

    side: Side
    hole: int
    taken: int  # points that the other side loses
    totals: Pair
    net: bool
    gained: int = 0
    hole_name: str | None = None

    def __str__(self) -> str:
        name, other = self._name, self._other
        own, theirs = self.totals[self.side], self.totals[self.side.other]
        what = f"{counted(self.taken, 'point')} of {other}'s" if self.net else f"{other}'s"
        back = f" {other} is back on {theirs}." if self.taken else ""
        on = f" {name} is on {own}." if self.gained else ""
        return f"{name}'s {self.hole_name or self.hole} cancels {what}.{back}{on}"


@dataclass(frozen=True)
class ShutsOut(Call):
    """`side` dropped a washer above some that were scoring. `total` is the other side's."""

    taken: int
    total: int

    def __str__(self) -> str:
        what = f"{counted(self.taken, 'point')} of {self._other}'s"
        return f"That shuts out {what}. {self._other} is back on {self.total}."


@dataclass(frozen=True)
class Outranked(Call):
    """What `side` has just got scores nothing. `best` is the other side's highest washer left."""

    best: str

    def __str__(self) -> str:
        return f"That scores nothing against {self._other}'s {self.best}."


@dataclass(frozen=True)
class WhoIsNearest(Call):
    def __str__(self) -> str:
        return "Whose washer is the closest?"


@dataclass(frozen=True)
class Nearest(Call):
    count: int
    points: int

    def __str__(self) -> str:
        if not self.side:
            return "No washer counts as the closest."
        what = "closest washer" if self.count == 1 else f"{self.count} closest washers"
        worth = f", worth {counted(self.points, 'point')}" if self.points else ""
        return f"{self._name} has the {what}{worth}."


@dataclass(frozen=True)
class Outright(Call):
    """`side` has a way to win outright. Until the round is `settled`, it alone has."""

    feat: Feat
    hole_name: str | None
    settled: bool

    def __str__(self) -> str:
        what = {
            "each": "a washer left in every hole",
            "alike": "every washer left in one hole",
        }.get(str(self.feat), f"a washer left in the {self.hole_name}")
        wins = "" if self.settled else ", and as it stands wins outright"
        return f"{self._name} has {what}{wins}."


@dataclass(frozen=True)
class NeitherOutright(Call):
    def __str__(self) -> str:
        return "Both would win outright, so neither does."


@dataclass(frozen=True)
class OnTarget(Call):
    target: int
    second: bool  # the other side was there first
    outright: bool = False  # is another way to win

    def __str__(self) -> str:
        if self.second:
            return f"{self._name} is on {self.target} too, but {self._other} was there first."
        ends = "the round ends" + (f", unless {self._other} wins outright" if self.outright else "")
        return f"That wins for {self._name} if it is still {self.target} when {ends}."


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
    hole_names: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.net:
            return f"{self._name} must cancel: any hole will do."
        holes = listed(f"the {hole}" for hole in self.hole_names or self.holes)
        return f"{self._name} must cancel {holes}."


@dataclass(frozen=True)
class CannotCancel(Call):
    in_hand: int

    def __str__(self) -> str:
        return f"{self._name} cannot cancel, and has {counted(self.in_hand, 'washer')} to throw."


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
    rule: str | int | PlusExcess
    floored: bool
    capped: bool = False  # at one short of the target

    def __str__(self) -> str:
        cost = {
            "subtract": "The points come off instead, leaving",
            "overage": "What is left over becomes the score:",
            "stay": "The score stays at",
        }.get(str(self.rule), "The score goes to")
        if self.floored:
            cost = "The floor holds the score at"
        elif self.capped:
            cost = f"The score stops one short of {self.target}, at"
        elif isinstance(self.rule, PlusExcess):
            cost = f"The score goes to {self.rule.score} plus the amount over:"
        over = f"{self.start} and {self.points} is over {self.target}"
        return f"{self._name} busts: {over}. {cost} {self.score}."


@dataclass(frozen=True)
class Lifted(Call):
    """What a bust at once takes out of the holes, and out of the hand."""

    washers: int
    given_up: int

    def __str__(self) -> str:
        stops = f", and gives up the {self.given_up} in hand" if self.given_up else ""
        return f"{self._name} lifts {counted(self.washers, 'washer')}{stops}."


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
