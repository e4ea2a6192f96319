"""Starting, changing and removing a league, and its penalties."""

from dataclasses import replace
from typing import TypedDict

from ...club.leagues.amending import Amendments, amended
from ...club.leagues.model import League, Penalty
from ...club.leagues.settings import Settings
from ...host import stamps
from ...store import leagues
from ...store.database import Notice, Transaction
from .. import access
from ..damage import DamagedError
from ..names import IdAndName, given_name
from ..refusals import ConflictError, NotFoundError
from . import loading


class LeagueSummary(IdAndName):
    """`teams` and `fixtures` are counts, and `played` are the fixtures whose results stand."""

    teams: int
    fixtures: int
    played: int
    damaged: bool


def every(tx: Transaction) -> list[LeagueSummary]:
    found: list[LeagueSummary] = []
    for row in leagues.every(tx):
        try:
            league, damaged = loading.stored_from(tx, row).league, False
        except DamagedError:
            league, damaged = League(Settings()), True
        found.append(
            {
                "id": row.id,
                "name": row.name,
                "teams": len(league.teams),
                "fixtures": len(league.fixtures),
                "played": sum(one.state == "stands" for one in league.fixtures.values()),
                "damaged": damaged,
            }
        )
    return found


def create(tx: Transaction, key: str | None, name: str, settings: Amendments) -> str:
    """The new league's id."""
    access.need_organiser(tx, key)
    return loading.add(tx, _name(name), amended(League(Settings()), settings)).row.id


def edit(tx: Transaction, key: str | None, id: str, name: str | None, settings: Amendments) -> None:
    """Points and tie-breaks apply to the whole table; rules, to the games still to be played."""
    row, league = loading.for_secretary(tx, key, id)
    if name is not None:
        row = row._replace(name=_name(name))
    changed = amended(league, settings)
    loading.save(tx, loading.Stored(row, league), changed, "Changed the card, and so the line-ups")


def remove(tx: Transaction, key: str | None, id: str) -> None:
    """Its games and playoff events are kept, and its results still count for the ratings."""
    access.need_organiser(tx, key)
    if leagues.get(tx, id) is None:
        raise NotFoundError("there is no such league")
    leagues.remove(tx, id)
    tx.tell(Notice("room"))


def next_season(tx: Transaction, key: str | None, id: str, name: str) -> str:
    """The id of a league with the same rules, venues and teams, less any that dropped out.

    The captains get new links, since the old ones still lead to the last season.
    """
    last = loading.for_secretary(tx, key, id).league
    if later := next((one for one in loading.every(tx) if one.league.follows == id), None):
        raise ConflictError(f"the next season has been started already, as {later.row.name}")
    teams = tuple(team for team in last.teams if not team.left)
    plan = replace(last.plan, first=None, skip=(), firsts={})
    stored = loading.add(
        tx, _name(name), League(last.settings, plan, last.venues, teams, follows=id)
    )
    for team in teams:
        leagues.put_key(tx, stored.row.id, team.id, access.new_key())
    return stored.row.id


def penalise(tx: Transaction, key: str | None, id: str, team: str, points: int, why: str) -> None:
    stored = loading.for_secretary(tx, key, id)
    league = stored.league
    why = given_name(why, "say what the penalty is for", "why")
    penalty = Penalty(stamps.new_id(8), league.team(team).id, points, why)
    loading.save(tx, stored, replace(league, penalties=(*league.penalties, penalty)))


def pardon(tx: Transaction, key: str | None, id: str, penalty: str) -> None:
    stored = loading.for_secretary(tx, key, id)
    kept = tuple(one for one in stored.league.penalties if one.id != penalty)
    if kept == stored.league.penalties:
        raise NotFoundError("there is no such penalty")
    loading.save(tx, stored, replace(stored.league, penalties=kept))


def _name(text: str) -> str:
    return given_name(text, "the league needs a name, like 'Thursday league'")
