"""A table with the players down the side and along the top, and each game where two meet."""

from typing import NamedTuple

from ...referee.errors import nearest, quoted
from ...referee.names import name_key
from . import scores
from .grid import Row, Skipped
from .names import checked, names_in
from .numbers import whole
from .played import Played
from .questions import Answers, QuestionError
from .results_rows import wrong_roles
from .roles import Reading
from .scores import Score, leader

Side = tuple[str, ...]


class _Cell(NamedTuple):
    row: Row
    column: int
    sides: tuple[Side, Side]

    @property
    def text(self) -> str:
        return self.row.cell(self.column)


def is_empty(text: str) -> bool:
    """A cell with no game, such as one on the diagonal."""
    return scores.not_played(text) or not any(map(str.isalnum, text.lower().replace("x", "")))


def cross_games(
    reading: Reading, rows: list[Row], answers: Answers, skipped: list[Skipped]
) -> list[Played]:
    """A cell speaks for its row's player: their score is first, and a W is their win."""
    cells = _cells(reading, rows, skipped)
    both = scores.BothScores((cell.text for cell in cells.values()), answers.scores)
    # A table of only 1 and 0 says who won.
    marks = {"1": "W", "0": "L"} if {cell.text for cell in cells.values()} <= {"0", "1"} else {}

    def game(cell: _Cell, mirror: _Cell | None) -> Played:
        score: Score | None = None
        if mark := scores.mark(cell.text) or marks.get(cell.text):
            return Played(cell.sides, None, {"W": 0, "L": 1}.get(mark), cell.row.number)
        if (own := whole(cell.text)) is None:
            score = both.read(cell.row, cell.column)
        elif mirror and (other := whole(mirror.text)) is not None:
            score = scores.in_range((own, other), cell.row, cell.column)
        else:
            raise cell.row.fault(
                cell.column, f"{quoted(cell.text)} is one side's score; give the other's too"
            )
        if (mark := scores.mark_in(cell.text)) and leader(score) != (mark == "L"):
            score = score[::-1]
        return Played(cell.sides, score, leader(score), cell.row.number)

    games: dict[tuple[Side, Side], Played] = {}
    for (a, b), cell in cells.items():
        played = game(cell, cells.get((b, a)))
        if played.score == (0, 0):
            continue
        if answers.mirror != "two-games" and (first := games.get((b, a))):
            if not _is_mirror(first, played):
                raise _unlike(cell, cells[b, a], asked=answers.mirror is not None)
        elif (b, a) not in games or not played.score or whole(cell.text) is None:
            games[a, b] = played
    return list(games.values())


def _is_mirror(one: Played, other: Played) -> bool:
    if one.score and other.score:
        return one.score == other.score[::-1]
    return {one.winner, other.winner} in ({0, 1}, {None})


def _unlike(cell: _Cell, first: _Cell, asked: bool) -> Exception:
    a, b = (quoted(" & ".join(side)) for side in cell.sides)
    problem = (
        f"{a} against {b} is {quoted(cell.text)} here, "
        f"but {b} against {a} is {quoted(first.text)} in row {first.row.number}"
    )
    if asked:
        return cell.row.fault(cell.column, f"{problem}; put the row's own score first in both")
    choices = {
        "two-games": "They met twice, and every cell is a game",
        "same-game": "They met once, and a cell needs correcting",
    }
    return QuestionError(problem, "mirror", choices).at(cell.row.number, cell.column + 1)


def _cells(
    reading: Reading, rows: list[Row], skipped: list[Skipped]
) -> dict[tuple[Side, Side], _Cell]:
    """The cells that hold something, by the keys of their two sides."""
    if len(down := reading.columns("player-a", "team-a")) != 1:
        raise wrong_roles("a cross-table needs one column of names, as player-a")
    as_spelt = reading.roles[down[0]] == "team-a"

    def side(row: Row, column: int) -> Side:
        if as_spelt and row.cell(column):
            return (checked(row.cell(column), row, column),)
        return tuple(names_in(row, (column,)))

    named: list[tuple[Row, Side]] = []
    against = reading.columns("against")
    for row in rows:
        if own := side(row, down[0]):
            named.append((row, own))
        elif all(is_empty(row.cell(column)) for column in against):
            skipped.append(Skipped(row.number, "not a game"))
        else:
            raise row.fault(down[0], "this row has scores, but its name is missing; add it")
    header = Row(reading.header or 1, list(reading.headings))
    along = _opponents(header, {n: side(header, n) for n in against}, named)
    cells = {}
    for row, own in named:
        for column, other in along.items():
            if is_empty(row.cell(column)) or (own == other and row.cell(column) in ("0", "0-0")):
                continue
            keys = _key(own), _key(other)
            if set(keys[0]) & set(keys[1]):
                raise row.fault(column, f"{quoted(own[0])} is on both sides here; empty this cell")
            if len(own) != len(other) or len(own) > 2:
                raise row.fault(column, f"the sides have {len(own)} and {len(other)} players")
            if keys in cells:
                raise row.fault(column, "these two already have a cell; give each table a file")
            cells[keys] = _Cell(row, column, (own, other))
    return cells


def _opponents(
    header: Row, headed: dict[int, Side], named: list[tuple[Row, Side]]
) -> dict[int, Side]:
    """A heading is a name, or it stands for the row in its place: a number, or initials."""
    down = {_key(side): side for _, side in named}
    if len(headed) == len(named) and all(
        is_empty(row.cell(column))
        and _may_stand_for(header.cell(column), own, down, headed[column])
        for (row, own), column in zip(named, headed, strict=True)
    ):
        return {column: own for (_, own), column in zip(named, headed, strict=True)}
    along = set(map(_key, headed.values()))
    spare = [" & ".join(key) for key in down if key not in along]
    for column, side in headed.items():
        if _key(side) in down:
            continue
        text = " & ".join(_key(side))
        like = any(name.startswith(text) for name in spare) or nearest(text, spare, 0.75)
        if len(text) < 2 or text.isdigit() or like:
            problem = f"it is not clear who {quoted(header.cell(column))} is"
            raise header.fault(column, f"{problem}; spell the name as its row does")
    return {column: down.get(_key(side), side) for column, side in headed.items()}


def _may_stand_for(heading: str, own: Side, down: dict[Side, Side], side: Side) -> bool:
    if _key(side) in down:
        return _key(side) == _key(own)
    letters = iter(name_key(" ".join(own)))
    short = [letter for letter in name_key(heading) if letter.isalpha()]
    return len(short) < 2 or all(letter in letters for letter in short)


def _key(side: Side) -> Side:
    return tuple(sorted(map(name_key, side)))
