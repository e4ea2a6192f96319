"""What came of a throw: the paths, the kind of shot that it was, and that in words."""

from typing import Literal, NamedTuple, TypedDict

from ...referee.errors import listed
from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard.frames import Measured, Zone, zone_of
from ...referee.sides import COLOURS, Names, Pair, Side
from .surface import PlacedWeight, Shot, ShotView, TableSpec, place, weights_view

Fate = Literal["rest", "end", "gutter", "short"]
Kind = Literal["draw", "block", "knock", "tap", "away"]

BY_COLOUR = COLOURS[0].title(), COLOURS[1].title()  # names for sides that have no players
_OUT = {"end": "goes off the end", "gutter": "goes into the gutter", "short": "stops short"}
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_OVER_THE_END = {Zone.HANGER: "as a hanger", Zone.CORNER: "as a corner hanger"}


class Run(NamedTuple):
    """From this time and place, with this velocity, a weight runs straight and slows evenly."""

    time: float
    distance: float
    offset: float
    along: float
    across: float


class Path(NamedTuple):
    weight: Measured  # where it stopped or fell
    fate: Fate
    runs: tuple[Run, ...]


class WeightPath(TypedDict):
    """Each of `legs` is a straight run: its time, distance, offset, and speed along and across."""

    side: Side
    fate: Fate
    legs: list[list[float]]


class ThrownView(TypedDict):
    """Enough to draw a throw. `weights` are those that it leaves in play."""

    shot: ShotView
    seconds: float
    paths: list[WeightPath]
    weights: list[PlacedWeight]


class CoachedShot(ThrownView):
    kind: Kind
    words: str
    win: float
    points: tuple[float, float]


ShotMap = TypedDict(
    "ShotMap",
    {
        "from": float,
        "aims": list[float],
        "speeds": list[float],
        "reaches": list[float],
        "win": list[list[float]],  # by speed, and then by aim
    },
)


class ShotAdvice(TypedDict):
    table: TableSpec
    to_come: int
    lying: Pair
    shots: list[CoachedShot]
    map: ShotMap


class Thrown(NamedTuple):
    side: Side
    shot: Shot
    paths: tuple[Path, ...]
    released: int  # how many of the last paths are of weights just thrown
    put_back: tuple[Measured, ...] = ()  # the table as it was, after a knock-off that is forbidden

    @property
    def weights(self) -> tuple[Measured, ...]:
        return self.put_back or tuple(path.weight for path in self.paths if path.fate == "rest")

    @property
    def struck(self) -> list[Path]:
        return [path for path in self.paths[: -self.released] if len(path.runs) > 1]

    def view(self) -> ThrownView:
        return {
            "shot": self.shot.view(),
            "seconds": round(max(path.runs[-1].time for path in self.paths), 4),
            "paths": [
                {
                    "side": path.weight.side,
                    "fate": path.fate,
                    "legs": [[round(number, 4) + 0.0 for number in run] for run in path.runs],
                }
                for path in self.paths
            ],
            "weights": weights_view(self.weights),
        }


def kind_of(rules: ShuffleboardRules, thrown: Thrown) -> Kind:
    if thrown.struck:
        theirs = any(path.weight.side is not thrown.side for path in thrown.struck)
        return "knock" if theirs else "tap"
    if thrown.paths[-1].fate != "rest":
        return "away"
    return "block" if rules.turns != "solo" and _covers(rules, thrown) else "draw"


def _covers(rules: ShuffleboardRules, thrown: Thrown) -> bool:
    """Whether it stopped in the way of a straight knock at one of its own."""
    distance, offset = place(thrown.paths[-1].weight)
    own = [place(weight) for weight in thrown.weights[:-1] if weight.side is thrown.side]
    size = float(rules.diameter)
    return any(d + size < distance and abs(o - offset) < size for d, o in own)


def words(rules: ShuffleboardRules, thrown: Thrown, names: Names) -> str:
    """`names` are A's and B's."""
    name, own = names[thrown.side], thrown.paths[-1]
    if own.weight.side is not thrown.side:
        lost = thrown.released - len(thrown.weights)
        outcome = f"loses {_spelt(lost)} of it" if lost else "it all stays on"
        return f"{name} throws the first lot, and {outcome}."
    theirs = "of the first lot" if rules.clear else f"of {names[thrown.side.other]}'s"
    if thrown.put_back:
        return (
            f"{name} knocks off a weight {theirs}, which is not allowed. "
            "The throw is taken off, and the others go back."
        )
    deeds = []
    for side, whose in ((thrown.side.other, theirs), (thrown.side, "of their own")):
        fates = [path.fate for path in thrown.struck if path.weight.side is side]
        moved = fates.count("rest")
        if off := len(fates) - moved:
            deeds.append(f"knocks off {_spelt(off)} {whose}")
        if moved:
            deeds.append(f"moves {_spelt(moved)} {'more' if off else whose}")
    if (zone := zone_of(rules, own.weight)) and own.fate == "rest":
        verb = "stays" if deeds else "blocks" if kind_of(rules, thrown) == "block" else "stops"
        deeds.append(f"{verb} {_OVER_THE_END.get(zone, f'in the {zone}')}")
    else:
        deeds.append(_OUT[own.fate])
    return f"{name} {listed(deeds, 'and')}."


def _spelt(count: int) -> str:
    """In words, since a figure here is a zone."""
    return _COUNTS[count - 1] if count <= len(_COUNTS) else str(count)
