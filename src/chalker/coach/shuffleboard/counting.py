"""Counting a frame inside a kernel, from the rule set's data. A test holds it to the referee."""

import math
from typing import NamedTuple

from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard.frames import RANK, Zone, rank_needed, worth
from ..arrays import Floats
from ..compiled import inlined, lean
from .physics import AT_REST, DISTANCE, OFFSET, SIDE, SPEED


class Counting(NamedTuple):
    ahead: bool
    skips_dead_heats: bool
    qualify: float  # a side needs a counted weight nearer the end than this
    hanger: float  # a weight is in a zone if it is nearer the end than these
    four: float  # on a table of three zones, no farther than a hanger
    three: float
    two: float
    corner: float  # and a hanger is a corner if it is farther than this from the centre line
    values: tuple[int, ...]  # in the order of `Zone`


def counting_of(rules: ShuffleboardRules) -> Counting:
    radius = rules.diameter / 2
    edges = [math.inf, *(float(line - radius) for line in reversed(rules.lines))]  # by rank
    edges += [float(radius)] * (RANK[Zone.HANGER] - len(edges))
    _, two, three, four, hanger = edges
    return Counting(
        rules.count == "ahead",
        rules.dead_heat == "skip",
        edges[max(rank_needed(rules), 1) - 1],
        *(hanger, four, three, two),
        float(rules.width / 2 - radius),
        tuple(worth(rules, zone) for zone in Zone),
    )


@lean
def points(table: Floats, count: int, rules: Counting) -> tuple[int, int]:
    aside = -1.0  # weights this near the end, or nearer, were set aside
    a, b = _leaders(table, count, aside)
    while rules.ahead and a == b:
        if a == math.inf or not rules.skips_dead_heats:
            return 0, 0
        aside = a
        a, b = _leaders(table, count, aside)
    # A weight counts if it is nearer the end than its side's limit.
    a_limit = (b if rules.ahead else math.inf) if a < rules.qualify else 0.0
    b_limit = (a if rules.ahead else math.inf) if b < rules.qualify else 0.0
    a_points = b_points = 0
    for i in range(count):
        distance, is_a = table[i, DISTANCE], table[i, SIDE] == 0
        if table[i, SPEED] == AT_REST and aside < distance < (a_limit if is_a else b_limit):
            value = _value(distance, table[i, OFFSET], rules)
            a_points += value if is_a else 0
            b_points += 0 if is_a else value
    return a_points, b_points


@inlined
def _leaders(table: Floats, count: int, aside: float) -> tuple[float, float]:
    a = b = math.inf
    for i in range(count):
        on = (table[i, SPEED] == AT_REST) & (table[i, DISTANCE] > aside)
        distance = table[i, DISTANCE] if on else math.inf
        a = min(a, distance if table[i, SIDE] == 0 else math.inf)
        b = min(b, math.inf if table[i, SIDE] == 0 else distance)
    return a, b


@inlined
def _value(distance: float, offset: float, rules: Counting) -> int:
    one, two, three, four, hanger, corner = rules.values
    if distance < rules.hanger:
        return corner if abs(offset) > rules.corner else hanger
    if distance < rules.four:
        return four
    return three if distance < rules.three else two if distance < rules.two else one
