"""What goes on a week's sheet: the last results, the week's fixtures, and what is overdue."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ...host import stamps
from ...referee.errors import quoted
from ..refusals import NotFoundError
from .views import FixtureView, LeagueView


class Week(NamedTuple):
    number: int
    weeks: list[int]  # all that have fixtures
    results: list[FixtureView]
    fixtures: list[FixtureView]
    byes: list[str]  # teams' names
    overdue: list[FixtureView]


def one_division(league: LeagueView, name: str) -> LeagueView:
    if name not in league["divisions"]:
        raise NotFoundError(f"this league has no division {quoted(name)}")
    teams = [team for team in league["teams"] if team["division"] == name]
    ids, names = {team["id"] for team in teams}, {team["name"] for team in teams}
    return {
        **league,
        "teams": teams,
        "tables": [table for table in league["tables"] if table["division"] == name],
        "fixtures": [f for f in league["fixtures"] if ids & {f["home"]["id"], f["away"]["id"]}],
        "players": [one for one in league["players"] if names.intersection(one["teams"])],
    }


def week_of(league: LeagueView, number: int | None = None) -> Week:
    """With no number, the next week to be played."""
    every = [one for one in league["fixtures"] if one["status"] != "void"]
    weeks = sorted({one["week"] for one in every})
    if number is None:
        number = _coming(league, every)
    elif not 1 <= number <= max(weeks, default=1):
        raise NotFoundError(f"this league has no fixtures in week {number}")
    fixtures = [one for one in every if one["week"] == number]
    earlier = [one for one in every if one["week"] < number]
    last = max((one["week"] for one in earlier), default=0)
    since = min((one["date"] for one in earlier if one["week"] == last and one["date"]), default="")
    # A make-up is news in the week that it is played.
    recent = (one for one in earlier if one["week"] == last or "" < since <= (one["date"] or ""))
    playing = {team["id"] for one in fixtures for team in (one["home"], one["away"])}
    resting = (team for team in league["teams"] if not (team["left"] or team["id"] in playing))
    return Week(
        number,
        weeks,
        results=[one for one in recent if one["counts"]],
        fixtures=fixtures,
        byes=[team["name"] for team in resting if fixtures],
        overdue=[one for one in earlier if not one["counts"]],
    )


def _coming(league: LeagueView, every: list[FixtureView]) -> int:
    """A fixture that was put off, or never reported, does not hold the sheet back."""
    zone = ZoneInfo(league["settings"]["zone"])
    today = datetime.fromtimestamp(stamps.millis() / 1000, zone).date().isoformat()
    played = max((one["week"] for one in every if one["counts"] and not one["forfeits"]), default=0)
    waiting = [one for one in every if one["status"] == "open" and not one["postponed"]]
    ahead = [one for one in waiting if (one["date"] or "") >= today]
    ahead = ahead or [one for one in waiting if one["week"] >= played]
    return ahead[0]["week"] if ahead else max((one["week"] for one in every), default=1)
