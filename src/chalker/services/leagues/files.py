"""A league for a spreadsheet, and a team's fixtures for a calendar."""

from datetime import UTC, date, datetime, time, timedelta

from ...club.leagues.model import League
from ...club.seasons.schedule import moment
from ...store.database import Transaction
from ..refusals import NotFoundError
from . import loading, views
from .views import FixtureView

Grid = list[list[object]]

_STATUSES = {
    "open": "To play",
    "reported": "Not yet confirmed",
    "disputed": "Disputed",
    "stands": "Played",
    "void": "Struck out",
}
_SCORES = {"scored": "Scored", "conceded": "Conceded", "difference": "Difference"}
_TABLE = {
    "place": "Place",
    "name": "Team",
    "played": "Played",
    "wins": "Won",
    "draws": "Drawn",
    "losses": "Lost",
    "forfeits": "Forfeited",
    "games": "Games won",
    "games_lost": "Games lost",
    **_SCORES,
    "penalty": "Penalty",
    "points": "Points",
    "decided_by": "Decided by",
}
_PLAYERS = {"played": "Played", "wins": "Won", "losses": "Lost", **_SCORES}
_FIXTURE = ("Fixture", "Week", "Date", "Division", "Home team", "Away team")


def status_words(fixture: FixtureView) -> str:
    if fixture["status"] == "open" and fixture["postponed"]:
        return "Postponed"
    if fixture["status"] == "stands" and fixture["forfeits"]:
        return "Forfeit"
    return _STATUSES[fixture["status"]]


def table_grid(tx: Transaction, id: str) -> Grid:
    rows: Grid = [["Division", *_TABLE.values()]]
    for table in views.the_table(tx, id)["tables"]:
        rows += [[table["division"], *map(dict(row).get, _TABLE)] for row in table["rows"]]
    return rows


def players_grid(tx: Transaction, id: str) -> Grid:
    rows: Grid = [["Place", "Player", "Team", *_PLAYERS.values()]]
    for one in views.whole(tx, id)["players"]:
        teams = ", ".join(one["teams"])
        rows.append([one["place"], one["name"], teams, *map(dict(one).get, _PLAYERS)])
    return rows


def fixtures_grid(tx: Transaction, id: str) -> Grid:
    """A score has a column a side, since a spreadsheet would read 2-1 as a date."""
    scores = ("Home games", "Away games", "Home points", "Away points")
    rows: Grid = [[*_FIXTURE, "Time", "Slot", "Venue", "Status", *scores]]
    for one in views.fixture_views(loading.load(tx, id)):
        where = one["time"], one["slot"], one["venue"]
        won = one["won"] if one["counts"] else (None, None)
        points = one["points"] or (None, None)
        rows.append([*_named(one), *where, status_words(one), *won, *points])
    return rows


def results_grid(tx: Transaction, id: str) -> Grid:
    """A line for each game of the fixtures that count, or one for a forfeited fixture."""
    stored = loading.load(tx, id)
    titles = ("Game", "Home players", "Away players", "Home score", "Away score", "Winner")
    rows: Grid = [[*_FIXTURE, *titles, "Status"]]
    for one in views.fixture_views(stored):
        if not one["counts"]:
            continue
        winners = {0: one["home"]["name"], 1: one["away"]["name"], None: None}
        if one["forfeits"]:
            rows.append([*_named(one), *[None] * 5, winners[one["winner"]], status_words(one)])
            continue
        for game in views.fixture_detail(tx, stored, one["number"])["games"]:
            if game["score"] or game["forfeit"] or game["winner"] is not None:
                sides = (" & ".join(player["name"] for player in side) for side in game["players"])
                result = *(game["score"] or (None, None)), winners[game["winner"]]
                status = "Forfeit" if game["forfeit"] else status_words(one)
                rows.append([*_named(one), game["game"], *sides, *result, status])
    return rows


def _named(one: FixtureView) -> tuple[object, ...]:
    teams = one["home"]["name"], one["away"]["name"]
    return one["number"], one["week"], one["date"], one["division"], *teams


def team_name(league: League, team: str) -> str:
    for one in league.teams:
        if one.id == team:
            return one.name
    raise NotFoundError("there is no such team in this league")


def calendar(tx: Transaction, id: str, team: str, address: str) -> bytes:
    """An entry keeps its id wherever its fixture is moved to."""
    from ...club.seasons.calendar import Entry, feed  # icalendar is slow to import

    row, league = stored = loading.load(tx, id)
    name, entries = team_name(league, team), []
    for one in views.fixture_views(stored, team):
        if not one["date"]:
            continue
        at = time.fromisoformat(one["time"] or league.plan.times[0])
        starts = moment(date.fromisoformat(one["date"]), at, league.settings.zone)
        postponed = one["postponed"] and one["status"] == "open"
        cancelled = one["status"] == "void" or one["forfeits"]
        entries.append(
            Entry(
                uid=f"{id}-fixture-{one['number']}@chalker",
                revision=one["version"],
                changed=datetime.fromtimestamp(one["changed"] // 1000, UTC),
                starts=starts,
                ends=starts + timedelta(minutes=league.settings.minutes),
                title=f"{one['home']['name']} v {one['away']['name']}",
                place=one["venue"] or "",
                url=f"{address}/leagues/{id}/fixtures/{one['number']}",
                off="Cancelled" if cancelled else "Postponed" if postponed else None,
            )
        )
    return feed(f"{name}, {row.name}", entries)
