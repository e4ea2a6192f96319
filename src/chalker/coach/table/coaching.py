"""The shot coach: the best few shots from a position, and a map of all the others."""

import math
from typing import Any

import numpy as np

from ...referee.frame_in_play import as_it_lies
from ...referee.shuffleboard import count
from ...referee.sides import SIDES
from .moment import Moment
from .playing import position_of
from .search import Option, Position, Search
from .surface import place
from .throwing import throw
from .thrown import Thrown, kind_of, words

Json = dict[str, Any]

_SHOTS = 4
_AIMS = 31
_THROWS, _THROWS_AND_REPLIES = 256, 32


def advise(moment: Moment, names: tuple[str, str], threads: int = 1, seed: int = 0) -> Json:
    position, rules = position_of(moment), moment.surface.rules
    search = Search(position, seed, threads)
    shots = _different(position, search.best(wide=True))
    return {
        "table": moment.surface.as_json(),
        "to_come": len(position.to_come),
        "lying": count(rules, as_it_lies(rules, moment.play)).points,
        "shots": [
            {
                "kind": kind_of(rules, thrown),
                "words": words(rules, thrown, names),
                "win": round(option.win, 4),
                "points": [round(points, 2) for points in option.points],
                **thrown.as_json(),
            }
            for option, thrown in shots
        ],
        "map": _heat_map(position, search, shots[0][0].shot.start),
    }


def _different(position: Position, options: list[Option]) -> list[tuple[Option, Thrown]]:
    """Shots that leave much the same table are one idea."""
    surface, ideas = position.surface, dict[object, tuple[Option, Thrown]]()
    third = float(surface.rules.width) / 3
    for option in options:
        thrown = throw(surface, position.weights, position.side, option.shot, 3)
        own = thrown.paths[-1]
        lane = round(place(own.weight)[1] / third) if not thrown.struck else None
        struck = tuple(path.legs[0] for path in thrown.struck)
        ideas.setdefault((words(surface.rules, thrown, SIDES), lane, struck), (option, thrown))
    return list(ideas.values())[:_SHOTS]


def _heat_map(position: Position, search: Search, start: float) -> Json:
    rules = position.surface.rules
    half, foul, length = float(rules.width) / 2, float(rules.foul_line), float(rules.length)
    aims = np.linspace(-half, half, _AIMS)
    # Rows are closest near the end of the table, where an inch matters most.
    scale = float(rules.lines[0])
    steps = np.linspace(math.asinh(foul / scale), -math.asinh(length / 2 / scale), 26)
    reaches = scale * np.sinh(steps)
    lines = np.array([(start, aim, reach) for reach in reaches for aim in aims])
    wins = search.weigh(lines, _THROWS_AND_REPLIES if position.to_come else _THROWS)[:, 0]
    return {
        "from": round(start, 6),
        "aims": aims.round(3).tolist(),
        "speeds": [round(position.surface.shot(0, 0, one).speed, 3) for one in reaches.tolist()],
        "reaches": reaches.round(2).tolist(),
        "win": wins.clip(0, 1).round(4).reshape(len(reaches), -1).tolist(),
    }
