"""How far a throw strays from what was meant. The sizes are assumptions."""

from random import Random
from typing import NamedTuple

from ..skill import grade_of
from .surface import Shot


class Hand(NamedTuple):
    """Standard deviations: of speed as a share of it, and of angle in degrees."""

    speed: float
    angle: float


_HANDS = (Hand(0.026, 0.60), Hand(0.017, 0.42), Hand(0.0115, 0.30), Hand(0.008, 0.22))


def hand_of(level: str) -> Hand:
    return _HANDS[grade_of(level)]


def strayed(shot: Shot, hand: Hand, chance: Random) -> Shot:
    speed = shot.speed * (1 + chance.gauss(0, hand.speed))
    return Shot(speed, shot.angle + chance.gauss(0, hand.angle), shot.start)
