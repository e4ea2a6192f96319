"""The shot coach: the best few shots from a position, and a map of all the others."""

import math

import numpy as np

from ...referee.shuffleboard.frame_in_play import as_it_lies
from ...referee.shuffleboard.frames import count
from ...referee.sides import SIDES, Names
from .moment import Moment
from .playing import position_of
from .search import Option, Position, Search
from .throwing import throw
from .thrown import ShotAdvice, ShotMap, Thrown, kind_of, words

_SHOTS = 4
_AIMS = 31
_BEST_CELLS = 24
_THROWS, _THROWS_AND_REPLIES = 256, 32
_PLACES = 4  # of a chance
_AS_DRAWN = 0.01  # what the points of a shot's perfect throw count for, beside its mean points


def advise(moment: Moment, names: Names, threads: int = 1, seed: int = 0) -> ShotAdvice:
    position, rules = position_of(moment), moment.surface.rules
    search = Search(position, seed, threads)
    searched = search.best(wide=True)
    heat_map, mapped = _heat_map(position, search, searched[0].shot.start)
    return {
        "table": moment.surface.view(),
        "to_come": len(position.to_come),
        "lying": count(rules, as_it_lies(rules, moment.play)).points,
        "shots": [
            {
                "kind": kind_of(rules, thrown),
                "words": words(rules, thrown, names),
                "win": round(option.win, _PLACES),
                "points": (round(option.points[0], 2), round(option.points[1], 2)),
                **thrown.view(),
            }
            for option, thrown in _different(moment, searched + mapped)
        ],
        "map": heat_map,
    }


def _different(moment: Moment, options: list[Option]) -> list[tuple[Option, Thrown]]:
    """Best first. Shots are one idea if they read the same, or do the same to the same weights."""
    surface, seen, shots = moment.surface, set[object](), []
    throws = [
        (option, throw(surface, moment.play.table, moment.side, option.shot, 3))
        for option in options
    ]
    for option, thrown in sorted(throws, key=lambda one: _merit(moment, *one), reverse=True):
        said = words(surface.rules, thrown, SIDES)
        done = tuple((path.runs[0], path.fate == "rest") for path in thrown.struck)
        if seen.isdisjoint(idea := {said, done or said}) and not thrown.put_back:
            seen |= idea
            shots.append((option, thrown))
    return shots[:_SHOTS]


def _merit(moment: Moment, option: Option, thrown: Thrown) -> tuple[float, float]:
    """Shots that win equally often, as in a game that is as good as decided, go by points."""
    rules, side = moment.surface.rules, moment.side
    drawn = as_it_lies(rules, moment.play._replace(table=thrown.weights))
    mean, perfect = (
        points[side] - points[side.other] for points in (option.points, count(rules, drawn).points)
    )
    return round(option.win, _PLACES), mean + _AS_DRAWN * perfect


def _heat_map(position: Position, search: Search, start: float) -> tuple[ShotMap, list[Option]]:
    """The map, and its best cells as shots."""
    rules = position.surface.rules
    half, foul, length = float(rules.width) / 2, float(rules.foul_line), float(rules.length)
    aims = np.linspace(-half, half, _AIMS)
    # Rows are closest near the end of the table, where an inch matters most.
    scale = float(rules.lines[0])
    steps = np.linspace(math.asinh(foul / scale), -math.asinh(length / 2 / scale), 26)
    reaches = scale * np.sinh(steps)
    lines = np.array([(start, aim, reach) for reach in reaches for aim in aims])
    wins = search.weigh(lines, _THROWS_AND_REPLIES if position.to_come else _THROWS)[:, 0]
    # Of so many cells the best are partly the luckiest, so they are thrown afresh. No other may
    # then stand above them.
    best = np.argsort(-wins, kind="stable")[:_BEST_CELLS]
    kept = search.kept_on(lines[best])
    options = search.finalists(kept)
    same = (kept == lines[best]).all(axis=1)  # the other cells keep their own figures
    wins[best] = np.where(same, [option.win for option in options], wins[best])
    wins = wins.clip(0, max(option.win for option in options))
    heat_map: ShotMap = {
        "from": round(start, 6),
        "aims": aims.round(3).tolist(),
        "speeds": [round(position.surface.shot(0, 0, one).speed, 3) for one in reaches.tolist()],
        "reaches": reaches.round(2).tolist(),
        "win": wins.round(_PLACES).reshape(len(reaches), -1).tolist(),
    }
    return heat_map, options
