"""One throw, with the path of every weight."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from ...referee.shuffleboard.frame_in_play import InPlay, is_knock_off, lifted
from ...referee.shuffleboard.frames import Measured
from ...referee.sides import SIDES, A, Side
from ..arrays import Floats
from . import physics
from .physics import ACROSS, ALONG, COLUMNS, DISTANCE, OFFSET, SIDE, SPEED, board_of
from .surface import Shot, Surface, place, weight_at
from .thrown import Fate, Path, Run, Thrown

_MOST_RUNS = 2_000
_FALLS: dict[float, Fate] = {physics.OFF_THE_END: "end", physics.IN_THE_GUTTER: "gutter"}
# The weights of a bunch leave two hands a little apart, and not quite alike.
_BUNCH_GAP, _BUNCH_SPEED, _BUNCH_ANGLE = 1.05, 0.008, 0.2


def table_of(weights: Sequence[Measured]) -> Floats:
    table = np.zeros((len(weights), COLUMNS))
    for row, weight in zip(table, weights, strict=True):
        row[DISTANCE], row[OFFSET] = place(weight)
        row[SIDE] = SIDES.index(weight.side)
    return table


def throw(
    surface: Surface, weights: Sequence[Measured], side: Side, shot: Shot, places: int = 9
) -> Thrown:
    """Resting places are measured to `places` decimals of an inch."""
    table = np.array([*table_of(weights), _released(side, shot, float(surface.rules.length))])
    thrown, before = _run(surface, table, side, shot, 1, places), lifted(surface.rules, weights)
    if is_knock_off(surface.rules, InPlay(side, table=before), thrown.weights):
        return thrown._replace(put_back=before)
    return thrown


def throw_bunch(
    surface: Surface, count: int, side: Side, shot: Shot, chance: Random, places: int = 9
) -> Thrown:
    """A first lot, in the other side's colour, two abreast where the table is wide enough."""
    rules = surface.rules
    gap, half = float(rules.diameter) * _BUNCH_GAP, float(rules.width) / 2
    abreast = 2 if gap < half else 1
    middle = min(max(shot.start, -half + gap * (abreast - 1)), half - gap * (abreast - 1))
    rows = []
    for number in range(count):
        rank, file = divmod(number, abreast)
        own = Shot(
            shot.speed * (1 + chance.gauss(0, _BUNCH_SPEED)),
            shot.angle + chance.gauss(0, _BUNCH_ANGLE),
            middle + (file - (abreast - 1) / 2) * gap,
        )
        rows.append(_released(side.other, own, float(rules.length) - rank * gap))
    return _run(surface, np.array(rows), side, shot, count, places)


def work_of(surface: Surface, weights: Sequence[Measured], shot: Shot) -> int:
    """What a throw costs to work out: each new run of a path is checked against every weight."""
    table = np.array([*table_of(weights), _released(A, shot, float(surface.rules.length))])
    no_room = np.empty((0, 2 + COLUMNS))
    return len(table) * physics.slide(table, len(table), board_of(surface), no_room)


def _released(side: Side, shot: Shot, distance: float) -> list[float]:
    angle = math.radians(shot.angle)
    return [distance, shot.start, -math.cos(angle), math.sin(angle), shot.speed, SIDES.index(side)]


def _run(
    surface: Surface, table: Floats, side: Side, shot: Shot, released: int, places: int
) -> Thrown:
    runs = [[_run_from(0.0, row)] for row in table.tolist()]
    log = np.empty((_MOST_RUNS, 2 + COLUMNS))
    logged = physics.slide(table, len(table), board_of(surface), log)
    for number, time, *row in log[:logged].tolist():
        runs[int(number)].append(_run_from(time, row))
    seconds, paths = max(own[-1].time for own in runs), []
    for row, own in zip(table.tolist(), runs, strict=True):
        end = _run_from(seconds, row)
        if own[-1][1:] != end[1:]:  # more chatter than the log could hold
            own.append(end)
        weight = weight_at(SIDES[int(row[SIDE])], row[DISTANCE], row[OFFSET], places)
        stays: Fate = "rest" if lifted(surface.rules, [weight]) else "short"
        paths.append(Path(weight, _FALLS.get(row[SPEED], stays), tuple(own)))
    return Thrown(side, shot, tuple(paths), released)


def _run_from(time: float, row: Sequence[float]) -> Run:
    speed = max(row[SPEED], 0)
    return Run(time, row[DISTANCE], row[OFFSET], row[ALONG] * speed, row[ACROSS] * speed)
