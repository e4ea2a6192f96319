"""A league's teams: their rosters, their venues and their captains' keys."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from ...club.leagues.amending import is_begun
from ...club.leagues.model import League, Member, Team, Venue
from ...club.leagues.settings import MOST_ON_A_ROSTER
from ...host import stamps
from ...referee.errors import SetupError, quoted
from ...referee.names import name_key
from ...store import leagues
from ...store.database import Transaction
from ...store.players import Player
from .. import access
from ..names import given_name
from ..players import players
from ..refusals import ConflictError
from . import games, loading

MOST_TEAMS = 256


class NamedMember(TypedDict):
    """Without a handicap, someone on the roster keeps theirs."""

    name: str
    handicap: NotRequired[int]


class TeamDetails(TypedDict, total=False):
    """What to set. Players are given by name, and `tables` are the venue's."""

    name: str
    players: Sequence[str | NamedMember]
    captain: str | None
    division: str | None
    venue: str | None
    tables: int


def add(
    tx: Transaction, key: str | None, id: str, teams: Sequence[TeamDetails], update: bool = False
) -> list[str]:
    """The teams' ids. With `update`, a team that the league has by that name is changed."""
    stored = loading.for_secretary(tx, key, id)
    league, ids = stored.league, []
    for details in teams:
        team = _named(stored.league, details.get("name", "")) if update else None
        if team is None or team.id in ids:
            team = Team(stamps.new_id(8), "")
            league = replace(league, teams=(*league.teams, team))
            leagues.put_key(tx, id, team.id, access.new_key())
        if len(league.teams) > MOST_TEAMS:
            raise SetupError(f"a league has {MOST_TEAMS} teams at most", key="name")
        league = _with_details(tx, league, team, details)
        ids.append(team.id)
    _save(tx, stored, league, ids)
    return ids


def edit(tx: Transaction, key: str | None, id: str, team: str, details: TeamDetails) -> None:
    stored = loading.for_secretary(tx, key, id)
    league = _with_details(tx, stored.league, stored.league.team(team), details)
    _save(tx, stored, league, [team])


def remove(tx: Transaction, key: str | None, id: str, team: str) -> None:
    """With its fixtures, so only while none of them has begun."""
    stored = loading.for_secretary(tx, key, id)
    league, name = stored.league, stored.league.team(team).name
    if _has_played(league, team):
        raise ConflictError(f"{quoted(name)} has played, so it stays; drop it out instead")
    league = replace(
        league,
        teams=tuple(one for one in league.teams if one.id != team),
        penalties=tuple(one for one in league.penalties if one.team != team),
        fixtures={n: one for n, one in league.fixtures.items() if team not in one.teams},
    )
    leagues.put_key(tx, id, team, None)
    _save(tx, stored, league, [])


def captains_key(tx: Transaction, key: str | None, id: str, team: str) -> str:
    return leagues.keys(tx, id)[loading.for_secretary(tx, key, id).league.team(team).id]


def replace_key(tx: Transaction, key: str | None, id: str, team: str) -> str:
    stored = loading.for_secretary(tx, key, id)
    games.replace_keys(tx, stored, stored.league.team(team).id)
    leagues.put_key(tx, id, team, new := access.new_key())
    return new


def on_two_teams(tx: Transaction, league: League) -> dict[str, set[str]]:
    """Words for each player who is on two rosters, as a merge can leave one, with those teams."""
    playing = [team for team in league.teams if not team.left]
    now = players.resolve(tx, (member.player for team in playing for member in team.roster))
    homes: dict[str, dict[str, str]] = {}
    for team in playing:
        for member in team.roster:
            homes.setdefault(now[member.player].name, {})[team.id] = quoted(team.name)
    return {
        f"{quoted(name)} is on the rosters of {' and '.join(teams.values())}": set(teams)
        for name, teams in homes.items()
        if len(teams) > 1
    }


def after_merge(tx: Transaction, duplicate: Player, kept: Player) -> Iterator[str]:
    """What making two players one does to rosters, in words."""
    for row, league in loading.every(tx) if duplicate != kept else ():
        now = players.resolve(tx, (member.player for one in league.teams for member in one.roster))
        theirs = [
            {team.name for team in league.teams if one in (now.get(m.player) for m in team.roster)}
            for one in (duplicate, kept)
        ]
        if all(theirs):
            names = sorted(theirs[0] | theirs[1])
            where = (
                f"rosters of {' and '.join(names)}" if names[1:] else f"roster of {names[0]} once"
            )
            yield f"{row.name}: {kept.name} will be on the {where}."


def _save(tx: Transaction, stored: loading.Stored, league: League, changed: list[str]) -> None:
    for words, teams in on_two_teams(tx, league).items():
        if teams.intersection(changed):
            fix = "keep them on one, or add an initial if they are two people"
            raise SetupError(f"{words}; {fix}", key="players")
    given_up = {one.venue for one in stored.league.teams} - {one.venue for one in league.teams}
    league = replace(league, venues=tuple(one for one in league.venues if one.name not in given_up))
    games.commit(tx, stored, league, "Moved it with the home team")


def _named(league: League, name: str) -> Team | None:
    return next((one for one in league.teams if name_key(one.name) == name_key(name)), None)


def _has_played(league: League, team: str) -> bool:
    return any(team in one.teams and is_begun(one) for one in league.fixtures.values())


def _with_details(tx: Transaction, league: League, had: Team, details: TeamDetails) -> League:
    name = given_name(details.get("name", had.name), "the team needs a name")
    if (other := _named(league, name)) and other.id != had.id:
        raise SetupError(f"there is a team called {quoted(other.name)} already", key="name")
    divisions = (one.division for one in league.teams if one.id != had.id)
    division = _spelt(details.get("division", had.division), divisions, "division")
    if division != had.division and _has_played(league, had.id):
        raise SetupError(
            f"{quoted(name)} has played, so it stays in its division until the next season",
            key="division",
        )
    venue = _spelt(details.get("venue", had.venue), (one.name for one in league.venues), "venue")
    team = _with_roster(tx, had._replace(name=name, division=division, venue=venue), details)
    league = league.with_team(team)
    if venue:
        tables = {one.name: one.tables for one in league.venues}
        tables[venue] = details.get("tables", tables.get(venue, 1))
        league = replace(league, venues=tuple(Venue(*one) for one in tables.items()))
    waiting = (one for one in league.fixtures.values() if not is_begun(one))
    at_home = (one for one in waiting if (one.home, one.venue) == (had.id, had.venue))
    return league.with_fixtures(*(one._replace(venue=venue) for one in at_home))


def _spelt(text: str | None, known: Iterable[str | None], key: str) -> str | None:
    """As the league already spells it, so that a capital letter makes no second venue."""
    if not text or not name_key(text):
        return None
    same = (one for one in known if one and name_key(one) == name_key(text))
    return next(same, None) or given_name(text, "", key)


def _with_roster(tx: Transaction, team: Team, details: TeamDetails) -> Team:
    """Whoever is listed under a merged duplicate's id stays so, in case the merge is undone."""
    now = players.resolve(tx, (member.player for member in team.roster))
    listed: dict[str, list[Member]] = {}
    for member in team.roster:
        listed.setdefault(now[member.player].id, []).append(member)
    if "players" in details:
        listed = _roster(tx, team.name, details["players"], listed)
    captain = team.captain
    if name := details.get("captain"):
        id = players.find_or_add(tx, given_name(name, "the captain needs a name", "captain")).id
        captain = listed.setdefault(id, [Member(id)])[0].player
    elif "captain" in details:
        captain = None
    if len(listed) > MOST_ON_A_ROSTER:
        raise SetupError(
            f"{quoted(team.name)} has {len(listed)} players; a roster holds {MOST_ON_A_ROSTER}",
            key="players",
        )
    roster = tuple(member for members in listed.values() for member in members)
    is_listed = any(member.player == captain for member in roster)
    return team._replace(roster=roster, captain=captain if is_listed else None)


def _roster(
    tx: Transaction, team: str, given: Sequence[str | NamedMember], had: dict[str, list[Member]]
) -> dict[str, list[Member]]:
    listed: dict[str, list[Member]] = {}
    for one in given:
        named: NamedMember = {"name": one} if isinstance(one, str) else one
        name = given_name(named["name"], "a player's name is missing", "players")
        id = players.find_or_add(tx, name).id
        if id in listed:
            raise SetupError(f"{quoted(name)} is listed twice in {quoted(team)}", key="players")
        first, *rest = had.get(id, [Member(id)])
        listed[id] = [first._replace(handicap=named.get("handicap", first.handicap)), *rest]
    return listed
