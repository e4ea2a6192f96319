"""What the referee can say of a shuffleboard frame."""

from dataclasses import dataclass
from typing import Literal

from ..calls import Call
from ..errors import listed
from ..sides import Pair
from ..values import inches_text
from ..words.phrases import a_or_an, qualifying, score_text
from .frames import Measured, Weight, Zone

ZONE_NAMES = {Zone.HANGER: "hanger", Zone.CORNER: "corner hanger"}
_WHY_OUT = {
    "end": "it fell off the end",
    "gutter": "it is in the gutter",
    "short": "it is not clear of the foul line",
}


def _zone(weight: Weight) -> str:
    return ZONE_NAMES.get(weight.zone, weight.zone.value)


@dataclass(frozen=True)
class Out(Call):
    weight: Measured
    why: Literal["end", "gutter", "short"]

    def __str__(self) -> str:
        inches = inches_text(self.weight.distance)
        return f"{self._name}'s weight at {inches} in is out: {_WHY_OUT[self.why]}."


@dataclass(frozen=True)
class DeadHeat(Call):
    set_aside: bool

    def __str__(self) -> str:
        if self.set_aside:
            return "The weights tied for the lead are set aside."
        return "A dead heat for the lead: nobody scores."


@dataclass(frozen=True)
class Counted(Call):
    weights: tuple[Weight, ...]
    values: tuple[int, ...]
    stopped_by: Weight | None  # the other side's best

    def __str__(self) -> str:
        if not any(self.values):
            return f"{self._name}'s {_zone(self.weights[0])} is worth nothing in this game."
        ahead = f", ahead of {self._other}'s {_zone(self.stopped_by)}" if self.stopped_by else ""
        weights = (
            a_or_an(_zone(weight))
            + ("" if weight.zone == str(value) or len(self.weights) == 1 else f" (worth {value})")
            for weight, value in zip(self.weights, self.values, strict=True)
        )
        return f"{self._name} scores {sum(self.values)} for {listed(weights, 'and')}{ahead}."


@dataclass(frozen=True)
class Unqualified(Call):
    zone: int

    def __str__(self) -> str:
        return f"{self._name} scores nothing without {qualifying(self.zone)}."


@dataclass(frozen=True)
class FailedTurn(Call):
    hickey: bool

    def __str__(self) -> str:
        hickey = ": a hickey" if self.hickey else ""
        return f"{self._name}'s turn failed and scores nothing{hickey}."


@dataclass(frozen=True)
class EmptyTable(Call):
    def __str__(self) -> str:
        return "No weight is on the table."


@dataclass(frozen=True)
class FrameOver(Call):
    number: int
    score: Pair

    def __str__(self) -> str:
        return f"After frame {self.number} it is {score_text(self.score)}."


@dataclass(frozen=True)
class Hammer(Call):
    """`side` has the hammer next: as the points were equal, or as `won_by` won for the other."""

    changed_sides: bool
    won_by: str | None = None

    def __str__(self) -> str:
        name, other = self._name, self._other
        if self.changed_sides:
            return f"The points were equal, so the hammer passes to {name}."
        if self.won_by in (None, other):
            return f"{other} throws first for winning the frame, so {name} has the hammer."
        return f"{self.won_by} won the frame, so {other} throws first and {name} has the hammer."
