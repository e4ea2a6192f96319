"""The people in a row of a roster, apart from what is written where a name should be."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from ...referee.errors import quoted
from ...referee.names import name_key
from .grid import Row
from .names import checked, listed_in, names_in
from .roles import Reading
from .roster_games import NotARosterError, is_a_game

# Words that no name has, and words that only keep them company.
_NOBODY = (
    r"n/a|tb[acd]|none|unknown|nobody|any(?:one|body)|some(?:one|body)|whoever|not|dont|idk"
    r"|need(?:s|ed|ing)?|looking|seeking|assign(?:ed)?|unassigned|undecided|unsure|pending|vacant"
    r"|please|yet|determined|decided|confirmed|announced|maybe"
)
_OR_A_NAME = (
    r"no|nope|na?|nil|null|x+|0|solo|singles?|alone|myself|me|random|any|open|free|blind|find"
)
_COMPANY = (
    r"a|an|i|im|am|one|partner|teammate|player|team|have|has|do|for|to|be|the|my|with|up|pair|sure"
    r"|know|just|only|still|agent|draw|will|is|fine|ok|playing|applicable|available|later|yes|by"
)
_CHAT = re.compile(
    r"\?|\b(?:if|or|but|unless|probably|hopefully|possibly|with|is|[Mm]y(?= [a-z]))\b"
)
_TEAM_FIRST = re.compile(r"([^:]+): *(.+)|([^&]+?) [-–—=] (.+)|([^()]+?) \(([^()]+)\)")
_REMARK = re.compile(r"(.+?)(?: ?\((.*)\)| [-–—] (.*)| ?[&+/]| and)")
_SEAT = re.compile(r"(?<!\d)\d(?!\d)|second|third|fourth")
_NTH = {"second": "2", "third": "3", "fourth": "4"}
_LONG_NUMBER = re.compile(r"(?=(?:\D*\d){7})[-+\d ()./:]+|-?[\d.]+e[-+]\d+")


def _words(text: str) -> list[str]:
    return re.findall(r"n/a|\w+", name_key(text).replace("'", "").replace(".", ""))


def is_nobody(text: str, partner: bool = True) -> bool:
    """Na and Solo are people, except where a partner is asked for.

    >>> [is_nobody(text) for text in ("?", "Need one!", "I don't have a partner yet", "Han Solo")]
    [True, True, True, False]
    """
    if not text.strip("-–—_?.*/()[]!… "):
        return True
    telling = [word for word in _words(text) if not re.fullmatch(_COMPANY, word)]
    known = f"{_NOBODY}|{_OR_A_NAME}" if partner else _NOBODY
    return bool(telling) and all(re.fullmatch(known, word) for word in telling)


def team_in(text: str, has_partner: bool = False) -> tuple[str, str] | None:
    """The team and its players, from `Aces: Ann & Cy` or `Aces (Ann, Cy)`."""
    if match := _TEAM_FIRST.fullmatch(text):
        team, players = filter(None, match.groups())
        if re.search(r"[&+,]|\w\w/\w\w| / | and ", players) or (has_partner and ":" in text):
            return team, players
    return None


def people_in(row: Row, reading: Reading) -> tuple[tuple[str, ...], str | None]:
    """The row's players, and the team's name if it shares their cell."""
    team = None
    players: list[str] = []
    partners = [
        name
        for columns in _with_surnames(reading, "partner", "partner-surname")
        for name in _names(row, columns, partner=True)
    ]
    for columns in _with_surnames(reading, "player", "surname"):
        if len(columns) == 1 and (named := team_in(row.cell(columns[0]), bool(partners))):
            team = checked(named[0], row, columns[0])
            players += _members(row, columns[0], named[1])
        else:
            players += _names(row, columns, partner=bool(players))
    members = [n for c in reading.columns("members") for n in _members(row, c, row.cell(c))]
    if not players and not members:
        players = [n for column in reading.columns("account") for n in _names(row, (column,))]
    # Whoever enters a team may be in its list of members, or may not.
    in_the_list = set(map(name_key, members))
    everyone = [name for name in players if name_key(name) not in in_the_list] + members + partners
    return tuple(everyone), team


def in_turn(columns: list[int], headings: Sequence[str]) -> list[int]:
    """A team throws in the order of its headings' numbers, if each has one."""
    found = {column: _SEAT.search(headings[column].lower()) for column in columns}
    seats = {column: _NTH.get(seat[0], seat[0]) for column, seat in found.items() if seat}
    return sorted(columns, key=seats.__getitem__) if len(seats) == len(columns) else columns


def _with_surnames(reading: Reading, role: str, surname: str) -> list[tuple[int, ...]]:
    firsts = reading.columns(role, "captain") if role == "player" else reading.columns(role)
    pairs = zip_longest(*(in_turn(c, reading.headings) for c in (firsts, reading.columns(surname))))
    return [tuple(column for column in pair if column is not None) for pair in pairs]


def _members(row: Row, column: int, text: str) -> list[str]:
    parts = enumerate(listed_in(text))
    return [
        name for n, part in parts for name in _names(row.saying(column, part), (column,), n > 0)
    ]


def _names(row: Row, columns: tuple[int, ...], partner: bool = False) -> list[str]:
    if all(is_nobody(row.cell(column), partner) for column in columns):
        return []
    columns = tuple(column for column in columns if not is_nobody(row.cell(column), False))
    for column in columns:
        remark = _REMARK.fullmatch(row.cell(column))
        said = remark and (remark[2] or remark[3] or "")
        if remark and (not said or (len(said) > 2 and is_nobody(said))):
            row = row.saying(column, remark[1])
    found = names_in(row, columns)
    names = [name for n, name in enumerate(found) if not is_nobody(name, partner or n > 0)]
    for name in names:
        if is_a_game(name):
            raise NotARosterError(f"{quoted(name)} is a game").at(row.number, columns[0] + 1)
        if _LONG_NUMBER.fullmatch(name):
            raise row.fault(columns[0], f"{quoted(name)} is not a name; type the name")
        if partner and (_CHAT.search(name) or any(re.fullmatch(_NOBODY, w) for w in _words(name))):
            raise row.fault(
                columns[0],
                f"{quoted(name)} could be a partner or a remark; write only a name, or nothing",
            )
    return names
