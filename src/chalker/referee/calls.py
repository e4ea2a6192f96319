"""Calls: what the referee says after a play, as data. `sentences` puts them into words."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from .outcome import Reason
from .shuffleboard.frames import Measured, Weight
from .sides import Pair, Side


@dataclass(frozen=True)
class Call:
    """`str(call)` is the sentence. `side` is whom it is about, and `names` are A's and B's."""

    side: Side | None
    names: tuple[str, str]

    @property
    def kind(self) -> str:
        """The call's type as a word: `steps-off` for StepsOff."""
        return "".join(f"-{c.lower()}" if c.isupper() else c for c in type(self).__name__)[1:]

    def __str__(self) -> str:
        from .words.sentences import sentence  # it imports the calls

        return sentence(self)


class CallView(TypedDict):
    kind: str
    side: Side | None
    text: str


def call_view(call: Call) -> CallView:
    return {"kind": call.kind, "side": call.side, "text": str(call)}


@dataclass(frozen=True)
class Missed(Call):
    dead: bool


@dataclass(frozen=True)
class Dropped(Call):
    hole: int
    total: int


@dataclass(frozen=True)
class KnockedIn(Call):
    """`side` owns the washer. `total` is None when the next call says what came of it."""

    by: Side
    hole: int
    total: int | None


@dataclass(frozen=True)
class Cancelled(Call):
    """`side` dropped the washer that cancels. `totals` are the running totals after it."""

    hole: int
    taken: int  # points that the other side loses
    totals: Pair
    net: bool


@dataclass(frozen=True)
class OnTarget(Call):
    target: int
    second: bool  # the other side was there first


@dataclass(frozen=True)
class BothOnTarget(Call):
    target: int
    restart: int


@dataclass(frozen=True)
class StepsOff(Call):
    target: int


@dataclass(frozen=True)
class MustCancel(Call):
    holes: tuple[int, ...]
    net: bool


@dataclass(frozen=True)
class StepsOn(Call):
    in_hand: int


@dataclass(frozen=True)
class Over(Call):
    total: int
    target: int
    would_be: int


@dataclass(frozen=True)
class Bust(Call):
    start: int
    points: int
    target: int
    score: int
    rule: str | int
    floored: bool


@dataclass(frozen=True)
class Restart(Call):
    target: int
    score: int


@dataclass(frozen=True)
class RoundOver(Call):
    number: int
    points: Pair
    score: Pair


@dataclass(frozen=True)
class ThrowsFirst(Call):
    """`earned_by` threw for `side` in the round just ended: in doubles, the opener's partner."""

    why: Literal["last-in", "no-drop", "most-points", "level", "solo"]
    earned_by: str | None = None


@dataclass(frozen=True)
class Out(Call):
    weight: Measured
    why: Literal["end", "gutter", "short"]


@dataclass(frozen=True)
class DeadHeat(Call):
    set_aside: bool


@dataclass(frozen=True)
class Counted(Call):
    weights: tuple[Weight, ...]
    values: tuple[int, ...]
    stopped_by: Weight | None  # the other side's best


@dataclass(frozen=True)
class Unqualified(Call):
    zone: int


@dataclass(frozen=True)
class FailedTurn(Call):
    hickey: bool


@dataclass(frozen=True)
class EmptyTable(Call):
    pass


@dataclass(frozen=True)
class FrameOver(Call):
    number: int
    score: Pair


@dataclass(frozen=True)
class Hammer(Call):
    """`side` has the hammer in the next frame. `changed_sides`: because the points were equal.

    Otherwise the other side won the frame, and `won_by` threw it for them.
    """

    changed_sides: bool
    won_by: str | None = None


@dataclass(frozen=True)
class PlayOn(Call):
    target: int
    score: Pair
    win_by: int


@dataclass(frozen=True)
class Wins(Call):
    reason: Reason
    score: Pair
    target: int
    doubles: bool
