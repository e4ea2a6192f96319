"""What the referee can say of a frame, and when. `frames` decides, and this reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..calls import Call, PlayOn, ThrowsFirst
from ..errors import listed
from ..rules import ShuffleboardRules
from ..sides import SIDES, Names, Pair, Side, leader
from ..values import inches_text
from ..words.phrases import a_or_an, qualifying, score_text
from .frames import Count, Frame, Measured, Settlement, Verdict, Weight, Zone, hammer, why_out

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
    zones: int = 3

    def __str__(self) -> str:
        return f"{self._name} scores nothing without {qualifying(self.zone, self.zones)}."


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
    """`side` has the hammer next: as the points were equal, or as `won_by` won the frame."""

    changed_sides: bool
    won_by: str | None = None
    loser_opens: bool = False

    def __str__(self) -> str:
        name, other = self._name, self._other
        if self.changed_sides:
            return f"The points were equal, so the hammer passes to {name}."
        if self.loser_opens and self.won_by in (None, name):
            return f"{other} throws first for losing the frame, so {name} has the hammer."
        if self.won_by in (None, other) and not self.loser_opens:
            return f"{other} throws first for winning the frame, so {name} has the hammer."
        return f"{self.won_by} won the frame, so {other} throws first and {name} has the hammer."


def frame_calls(
    rules: ShuffleboardRules,
    names: Names,
    number: int,
    frame: Frame,
    count: Count,
    settled: Settlement,
) -> Iterator[Call]:
    for weight in count.out:
        why = why_out(rules, weight)
        assert why
        yield Out(weight.side, names, weight, why)
    if not count.weights and not frame.failed:
        yield EmptyTable(None, names)
    verdicts = {ruled.verdict for ruled in count.weights}
    if verdicts & {Verdict.DEAD_HEAT, Verdict.SET_ASIDE}:
        yield DeadHeat(None, names, set_aside=Verdict.SET_ASIDE in verdicts)
    for side in SIDES:
        if side in frame.failed:
            yield FailedTurn(side, names, hickey=rules.clear is not None)
        yield from _side_calls(rules, names, count, side)
    yield FrameOver(None, names, number, settled.score)
    could_end = number >= rules.rounds if rules.rounds else max(settled.score) >= rules.target
    if could_end and not settled.outcome:
        yield PlayOn(None, names, rules.target, settled.score, rules.win_by)


def _side_calls(rules: ShuffleboardRules, names: Names, count: Count, side: Side) -> Iterator[Call]:
    own = [ruled for ruled in count.weights if ruled.weight.side is side]
    if scoring := [ruled for ruled in own if ruled.verdict is Verdict.COUNTS]:
        behind = (ruled.weight for ruled in count.weights if ruled.verdict is Verdict.BEHIND)
        yield Counted(
            side,
            names,
            tuple(ruled.weight for ruled in scoring),
            tuple(ruled.points for ruled in scoring),
            stopped_by=next((weight for weight in behind if weight.side is not side), None),
        )
    elif rules.qualify and any(ruled.verdict is Verdict.UNQUALIFIED for ruled in own):
        yield Unqualified(side, names, rules.qualify, len(rules.zones))


def first_call(
    rules: ShuffleboardRules, threw: Names, names: Names, points: Pair, first: Side
) -> Call:
    """Who opens the next frame. `names` are its throwers, and `threw` this frame's."""
    if holder := hammer(rules, first):
        won = leader(points)
        return Hammer(
            holder, names, won is None, threw[won] if won else None, rules.order == "loser"
        )
    return ThrowsFirst(first, names, "solo")
