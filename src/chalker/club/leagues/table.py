"""The table: which results count, what they are worth, and the order that they put teams in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from ..events import standings
from .card import Outcome, outcome
from .model import AWAY, HOME, Fixture, League, Leaving, State
from .settings import Settings, TieBreak

TIE_BREAKS: dict[TieBreak, str] = {
    "points": "League points",
    "wins": "Fixtures won",
    "games": "Games won",
    "head-to-head": "Head to head",
    "difference": "Score difference",
    "scored": "Points scored",
}

Status = State | Literal["void"]


class Result(NamedTuple):
    """What a fixture has come to, given who has dropped out."""

    fixture: Fixture
    status: Status
    outcome: Outcome
    points: tuple[int, int] | None = None  # league points, if it is in the table

    @property
    def counts(self) -> bool:
        """A reported result counts while it waits to stand. A disputed one does not."""
        return self.outcome.complete and self.status in ("reported", "stands")

    @property
    def settled(self) -> bool:
        return self.status in ("stands", "void")


@dataclass
class Row(standings.Row):
    draws: int = 0
    forfeits: int = 0  # fixtures, which are among its losses
    games: int = 0
    games_lost: int = 0
    penalty: int = 0
    points: int = 0  # after penalties
    unconfirmed: int = 0  # results that count, and do not stand yet
    to_play: int = 0  # with those that are disputed

    @property
    def losses(self) -> int:
        return self.played - self.wins - self.draws

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


_MEASURES: dict[str, Callable[[Row], int]] = {
    name: attrgetter(name) for name in TIE_BREAKS if name != "head-to-head"
}


def leavers(league: League) -> dict[str, Leaving]:
    return {team.id: team.left for team in league.teams if team.left}


def result_of(settings: Settings, left: Mapping[str, Leaving], fixture: Fixture) -> Result:
    status: Status = fixture.state
    so_far = outcome(settings, fixture)
    gone = tuple(side for side, team in enumerate(fixture.teams) if team in left) if left else ()
    if gone and not fixture.place and any(left.get(team) == "void" for team in fixture.teams):
        return Result(fixture, "void", so_far)
    if gone and status == "open" and not so_far.complete:
        status, so_far = "stands", outcome(settings, fixture._replace(forfeits=gone))
    result = Result(fixture, status, so_far)
    if fixture.place or not result.counts:
        return result
    points = _worth(settings, so_far, HOME), _worth(settings, so_far, AWAY)
    return Result(fixture, status, so_far, points)


def results_of(league: League) -> list[Result]:
    left = leavers(league)
    return [result_of(league.settings, left, one) for one in league.fixtures.values()]


def _worth(settings: Settings, result: Outcome, side: int) -> int:
    points = settings.points
    if side in result.forfeits:
        fixture = points.forfeit
    elif result.winner is None:
        fixture = points.draw
    else:
        fixture = points.win if result.winner == side else points.loss
    return fixture + points.game * result.games[side]


def tables(league: League, results: Iterable[Result]) -> dict[str | None, list[Row]]:
    """By division, best first. Teams that are level on everything stay in the order of entry."""
    rows = {team.id: Row(team.id) for team in league.teams}
    for result in results:
        fixture = result.fixture
        if result.points:
            _add(rows[fixture.home], result, HOME, fixture.away, result.points[HOME])
            _add(rows[fixture.away], result, AWAY, fixture.home, result.points[AWAY])
        elif result.status != "void" and not fixture.place:
            rows[fixture.home].to_play += 1
            rows[fixture.away].to_play += 1
    for penalty in league.penalties:
        if row := rows.get(penalty.team):
            row.penalty += penalty.points
            row.points -= penalty.points
    divisions: dict[str | None, list[Row]] = {}
    for team in league.teams:
        divisions.setdefault(team.division, []).append(rows[team.id])
    order, left = league.settings.tie_breaks, leavers(league)
    return {name: standings.ranked(own, order, _MEASURES, left) for name, own in divisions.items()}


def across(league: League, rows: list[Row]) -> list[Row]:
    """Rows of different divisions, in the order that the league's tie-breaks give them."""
    copies = [Row(**vars(row)) for row in rows]
    return standings.ranked(copies, league.settings.tie_breaks, _MEASURES, ())


def _add(row: Row, result: Result, side: int, opponent: str, points: int) -> None:
    games, scored, _, winner, forfeits = result.outcome
    row.played += 1
    row.points += points
    row.games += games[side]
    row.games_lost += games[1 - side]
    row.scored += scored[side]
    row.conceded += scored[1 - side]
    row.opponents.append(opponent)
    if winner == side:
        row.wins += 1
        row.beaten.append(opponent)
    elif side in forfeits:
        row.forfeits += 1
    elif winner is None:
        row.draws += 1
    if result.status == "reported":
        row.unconfirmed += 1
