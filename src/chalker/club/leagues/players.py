"""Player standings: the games that each player was in, in the fixtures that are in the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .card import counted
from .settings import Settings
from .table import Result


@dataclass
class PlayerRow:
    player: str
    played: int = 0
    wins: int = 0
    scored: int = 0
    conceded: int = 0
    teams: dict[str, None] = field(default_factory=dict)  # those played for, in order

    @property
    def merit(self) -> tuple[int, int, int]:
        """Most wins, then fewest losses, then the difference."""
        return self.wins, -self.played, self.scored - self.conceded


def player_rows(
    settings: Settings, results: Iterable[Result], same: Mapping[str, str]
) -> list[PlayerRow]:
    """Best first. `same` gives each id's player after merges. A forfeit is nobody's game."""
    rows: dict[str, PlayerRow] = {}
    for result in results:
        for game in counted(settings, result.fixture) if result.points else ():
            if game.forfeit:
                continue
            score = game.score or (0, 0)
            for side, team in enumerate(result.fixture.teams):
                for id in {same[id] for id in game.players[side] if id in same}:
                    row = rows.get(id) or rows.setdefault(id, PlayerRow(id))
                    row.played += 1
                    row.wins += game.winner == side
                    row.scored += score[side]
                    row.conceded += score[1 - side]
                    row.teams[team] = None
    return sorted(rows.values(), key=lambda row: row.merit, reverse=True)
