"""Ratings, from who beat whom: openskill's Thurstone-Mosteller model, on the scale of chess."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import ThurstoneMostellerFull, ThurstoneMostellerFullRating

Teams = tuple[Sequence[str], Sequence[str]]

START = 1500.0
# How far a player's form swings from game to game. At 200, as in Elo's scale, a lead of 200
# points wins three games in four.
_LUCK = 200.0
# openskill takes players to differ by twice the luck of a game, which suits games of pure skill.
# Throwing games have more luck, so the two are taken as equal.
_FIRST_DOUBT = _LUCK
# Doubt added before each game, so that a rating can always move. This is openskill's own ratio.
_DRIFT = _LUCK / 50


class Rating(NamedTuple):
    """`doubt` is the standard deviation of `rating`."""

    rating: float = START
    doubt: float = _FIRST_DOUBT


def counts(teams: Teams) -> bool:
    """A game with one player on both sides says nothing about anyone."""
    return set(teams[0]).isdisjoint(teams[1])


def chance(ratings: Mapping[str, Rating], teams: Teams) -> float:
    """The first team's chance of winning."""
    return _model().predict_win([_side(ratings, team) for team in teams])[0]


def after(ratings: Mapping[str, Rating], teams: Teams, winner: int) -> dict[str, Rating]:
    """The new ratings of the players in one game."""
    if not counts(teams):
        return {}
    placed = teams[winner], teams[1 - winner]
    sides = _model().rate([_side(ratings, team) for team in placed])
    return {
        player: Rating(share.mu * len(side), share.sigma * len(side))
        for team, side in zip(placed, sides, strict=True)
        for player, share in zip(dict.fromkeys(team), side, strict=True)
    }


def forecasts(results: Iterable[tuple[Teams, int]]) -> tuple[dict[str, float], list[float]]:
    """The final ratings, and the first team's chance in each result from those before it alone."""
    ratings: dict[str, Rating] = {}
    chances = []
    for teams, winner in results:
        chances.append(chance(ratings, teams))
        ratings |= after(ratings, teams, winner)
    return {player: one.rating for player, one in ratings.items()}, chances


def _side(
    ratings: Mapping[str, Rating], team: Sequence[str]
) -> list["ThurstoneMostellerFullRating"]:
    """openskill adds a team up. Partners throw alternate rounds, so each brings half a rating,
    and one who throws both ends brings all of theirs."""
    players = [ratings.get(player, Rating()) for player in dict.fromkeys(team)]
    return [
        _model().rating(rating / len(players), (doubt**2 + _DRIFT**2) ** 0.5 / len(players))
        for rating, doubt in players
    ]


@cache
def _model() -> "ThurstoneMostellerFull":
    from openskill.models import ThurstoneMostellerFull  # not until there is a game to rate

    # No margin for draws, as there are none. `_side` adds the drift, before it takes shares.
    return ThurstoneMostellerFull(START, _FIRST_DOUBT, beta=_LUCK, epsilon=0, tau=0)
