"""From the table to the playoffs: the seeds, who plays for each, and place against place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import zip_longest

from ...referee.errors import quoted, suggest
from .model import Fixture, League, LeagueError, Team
from .settings import CardGame, Settings
from .table import Row, across, leavers

Tables = Mapping[str | None, list[Row]]


def seeds(league: League, tables: Tables, division: str | None) -> list[str]:
    """A division's teams. Or everyone: the firsts of the divisions, then the seconds, and so on."""
    chosen = [_still_in(league, tables, name) for name in ([division] if division else tables)]
    places = ([row for row in level if row] for level in zip_longest(*chosen))
    return [row.entrant for level in places for row in across(league, level)]


def still_seeded(league: League, tables: Tables, teams: Sequence[Team]) -> bool:
    """Whether the table would give these seeds today."""
    divisions = {team.division for team in teams}
    today = seeds(league, tables, divisions.pop() if len(divisions) == 1 else None)
    return today[: len(teams)] == [team.id for team in teams]


def still_placed(league: League, tables: Tables, fixture: Fixture) -> bool:
    """Whether both teams have the place today that their playoff is for."""
    at = slice(fixture.place - 1, fixture.place)
    return all(
        [row.entrant for row in _still_in(league, tables, team.division)[at]] == [team.id]
        for team in map(league.team, fixture.teams)
    )


def _still_in(league: League, tables: Tables, division: str | None) -> list[Row]:
    if division not in tables:
        names = [name for name in tables if name]
        fix = suggest(str(division), names) if names else "this league has none"
        raise LeagueError(f"there is no division {quoted(division)}; {fix}", key="division")
    left = leavers(league)
    return [row for row in tables[division] if row.entrant not in left]


def playoff_game(settings: Settings) -> CardGame:
    """An event plays one kind of game: the card's first with the largest sides."""
    return max(settings.card, key=lambda line: line.most)


def side_sizes(settings: Settings) -> range:
    """In an event, a team has two players at least, unless it is for singles."""
    line = playoff_game(settings)
    return range(max(line.fewest, min(2, line.most)), line.most + 1)


def usual_best_of(settings: Settings) -> int:
    """As many games as a fixture, if they are all alike and cannot be drawn."""
    kinds = [(line.resolved, line.most) for line in settings.card]
    alike = all(kind == kinds[0] for kind in kinds)
    return len(kinds) if alike and len(kinds) % 2 else 1


def appearances(league: League, same: Mapping[str, str]) -> Counter[tuple[str, str | None]]:
    """How many games each player has had, by team and player."""
    return Counter(
        (team, same.get(id))
        for fixture in league.fixtures.values()
        for game in fixture.games
        if game.winner is not None and not game.forfeit
        for team, side in zip(fixture.teams, game.players, strict=True)
        for id in side
    )


def place_against_place(
    league: League,
    tables: Tables,
    divisions: Sequence[str],
    day: date | None,
    start: time | None,
    venue: str | None,
) -> list[Fixture]:
    """First against first, and so on down, with the better record at home. Those that a venue has
    no table for follow in later slots."""
    if len(divisions) != 2 or divisions[0] == divisions[1]:
        raise LeagueError("place against place is between two divisions", key="divisions")
    tables_at = {one.name: one.tables for one in league.venues}
    if venue and venue not in tables_at:
        fix = suggest(venue, tables_at) if tables_at else "this league has none"
        raise LeagueError(f"there is no venue {quoted(venue)}; {fix}", key="venue")
    only = league.venues[0].name if len(league.venues) == 1 else None
    week = 1 + max((one.week for one in league.fixtures.values() if not one.place), default=0)
    last, hosted, made = max(league.fixtures, default=0), Counter[str](), []
    pairs = zip(*(_still_in(league, tables, name) for name in divisions), strict=False)
    for place, pair in enumerate(pairs, 1):
        home, away = (league.team(row.entrant) for row in across(league, list(pair)))
        where = venue or home.venue or only
        later = hosted[where] // tables_at.get(where, 1) if where else 0
        hosted[where or ""] += 1
        fixture = Fixture(last + place, home.id, away.id, week, 1 + later, venue=where, place=place)
        made.append(_timed(fixture, day, start, later * league.settings.minutes))
    if not made:
        raise LeagueError("every team of one division has dropped out", key="divisions")
    return made


def _timed(fixture: Fixture, day: date | None, start: time | None, minutes: int) -> Fixture:
    if not (day and start):
        return fixture
    at = datetime.combine(day, start) + timedelta(minutes=minutes)
    return fixture._replace(date=f"{at:%Y-%m-%d}", time=f"{at:%H:%M}")
