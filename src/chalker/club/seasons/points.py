"""The season's standings: points for each night's place, of which a player's best nights count."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...referee.errors import SetupError

USUAL_POINTS = (10, 7, 5, 4, 3, 2, 1)
_MOST_POINTS = 1_000_000


class Score(NamedTuple):
    place: int
    points: int
    counts: bool


class Line(NamedTuple):
    place: int
    player: str
    total: int
    scores: list[Score | None]  # for each night; None where the player has no place


def check_points(points: Sequence[int]) -> None:
    if not points or not all(0 <= one <= _MOST_POINTS for one in points):
        raise SetupError(
            f"give each place 0 to {_MOST_POINTS:,} points, first place first, as in 10 7 5 3 1",
            key="points",
        )
    if any(lower > higher for higher, lower in pairwise(points)):
        raise SetupError(
            "a place cannot get more points than the one above it; put first place first",
            key="points",
        )


def standings(
    nights: Sequence[Mapping[str, int]],
    points: Sequence[int],
    best: int | None,
    regulars: Sequence[str] = (),
) -> list[Line]:
    """From each night's places by player. Equal totals share a place.

    The last of `points` also goes to every lower place. Regulars are listed before they play.
    """
    players = dict.fromkeys([*regulars, *(player for night in nights for player in night)])
    scores = {who: _scores([night.get(who) for night in nights], points, best) for who in players}
    totals = {who: sum(s.points for s in scores[who] if s and s.counts) for who in players}
    lines: list[Line] = []
    for place, who in enumerate(sorted(players, key=lambda who: -totals[who]), 1):
        level = lines and lines[-1].total == totals[who]
        lines.append(Line(lines[-1].place if level else place, who, totals[who], scores[who]))
    return lines


def _scores(
    places: Sequence[int | None], points: Sequence[int], best: int | None
) -> list[Score | None]:
    won = {n: points[min(place, len(points)) - 1] for n, place in enumerate(places) if place}
    counted = sorted(won, key=lambda n: -won[n])[:best]  # of equal nights, the later is dropped
    return [Score(place, won[n], n in counted) if place else None for n, place in enumerate(places)]
