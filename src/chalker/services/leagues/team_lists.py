"""A list of teams from a file, as it is read, for the secretary to look over before it is added."""

from pathlib import Path
from typing import TypedDict

from ...club.files.teams import read_teams
from ...referee.names import name_key
from ...referee.sheet.lines import Decoder
from ...store.database import Database
from ..players import players
from . import loading
from .teams import TeamDetails


class ReadTeams(TypedDict):
    """`known` are the teams that the league has, and `encoding` is given if it was guessed."""

    teams: list[TeamDetails]
    known: list[str]
    new_players: list[str]
    encoding: str | None


def read(
    database: Database, id: str, path: Path, sheet: str | None, encoding: str | None, pasted: bool
) -> ReadTeams:
    """A team has only the details that the file gives, so that the rest can stay as they are."""
    decoder = Decoder(encoding)
    content = path.read_bytes()
    listed = read_teams(content.decode(errors="replace") if pasted else content, sheet, decoder)
    with database.read() as tx:
        league = loading.load(tx, id).league
        new = [name for one in listed.teams for name in one.players if not players.find(tx, name)]
    tables = {name_key(one.name): one.tables for one in league.venues}
    tables |= {name_key(name): count for name, count in listed.venues.items() if count > 1}
    teams = []
    for one in listed.teams:
        team: TeamDetails = {"name": one.name}
        if one.players:
            team["players"] = one.players
        if one.captain:
            team["captain"] = one.captain
        if one.division:
            team["division"] = one.division
        if one.venue:
            team["venue"] = one.venue
            team["tables"] = tables.get(name_key(one.venue), 1)
        teams.append(team)
    had = {name_key(team.name) for team in league.teams}
    known = [one.name for one in listed.teams if name_key(one.name) in had]
    return {"teams": teams, "known": known, "new_players": new, "encoding": decoder.guessed}
