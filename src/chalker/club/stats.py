"""What each player did in a game, counted from the referee's calls and rounds."""

from collections import Counter
from collections.abc import Sequence

from ..referee.game import Game


def tally(game: Game, teams: Sequence[Sequence[str]]) -> dict[tuple[str, str], int]:
    """Counts by player and name."""
    return Counter((player, "games") for team in teams for player in set(team))
