"""A table, the weights on it, and a shot. Nothing here needs Numba, so the server may use it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations
from types import MappingProxyType
from typing import Final, Literal, NamedTuple, TypedDict

from ...referee import limits
from ...referee.errors import SetupError, quoted, suggest
from ...referee.rules import Rules, ShuffleboardRules
from ...referee.shuffleboard.frames import Measured, why_out
from ...referee.sides import Side
from ..following import check_followed

Wax = Literal["slow", "medium", "fast"]
GRAVITY: Final = 9.80665 / 0.0254  # inches a second, each second
WAXES: Final = MappingProxyType({"slow": 0.037, "medium": 0.029, "fast": 0.020})  # as friction
USUAL_WAX: Final = "medium"
USUAL_RESTITUTION: Final = 0.9
FASTEST: Final = 1_000
MOST_WEIGHTS: Final = 2 * limits.WEIGHTS
_TOUCHING = 0.002  # two weights that touch may come this much too close when they are rounded

ShotView = TypedDict("ShotView", {"speed": float, "angle": float, "from": float})


class TableSpec(TypedDict):
    """In inches and seconds."""

    length: float
    width: float
    diameter: float
    foul_line: float
    lines: tuple[float, ...]  # from the far end back
    deceleration: float


class PlacedWeight(TypedDict):
    """Inches from the far end, and right of the centre line as the thrower sees it."""

    side: Side
    distance: float
    offset: float


class Shot(NamedTuple):
    """Released with its centre on the near end, `start` inches right of the centre line."""

    speed: float
    angle: float = 0.0
    start: float = 0.0

    def view(self) -> ShotView:
        speed, angle, start = (round(number, 6) for number in self)
        return {"speed": speed, "angle": angle, "from": start}


@dataclass(frozen=True)
class Surface:
    rules: ShuffleboardRules
    friction: float = WAXES[USUAL_WAX]
    restitution: float = USUAL_RESTITUTION

    def __post_init__(self) -> None:
        check_followed(self.rules)
        _check_range("friction", self.friction, 0.001, 1)
        _check_range("restitution", self.restitution, 0, 1)

    @property
    def deceleration(self) -> float:
        return self.friction * GRAVITY

    def shot(self, start: float, aim: float, reach: float) -> Shot:
        """Along the line to `aim` on the far end, to stop `reach` inches short of that end."""
        length = float(self.rules.length)
        angle = math.atan2(aim - start, length)
        slide = max(length - reach, 0) / math.cos(angle)
        return Shot(math.sqrt(2 * self.deceleration * slide), math.degrees(angle), start)

    def check_shot(self, shot: Shot) -> None:
        half = float(self.rules.width) / 2
        _check_range("speed", shot.speed, 0, FASTEST)
        _check_range("angle", shot.angle, -90, 90)
        _check_range("from", shot.start, -half, half)

    def check_weights(
        self, weights: Sequence[Measured], named: Callable[[Measured], str] = quoted
    ) -> None:
        """Those short of the foul line may stand, and are lifted after the throw."""
        rules = self.rules
        if len(weights) > MOST_WEIGHTS:
            raise _misplaced(f"there are {len(weights)} weights; set out {MOST_WEIGHTS} at most")
        for weight in weights:
            if why_out(rules, weight) in ("end", "gutter") or weight.distance > rules.length:
                raise _misplaced(
                    f"{named(weight)} is off the table; use a distance from 0 to {rules.length} "
                    f"and an offset within {rules.width / 2} either way"
                )
        for one, other in combinations(weights, 2):
            if math.dist(place(one), place(other)) < float(rules.diameter) - _TOUCHING:
                raise _misplaced(
                    f"{named(one)} and {named(other)} overlap; "
                    f"keep their centres {rules.diameter} inches apart or more"
                )

    def view(self) -> TableSpec:
        rules = self.rules
        return {
            "length": float(rules.length),
            "width": float(rules.width),
            "diameter": float(rules.diameter),
            "foul_line": float(rules.foul_line),
            "lines": tuple(map(float, rules.lines)),
            "deceleration": self.deceleration,
        }


def surface_for(
    rules: Rules,
    weights: Sequence[Measured],
    friction: float,
    restitution: float,
    named: Callable[[Measured], str] = quoted,
) -> Surface:
    """For weights that someone has set out. `named` is what a refusal calls one."""
    if not isinstance(rules, ShuffleboardRules):
        raise SetupError("a shot is for shuffleboard; choose one of its games", key="rules")
    surface = Surface(rules, friction, restitution)
    surface.check_weights(weights, named)
    return surface


def friction_of(wax: str) -> float:
    if wax not in WAXES:
        raise SetupError(f"no wax {quoted(wax)}; {suggest(wax, WAXES)}", key="wax")
    return WAXES[wax]


def weight_at(side: str, distance: float, offset: float, places: int = 9) -> Measured:
    for name, inches in (("distance", distance), ("offset", offset)):
        if not abs(inches) < 1e9:
            raise _misplaced(f"a weight's {name} cannot be {inches:g}; use inches on the table")
    along, across = (Decimal(str(round(inches, places) + 0.0)) for inches in (distance, offset))
    return Measured(Side(side), along, across)


def place(weight: Measured) -> tuple[float, float]:
    return float(weight.distance), float(weight.offset or 0)


def weights_view(weights: Sequence[Measured]) -> list[PlacedWeight]:
    return [
        {"side": weight.side, "distance": place(weight)[0], "offset": place(weight)[1]}
        for weight in weights
    ]


def _check_range(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:  # which also refuses what is not a number
        raise SetupError(
            f"{name} cannot be {value:g}; use a number from {least:g} to {most:g}", key=name
        )


def _misplaced(message: str) -> SetupError:
    return SetupError(message, key="weights")
