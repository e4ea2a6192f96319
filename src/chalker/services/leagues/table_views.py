"""A league's table, its player standings and its champion, as they are shown."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal, TypedDict

from ...club.events.placings import placings
from ...club.events.wording import lineup_name
from ...club.leagues.model import Leaving, Team
from ...club.leagues.players import player_rows
from ...club.leagues.playoffs import still_placed, still_seeded
from ...club.leagues.table import TIE_BREAKS, Row
from ...store.database import Transaction
from ...store.events import Status
from ...store.players import Player
from ..damage import DamagedError
from ..events import loading as events
from ..names import IdAndName
from ..refusals import NotFoundError
from .loading import Stored
from .reading import Reading, reading_of

_DECIDERS = dict([*TIE_BREAKS.items(), ("seed", "Order of entry")])


class TableRow(TypedDict):
    place: int
    team: str
    name: str
    played: int
    wins: int
    draws: int
    losses: int
    forfeits: int  # among the losses
    games: int
    games_lost: int
    scored: int
    conceded: int
    difference: int
    penalty: int
    points: int  # league points, after penalties
    decided_by: str | None
    unconfirmed: int  # results that are counted, and may still be disputed
    to_play: int
    left: Leaving | None


class DivisionTable(TypedDict):
    division: str | None
    title: str
    rows: list[TableRow]
    notes: list[str]


class PlayerStanding(IdAndName):
    place: int
    teams: list[str]  # their names
    played: int
    wins: int
    losses: int
    scored: int
    conceded: int
    difference: int


class PlayoffEvent(IdAndName):
    status: Status
    divisions: list[str]  # that its teams came from
    outdated: bool  # the table has changed its seeds since
    champion: IdAndName | None


class PlacePlayoff(TypedDict):
    place: int
    number: int  # of its fixture
    home: IdAndName
    away: IdAndName
    winner: IdAndName | None  # once the result stands
    outdated: bool  # a team has changed its place since


class LeagueTable(IdAndName):
    stamp: str
    tables: list[DivisionTable]
    ranked_by: list[str]
    unsettled: int  # fixtures of the table whose result does not stand yet
    playoffs: list[PlayoffEvent]
    places: list[PlacePlayoff]
    champion: IdAndName | None
    champion_by: Literal["table", "playoffs"] | None


def league_table(tx: Transaction, stored: Stored) -> LeagueTable:
    """The champion is the winner of the league's one playoff, unless that was for only some of the
    divisions. With no playoff and one division, it is the top of the finished table."""
    row, league = stored
    reading, teams = reading_of(stored), {team.id: team for team in league.teams}
    rows = [one for division in reading.tables.values() for one in division]
    unsettled = sum(one.to_play + one.unconfirmed for one in rows) // 2
    playoffs, places = list(_playoffs(tx, stored, teams)), _places(reading, teams)
    winners = [one["champion"] for one in playoffs]
    winners += [one["winner"] for one in places if one["place"] == 1]
    divisions = sum(name is not None for name in reading.tables)
    for_all = len(playoffs[0]["divisions"]) >= min(2, divisions) if playoffs else divisions == 2
    champion = winners[0] if len(winners) == 1 and for_all else None
    if not (winners or unsettled) and len(reading.tables) == 1 and rows[0].played:
        champion = named(teams[rows[0].entrant])
    return {
        "id": row.id,
        "name": row.name,
        "stamp": row.stamp,
        "tables": [_division(reading, name, teams) for name in reading.tables],
        "ranked_by": [TIE_BREAKS[name] for name in league.settings.tie_breaks],
        "unsettled": unsettled,
        "playoffs": playoffs,
        "places": places,
        "champion": champion,
        "champion_by": ("playoffs" if winners else "table") if champion else None,
    }


def named(team: Team) -> IdAndName:
    return {"id": team.id, "name": team.name}


def _division(reading: Reading, name: str | None, teams: Mapping[str, Team]) -> DivisionTable:
    rows = reading.tables[name]
    return {
        "division": name,
        "title": name or ("The table" if len(reading.tables) == 1 else "No division"),
        "rows": [_row(place, row, teams[row.entrant]) for place, row in enumerate(rows, 1)],
        "notes": list(_notes(reading, rows, teams)),
    }


def _row(place: int, row: Row, team: Team) -> TableRow:
    return {
        "place": place,
        "team": team.id,
        "name": team.name,
        "played": row.played,
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
        "forfeits": row.forfeits,
        "games": row.games,
        "games_lost": row.games_lost,
        "scored": row.scored,
        "conceded": row.conceded,
        "difference": row.difference,
        "penalty": row.penalty,
        "points": row.points,
        "decided_by": row.decided_by and _DECIDERS[row.decided_by],
        "unconfirmed": row.unconfirmed,
        "to_play": row.to_play,
        "left": team.left,
    }


def _notes(reading: Reading, rows: list[Row], teams: Mapping[str, Team]) -> Iterator[str]:
    most = max(row.played + row.to_play for row in rows)
    for row in rows:
        team, fixtures = teams[row.entrant], row.played + row.to_play
        if team.left == "void":
            yield f"{team.name} dropped out, and none of their fixtures count."
        elif team.left:
            yield f"{team.name} dropped out, forfeiting the remaining fixtures."
        elif fixtures < most:
            yield f"{team.name}: {fixtures} of {most} fixtures. Points are not scaled up."
    here = {row.entrant for row in rows}
    for penalty in reading.league.penalties:
        if penalty.team in here:
            size, how = abs(penalty.points), "taken away" if penalty.points > 0 else "added"
            why = f" ({penalty.why})" if penalty.why else ""
            yield f"{teams[penalty.team].name}: {size} point{'s' * (size != 1)} {how}{why}."
    if any(row.unconfirmed for row in rows):
        yield "Results that are waiting to be confirmed are counted."


def playoff_events(tx: Transaction, stored: Stored) -> Iterator[events.Stored]:
    """One that was deleted is not a playoff."""
    for id in stored.league.playoffs:
        with suppress(NotFoundError, DamagedError):
            yield events.load(tx, id)


def _playoffs(tx: Transaction, stored: Stored, teams: Mapping[str, Team]) -> Iterator[PlayoffEvent]:
    for row, event in playoff_events(tx, stored):
        champion = None
        if final := placings(event):
            id = final[0].entrant  # a team's own, unless it was entered in the event by hand
            name = (
                teams[id].name
                if id in teams
                else lineup_name(event, (id,), events.names(tx, event))
            )
            champion = IdAndName(id=id, name=name)
        entered = [teams[one.id] for one in event.signups if one.id in teams]
        yield {
            "id": row.id,
            "name": row.name,
            "status": row.status,
            "divisions": list({one.division: 0 for one in entered if one.division}),
            "outdated": not still_seeded(stored.league, reading_of(stored).tables, entered),
            "champion": champion,
        }


def _places(reading: Reading, teams: Mapping[str, Team]) -> list[PlacePlayoff]:
    places: list[PlacePlayoff] = []
    for result in sorted(reading.for_places, key=lambda one: one.fixture.place):
        fixture, winner = result.fixture, result.outcome.winner
        sides = [named(teams[id]) for id in fixture.teams]
        places.append(
            {
                "place": fixture.place,
                "number": fixture.number,
                "home": sides[0],
                "away": sides[1],
                "winner": sides[winner] if result.settled and winner is not None else None,
                "outdated": not still_placed(reading.league, reading.tables, fixture),
            }
        )
    return places


def player_standings(reading: Reading, people: Mapping[str, Player]) -> list[PlayerStanding]:
    """Players who are level share a place."""
    league = reading.league
    teams = {team.id: team.name for team in league.teams}
    names = {player.id: player.name for player in people.values()}
    same = {id: player.id for id, player in people.items()}
    rows = player_rows(league.settings, reading.results.values(), same)
    places: dict[tuple[int, int, int], int] = {}
    standings: list[PlayerStanding] = [
        {
            "id": row.player,
            "name": names[row.player],
            "place": places.setdefault(row.merit, at),
            "teams": [teams[id] for id in row.teams],
            "played": row.played,
            "wins": row.wins,
            "losses": row.played - row.wins,
            "scored": row.scored,
            "conceded": row.conceded,
            "difference": row.scored - row.conceded,
        }
        for at, row in enumerate(rows, 1)
    ]
    return sorted(standings, key=lambda one: (one["place"], one["name"].casefold()))
