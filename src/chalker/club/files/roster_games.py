"""Results that are offered as a roster."""

import re
from collections import defaultdict

from ...referee.errors import listed, quoted
from .dates import readings
from .grid import Row
from .headings import words
from .proposal.propose import propose
from .questions import NO_ANSWERS, TableError
from .roles import Reading

_SCORE = r"\d{1,3} ?[-–—:] ?\d{1,3}"
_VERSUS = re.compile(r"\w (?:vs?\.?|beat|bt|def\.?|defeated|lost to) \w")
_SENTENCE = re.compile(
    rf"(?=.*[^\W\d])(?:.* )?{_SCORE}(?:[ ,.].*)?"
    r"|([^\d&]+) \d{1,2}(?:,| [-–])? (?!\1 )[^\d&]+ \d{1,2}"
)
_OF_A_GAME = {"winner", "loser", "opponent", "opponents", "away", "visitor", "visitors"}
_OF_A_SIDE = {"player", "team", "name", "a", "b", "1", "2", "home"} | _OF_A_GAME


class NotARosterError(TableError):
    def __init__(self, sign: str) -> None:
        problem = f"this looks like results, not a roster: {sign}; give one player or team a row"
        super().__init__(problem, key="kind")


def as_results(rows: list[Row], header: Row | None) -> NotARosterError | None:
    """The error to raise if these rows are games. `header` is None if its words are not known."""
    rows = rows[:200]

    def holding(form: str) -> list[int]:
        columns = range(max(len(row.cells) for row in rows))
        fits = (sum(bool(re.fullmatch(form, row.cell(n))) for row in rows) for n in columns)
        return [column for column, count in enumerate(fits) if count * 2 > len(rows)]

    sides = holding(r"(?i)(?!(?:yes|no)$)[^\W\d][^@]*")
    scores, points = holding(f"{_SCORE}(?:[,;] ?{_SCORE})*"), holding(r"\d\d?|1\d\d")
    top = header or rows[0]
    if signs := _headings_of_games(top, sides, scores, points):
        sign = f"it has {listed((quoted(top.cells[n]) for n in signs), 'and')}"
        return NotARosterError(sign).at(top.number, signs[0] + 1)
    if not header and len(sides) > 1 and (scores or sum(n > sides[0] for n in points) > 1):
        games = rows
    else:
        games = [row for row in rows if not (header and row.filled()[1:]) and _is_a_sentence(row)]
    if len(games) * 2 <= len(rows):
        return None
    line = ", ".join(games[0].filled())
    return NotARosterError(f"{quoted(line)} is a game").at(games[0].number, 1)


def as_meetings(grid: list[Row]) -> NotARosterError | None:
    """The same in any language, where the rows read as games and their players change sides."""
    reading: Reading | None
    try:
        reading = propose(grid, NO_ANSWERS)
    except TableError as error:
        if not (reading := error.reading):
            return None
    rows = [row for row in grid[:200] if row.number > (reading.header or 0)]
    a, b = (
        {row.cell(n) for row in rows for n in reading.columns(*roles)} - {""}
        for roles in (("player-a", "winner"), ("player-b", "loser"))
    )
    if reading.layout == "cross-table":
        b = {reading.headings[n] for n in reading.columns("against")}
    elif not any(role.startswith("score") for role in reading.roles):
        return None
    if len(both := a & b) < 2:
        return None
    return NotARosterError(f"{quoted(min(both))} plays on both sides").at(rows[0].number, 1)


def _headings_of_games(
    header: Row, sides: list[int], scores: list[int], points: list[int]
) -> list[int]:
    said = defaultdict(set, {n: set(words(cell)) for n, cell in enumerate(header.cells)})
    named = [n for n in sides if said[n] and said[n] <= _OF_A_SIDE]
    signs = [n for n in named if said[n] & _OF_A_GAME and len(named) > 1]
    # A player beside a team is one side, whose points are only their record.
    teams = sum("team" in said[n] for n in named)
    if max(teams, len(named) - teams) > 1:
        scored = [n for n in points if said[n] - _OF_A_SIDE == {"score"}]
        signs += scored if len(scored) == 2 else []
        signs += [n for n in scores if said[n] & {"score", "game", "set", "leg"}]
    return signs


def is_a_game(name: str) -> bool:
    """Past any doubt, since a team may be called Open 24-7, or Spy vs Spy."""
    between = re.search(rf"[^\W\d]\S* {_SCORE} [^\W\d]", name)
    return bool(between or (_VERSUS.search(name) and re.search(_SCORE, name)))


def _is_a_sentence(row: Row) -> bool:
    cells = [cell for cell in row.filled() if not any(readings(cell))]
    line = ", ".join(cells)[:300]
    a_record = re.fullmatch(rf"[^,\d]+, {_SCORE}", line)
    return len(cells) < 3 and bool(
        _VERSUS.search(line) or (_SENTENCE.fullmatch(line) and not a_record)
    )
