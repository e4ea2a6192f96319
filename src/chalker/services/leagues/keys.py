"""Whose key this is. A captain's reaches only that team's fixtures."""

from ...club.leagues.model import Fixture, League
from ...store import leagues
from ...store.database import Transaction
from .. import access
from ..refusals import NoKeyError, WrongKeyError
from .loading import SECRETARY, Stored


def side_of(tx: Transaction, key: str | None, stored: Stored, fixture: Fixture) -> int | None:
    """The side that this key is the captain of, or None for the secretary. Refuses any other."""
    team = _team_of(tx, key, stored, *fixture.teams)
    return None if team is None else fixture.teams.index(team)


def need_captain(tx: Transaction, key: str | None, stored: Stored, team: str) -> str | None:
    """The team, or None for the secretary."""
    return _team_of(tx, key, stored, team)


def who(league: League, fixture: Fixture, side: int | None) -> str:
    """For a fixture's history."""
    return SECRETARY if side is None else f"The captain of {league.team(fixture.teams[side]).name}"


def _team_of(tx: Transaction, key: str | None, stored: Stored, *teams: str) -> str | None:
    if not key:
        raise NoKeyError("this needs a captain's link; ask the league's secretary for yours")
    keys = leagues.keys(tx, stored.row.id)
    for team in teams:
        if access.matches(key, keys.get(team, "")):
            return team
    if access.is_organiser(tx, key):
        return None
    if any(access.matches(key, other) for other in keys.values()):
        raise WrongKeyError("a captain's link reaches only that team's fixtures")
    raise WrongKeyError("this link does not work any more; ask the league's secretary for yours")
