"""A league's teams from a table: one row a team, or one row a player."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...referee.errors import ChalkerError, quoted
from ...referee.names import name_key
from ...referee.sheet.lines import Decoder
from . import limits
from .grid import Row, body, read_grid
from .headings import words
from .names import checked, listed_in, names_in
from .numbers import is_blank, whole

MOST_TABLES = 100

_HEADINGS = {
    "team": ("team",),
    "venue": ("venue", "venues", "home", "bar", "pub", "location"),
    "tables": ("tables", "table", "boards"),
    "division": ("division", "divisions", "div", "conference"),
    "players": ("player", "roster"),
    "captain": ("captain", "capt", "skipper"),
    "first": ("first",),
    "last": ("last",),
}
_ROLES = {word: role for role, said in _HEADINGS.items() for word in said}
_FILLER = {"name", "number", "no", "num", "count", "at", "available"}
_YES, _NO = {"yes", "y", "x", "true", "1", "c", "captain", "✓"}, {"no", "n", "false", "0"}

Columns = dict[str, list[int]]


@dataclass
class TeamEntry:
    name: str
    row: int
    division: str | None = None
    venue: str | None = None
    players: list[str] = field(default_factory=list)  # the captain too
    captain: str | None = None


class TeamList(NamedTuple):
    teams: list[TeamEntry]
    venues: dict[str, int]  # how many tables each has


def read_teams(
    content: bytes | str, sheet: str | None = None, decoder: Decoder | None = None
) -> TeamList:
    rows = read_grid(content, sheet, lambda rows: bool(_header(rows)), decoder)
    header = _header(rows)
    if header is None and 2 * sum(":" in row.cell(0) for row in rows) >= len(rows):
        header, rows = Row(0, ["team", "players"]), list(map(_typed, rows))
    if header is None and any(len(row.filled()) > 1 for row in rows):
        problem = "no column is headed 'team'; start with a row like: team, venue, tables, division"
        raise rows[0].fault(0, problem)
    reader = _Reader(_columns(header) if header else {"team": [0]}, header)
    for row in body(rows, header, []):
        reader.read(row)
    if not reader.teams:
        raise ChalkerError("there are no teams in it; put one on each row")
    venues = {name: reader.tables.get(name, 1) for name in reader.spelt["venue"].values()}
    return TeamList(list(reader.teams.values()), venues)


def _typed(row: Row) -> Row:
    """A line like `Ringers: Ann Lee, Bob Stone`."""
    team, _, players = ", ".join(row.filled()).partition(":")
    return Row(row.number, [team.strip(), players.strip()])


def _role(heading: str) -> str | None:
    said = [word for word in words(heading) if word not in _FILLER and not word.isdigit()]
    roles = [_ROLES.get(word) for word in said]
    if "players" in roles and re.search(r"#|\b(?:number|no|count)\b", heading.lower()):
        return None
    if not roles or None in roles:
        return None
    # In "Team captain" and "Tables at venue", the team and the venue only say whose.
    return min(roles, key=lambda role: (role == "team", role == "venue", role == "players"))


def _columns(header: Row) -> Columns:
    found: Columns = {}
    for column, heading in enumerate(header.cells):
        if role := _role(heading):
            found.setdefault(role, []).append(column)
    plain = [n for n, heading in enumerate(header.cells) if words(heading) == ["name"]]
    if plain:
        found.setdefault("players" if "team" in found else "team", plain)
    if len(teams := found.get("team", [])) > 1:  # such as "Team no" and "Team name"
        found["team"] = [n for n in teams if "name" in words(header.cells[n])] or teams
    return found


def _header(rows: list[Row]) -> Row | None:
    def is_header(row: Row) -> bool:
        found = _columns(row)
        if "team" not in found:
            return False
        # "Team 1" is a team, and so is "The Team" in the middle of a bare list.
        heading = row.cell(found["team"][0]).lower()
        plain = re.fullmatch(r"teams?[ _]?(?:names?)?:?", heading)
        return bool(plain or ((row is rows[0] or len(found) > 1) and not re.search(r"\d", heading)))

    headers = filter(is_header, rows[: limits.TITLE_ROWS])
    return max(headers, key=lambda row: len(_columns(row)), default=None)


class _Reader:
    def __init__(self, columns: Columns, header: Row | None) -> None:
        for role, found in columns.items():
            if header and role != "players" and len(found) > 1:
                raise header.fault(found[1], f"two columns give the {role}; rename or remove one")
        self.columns = columns
        self.at = {role: found[0] for role, found in columns.items()}
        self.teams: dict[str, TeamEntry] = {}
        self.last: TeamEntry | None = None
        self.tables: dict[str, int] = {}
        self.spelt: dict[str, dict[str, str]] = {"venue": {}, "division": {}}

    def read(self, row: Row) -> None:
        row.refuse_errors(column for found in self.columns.values() for column in found)
        players = self._players(row)
        team = self._team(row, bool(players))
        for role, spellings in self.spelt.items():
            if (name := self._name(row, role)) and not re.fullmatch(r"[-–—?]+", name):
                key = re.sub(r"['’]|\.(?!\d)", "", name_key(name))  # Joe's and Joes are one bar
                self._set(team, role, spellings.setdefault(key, name), row)
        self._tables(team, row)
        if captain := self._captain(row, players):
            self._set(team, "captain", captain, row)
            players.append(captain)
        for player in players:
            if name_key(player) not in map(name_key, team.players):
                team.players.append(player)
        if len(team.players) > limits.COLUMNS:
            raise row.fault(self.at["team"], f"{quoted(team.name)} has too many players")

    def _name(self, row: Row, role: str) -> str:
        text = row.cell(self.at.get(role))
        if re.search(r"\n.*[\n,;\t]|[,;\t].*\n", text):
            raise row.fault(self.at[role], "this runs on into other rows; look for a stray quote")
        return text and checked(" ".join(text.split()), row, self.at[role])

    def _team(self, row: Row, has_players: bool) -> TeamEntry:
        name, column = self._name(row, "team"), self.at["team"]
        if not name:
            if has_players and self.last:  # the name is written once, above its players
                return self.last
            raise row.fault(column, "this row has no team; add its name, or remove the row")
        if (known := self.teams.get(name_key(name))) and not has_players:
            raise row.fault(column, f"{quoted(name)} is in row {known.row} too; rename one")
        if len(self.teams) >= limits.ENTRIES:
            raise row.fault(column, f"there are over {limits.ENTRIES:,} teams; split the list")
        self.last = self.teams.setdefault(name_key(name), TeamEntry(name, row.number))
        return self.last

    def _players(self, row: Row) -> list[str]:
        if "first" in self.at and "last" in self.at:
            return names_in(row, (self.at["first"], self.at["last"]))
        return [
            name
            for column in self.columns.get("players", ())
            for part in listed_in(row.cell(column))
            if any(map(str.isalpha, part))
            for name in names_in(row.saying(column, part), (column,))
        ]

    def _captain(self, row: Row, players: list[str]) -> str | None:
        """The cell is a name, or a tick beside the row's player."""
        name = self._name(row, "captain")
        if name.lower() in _YES:
            if len(players) != 1:
                raise row.fault(self.at["captain"], "write the captain's name here")
            return players[0]
        if name.lower() in _NO or is_blank(name):
            return None
        return next((one for one in players if name_key(one) == name_key(name)), name)

    def _set(self, team: TeamEntry, role: str, value: str, row: Row) -> None:
        if (had := getattr(team, role)) and name_key(had) != name_key(value):
            problem = f"the {role} of {quoted(team.name)} is {quoted(had)} in an earlier row"
            raise row.fault(self.at[role], f"{problem}; make them agree, or rename one team")
        setattr(team, role, had or value)

    def _tables(self, team: TeamEntry, row: Row) -> None:
        text = row.cell(self.at.get("tables"))
        if is_blank(text) or not team.venue:
            return
        count = whole(re.sub(r"(?i) *(?:table|board)s?$", "", text))
        if count is None or not 1 <= count <= MOST_TABLES:
            problem = f"{quoted(text)} is not a number of tables; write 1 to {MOST_TABLES}"
            raise row.fault(self.at["tables"], problem)
        if (had := self.tables.setdefault(team.venue, count)) != count:
            problem = f"{quoted(team.venue)} has {count} here and {had} in an earlier row"
            raise row.fault(self.at["tables"], f"{problem}; give it one number of tables")
