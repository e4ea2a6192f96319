"""A turn at the table, by a person or by the computer."""

from functools import lru_cache
from random import Random

from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard.frame_in_play import to_come, turns_left
from ...referee.shuffleboard.frames import count
from ...referee.sides import Pair, Side
from ..arrays import Floats
from ..errors import NoOddsError
from ..odds import Odds
from .frame_model import level_skill
from .hands import hand_of, strayed
from .moment import Moment
from .search import Position, Search
from .solver import frame_odds
from .stakes import stakes_of
from .surface import Shot
from .throwing import throw, throw_bunch
from .thrown import Thrown

_PLACES = 3  # of an inch, on a score sheet


def take_turn(moment: Moment, shot: Shot | None, seed: str, threads: int = 1) -> Thrown:
    """With no shot the computer chooses one. Either way the hand strays, as the seed has it."""
    surface, levels, _, play, _ = moment
    side, at_once = turns_left(surface.rules, play)[0]
    chance = Random(seed)
    meant = shot or choose(moment, seed, threads)
    real = strayed(meant, hand_of(levels[side]), chance)
    if at_once:
        return throw_bunch(surface, at_once, side, real, chance, _PLACES)
    return throw(surface, play.table, side, real, _PLACES)


def choose(moment: Moment, seed: str, threads: int = 1) -> Shot:
    surface = moment.surface
    if turns_left(surface.rules, moment.play)[0].at_once:
        return surface.shot(0, 0, float(surface.rules.foul_line) / 2)  # the most room either way
    return Search(position_of(moment), f"{seed} search", threads).best()[0].shot


def position_of(moment: Moment) -> Position:
    surface, levels, score, play, number = moment
    rules, side = surface.rules, moment.side
    solo = side if rules.turns == "solo" else None
    theirs = count(rules, play.kept).points[side.other]
    stakes = _stakes(rules, levels, score, play.first, number, solo, theirs)
    return Position(surface, play.table, side, to_come(rules, play), levels, stakes)


@lru_cache(maxsize=32)
def _stakes(
    rules: ShuffleboardRules,
    levels: tuple[str, str],
    score: Pair,
    first: Side,
    number: int,
    solo: Side | None,
    theirs: int,
) -> Floats:
    odds = odds_between(rules, levels, min(0, *score))
    if solo is None:
        return stakes_of(rules, odds, score, first, number)
    usual = level_skill(rules, levels[solo.other]).first
    others = dict(enumerate(usual)) if solo is first else {theirs: 1.0}
    return stakes_of(rules, odds, score, first, number, (solo, others))


@lru_cache(maxsize=16)
def odds_between(rules: ShuffleboardRules, levels: tuple[str, str], lowest: int = 0) -> Odds | None:
    a, b = ((level_skill(rules, level),) for level in levels)
    try:
        return frame_odds(rules, (a, b), (lowest, lowest))
    except NoOddsError:
        return None
