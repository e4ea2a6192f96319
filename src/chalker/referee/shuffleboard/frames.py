"""The rules of table shuffleboard: where a weight lies, and what a frame is worth."""

from decimal import Decimal
from enum import StrEnum
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from ..errors import IllegalPlayError
from ..outcome import Outcome, led, reached
from ..rules import ShuffleboardRules, needs_a_hanger
from ..sides import COLOURS, SIDES, A, Pair, Side, leader
from ..values import inches_text


class Zone(StrEnum):
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"  # only some tables have it
    HANGER = "H"
    CORNER = "C"


# Hangers and corners rank as one zone, and differ only in value.
RANK = {Zone.ONE: 1, Zone.TWO: 2, Zone.THREE: 3, Zone.FOUR: 4, Zone.HANGER: 5, Zone.CORNER: 5}


class Weight(NamedTuple):
    side: Side
    zone: Zone

    def __str__(self) -> str:
        return f"{self.side}{self.zone}"


class Measured(NamedTuple):
    """A weight's centre, in inches from the far end and right of the centre line."""

    side: Side
    distance: Decimal
    offset: Decimal | None = None

    def __str__(self) -> str:
        offset = "" if self.offset is None else f",{inches_text(self.offset)}"
        return f"{self.side}@{inches_text(self.distance)}{offset}"


Level = tuple[Weight, ...]  # weights equally far from the end


class Frame(NamedTuple):
    """The table when a frame is over: by zones from the far end back, or measured."""

    levels: tuple[Level, ...] = ()
    measured: tuple[Measured, ...] = ()
    failed: tuple[Side, ...] = ()

    def __str__(self) -> str:
        failed = (f"{side}X" for side in self.failed)
        levels = ("=".join(map(str, level)) for level in self.levels)
        return " ".join((*failed, *levels, *map(str, self.measured))) or "-"


class Verdict(StrEnum):
    COUNTS = "counts"
    BEHIND = "behind"  # not ahead of the other side's best
    DEAD_HEAT = "dead-heat"
    SET_ASIDE = "set-aside"
    UNQUALIFIED = "unqualified"


class Ruled(NamedTuple):
    weight: Weight
    verdict: Verdict
    points: int = 0


class Count(NamedTuple):
    """A frame counted: every weight on the table from the far end back, and those that are out."""

    weights: tuple[Ruled, ...]
    out: tuple[Measured, ...]
    points: Pair


class Settlement(NamedTuple):
    score: Pair
    next_first: Side
    outcome: Outcome | None


def zones_of(rules: ShuffleboardRules) -> tuple[Zone, ...]:
    """Where a weight can score on this table, from zone 1 to the corner."""
    return tuple(zone for zone in Zone if zone is not Zone.FOUR or len(rules.zones) == 4)


def rank_needed(rules: ShuffleboardRules) -> int:
    """The `RANK` that a side must reach to score at all, or 0."""
    return RANK[Zone.HANGER] if needs_a_hanger(rules) else rules.qualify or 0


def worth(rules: ShuffleboardRules, zone: Zone) -> int:
    rank = RANK[zone]
    if rank <= len(rules.zones):
        return rules.zones[rank - 1]
    return rules.corner if zone is Zone.CORNER and rules.corner is not None else rules.hanger


def why_out(rules: ShuffleboardRules, weight: Measured) -> Literal["end", "gutter", "short"] | None:
    if weight.distance < 0:
        return "end"
    if weight.offset and weight.offset.copy_abs() > rules.width / 2:
        return "gutter"
    return "short" if weight.distance >= rules.foul_line - rules.diameter / 2 else None


def zone_of(rules: ShuffleboardRules, weight: Measured) -> Zone | None:
    """The zone of a measured weight, or None if it is out. Touching a line takes the lower zone."""
    if why_out(rules, weight):
        return None
    radius = rules.diameter / 2
    if weight.distance < radius:
        over_a_side = weight.offset and weight.offset.copy_abs() > rules.width / 2 - radius
        return Zone.CORNER if over_a_side else Zone.HANGER
    return Zone(str(1 + sum(weight.distance < line - radius for line in rules.lines)))


def count(rules: ShuffleboardRules, frame: Frame) -> Count:
    _check(rules, frame)
    levels, out = _place(rules, frame.measured) if frame.measured else (frame.levels, ())
    if rules.count == "all":
        ruled = [_counts(rules, weight) for level in levels for weight in level]
    else:
        ruled = _count_ahead(rules, levels)
    if rules.qualify is not None:
        ruled = _qualify(rank_needed(rules), ruled)
    a = b = 0
    for weight, _, points in ruled:
        if weight.side is A:
            a += points
        else:
            b += points
    return Count(tuple(ruled), out, (a, b))


def settle(
    rules: ShuffleboardRules, score: Pair, first: Side, points: Pair, number: int = 1
) -> Settlement:
    """The end of a frame. Its `number` matters only in a game of so many rounds."""
    score = score[0] + points[0], score[1] + points[1]
    if rules.turns == "solo":
        next_first = first
    elif won := leader(points):
        next_first = won if rules.order == "winner" else won.other
    else:
        next_first = first.other
    if rules.rounds:
        return Settlement(score, next_first, led(score, number, rules.rounds, rules.win_by))
    return Settlement(score, next_first, reached(score, rules.target, rules.win_by))


def hammer(rules: ShuffleboardRules, first: Side) -> Side | None:
    return None if rules.turns == "solo" else first.other


def throwing_order(rules: ShuffleboardRules, first: Side) -> tuple[Side, ...]:
    """Who throws each weight of a frame."""
    if rules.turns == "alternate":
        return (first, first.other) * rules.weights
    return (first,) * rules.weights + (first.other,) * rules.weights


def needs(rules: ShuffleboardRules, score: Pair, side: Side) -> int:
    """The points that win the game for a side, if the other scores nothing."""
    return max(rules.target, score[side.other] + rules.win_by) - score[side]


def _counts(rules: ShuffleboardRules, weight: Weight) -> Ruled:
    return Ruled(weight, Verdict.COUNTS, worth(rules, weight.zone))


def _count_ahead(rules: ShuffleboardRules, levels: tuple[Level, ...]) -> list[Ruled]:
    ruled: list[Ruled] = []
    scorer = None
    stopped = False
    for level in levels:
        side = level[0].side
        shared = len(level) > 1 and any(weight.side is not side for weight in level)
        if shared and not scorer and not stopped:
            stopped = rules.dead_heat == "void"
            verdict = Verdict.DEAD_HEAT if stopped else Verdict.SET_ASIDE
            ruled += [Ruled(weight, verdict) for weight in level]
            continue
        scorer = scorer or side
        stopped = stopped or shared or side is not scorer
        for weight in level:
            ruled.append(Ruled(weight, Verdict.BEHIND) if stopped else _counts(rules, weight))
    return ruled


def _qualify(rank: int, ruled: list[Ruled]) -> list[Ruled]:
    counted = [one.weight for one in ruled if one.verdict is Verdict.COUNTS]
    qualified = {weight.side for weight in counted if RANK[weight.zone] >= rank}
    return [
        Ruled(one.weight, Verdict.UNQUALIFIED)
        if one.verdict is Verdict.COUNTS and one.weight.side not in qualified
        else one
        for one in ruled
    ]


def _place(
    rules: ShuffleboardRules, measured: tuple[Measured, ...]
) -> tuple[tuple[Level, ...], tuple[Measured, ...]]:
    levels, out = [], []
    for _, alike in groupby(sorted(measured, key=lambda m: m.distance), lambda m: m.distance):
        level = []
        for weight in alike:
            if zone := zone_of(rules, weight):
                level.append(Weight(weight.side, zone))
            else:
                out.append(weight)
        if level:
            levels.append(tuple(level))
    return tuple(levels), tuple(out)


def _check(rules: ShuffleboardRules, frame: Frame) -> None:
    sides = [weight.side for level in frame.levels for weight in level]
    sides += [weight.side for weight in frame.measured]
    if len(sides) > rules.weights:
        for side in SIDES:
            if sides.count(side) > rules.weights:
                raise IllegalPlayError(
                    f"{side} has {sides.count(side)} weights in this frame; "
                    f"list {rules.weights} at most",
                    plain=f"{COLOURS[side]} has {sides.count(side)} weights on the table, "
                    f"and throws only {rules.weights}",
                )
    for side in frame.failed:
        if rules.turns != "solo":
            raise IllegalPlayError(
                f"{side}X is a failed turn, which only solo games have; leave it out",
                plain="only a solo game has failed turns",
            )
        if side in sides:
            raise IllegalPlayError(
                f"{side}'s turn failed, so it has no weights; remove them or the {side}X",
                plain=f"{COLOURS[side]}'s turn failed, so it has no weights; take them off",
            )
    for level in frame.levels:
        for weight in level[1:]:
            if RANK[weight.zone] != RANK[level[0].zone]:
                raise IllegalPlayError(
                    f"{level[0]} and {weight} are in different zones and cannot be level; "
                    "use a space instead of =",
                    plain="weights in different zones cannot be level",
                )
    if rules.count == "ahead":
        for ahead, behind in pairwise(frame.levels):
            if RANK[behind[0].zone] > RANK[ahead[0].zone]:
                raise IllegalPlayError(
                    f"{behind[0]} cannot lie behind {ahead[0]}; "
                    "list the weights from the far end back",
                    plain="a weight cannot lie behind one in a lower zone",
                )
