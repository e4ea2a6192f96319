"""The blind draw: players sign up alone, and are put into teams of two."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean


def blind_teams(
    players: Sequence[str], seed: int, ratings: Mapping[str, float] | None = None
) -> tuple[list[tuple[str, str]], str | None]:
    """The teams, and the odd one out, who is chosen by lot whatever the ratings.

    With ratings the strongest partners the weakest, and so on inwards, which makes the teams'
    totals as even as they can be. A player with no rating counts as the field's average.
    """
    hat = list(players)
    Random(seed).shuffle(hat)
    odd_one = hat.pop() if len(hat) % 2 else None
    if ratings is not None:
        average = fmean([ratings[player] for player in hat if player in ratings] or [0])
        hat.sort(key=lambda player: -ratings.get(player, average))
    return [(hat[n], hat[-1 - n]) for n in range(len(hat) // 2)], odd_one
