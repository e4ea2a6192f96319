"""Past results: a role is proposed for each column, and then the games are read by the roles."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from ...referee.errors import ChalkerError
from ...referee.names import name_key
from ...referee.sheet.lines import Decoder
from ...referee.words.phrases import counted
from .cross_table import cross_games
from .grid import Row, Skipped, body, in_file, read_grid
from .headings import OCCASIONS, words
from .nights import Written, days_of, lone_date
from .played import Played as Played
from .proposal.propose import find_header, propose
from .questions import NO_ANSWERS, Answers, showing
from .reshaping import from_sentences, from_two_rows, once_each
from .results_rows import RowReader
from .roles import SKIP, Reading, reading_of


class Results(NamedTuple):
    games: list[Played]
    skipped: list[Skipped]
    reading: Reading


def read_results(
    content: bytes | str,
    name: str,
    answers: Answers = NO_ANSWERS,
    decoder: Decoder | None = None,
    today: date | None = None,
) -> Results:
    """The games that were played, in the file's order, and the rows that were left out.

    Give `today` if the dates are to be kept: then each needs a year, and none may be later.
    """
    with in_file(name):
        rows = read_grid(content, answers.sheet, lambda rows: bool(find_header(rows)), decoder)
        with showing(reading_of(rows, None, ())):
            reading = propose(rows, answers)
        with showing(reading):
            return _read(rows, reading, answers, today)


def _read(rows: list[Row], reading: Reading, answers: Answers, today: date | None) -> Results:
    skipped: list[Skipped] = []
    rows, nights = _body(rows, reading, skipped)
    by, notes = reading, list(reading.notes)
    try:
        if reading.layout == "cross-table":
            games = cross_games(reading, rows, answers, skipped)
            notes.append("Each cell is read for the player of its row, whose score comes first.")
        else:
            if reading.layout == "sentences":
                by, rows = from_sentences(reading, rows, skipped)
            elif reading.columns("game"):
                by, rows = from_two_rows(reading, rows)
            games = list(RowReader(by, rows, answers.scores).games(skipped))
        if not games:
            raise ChalkerError("no game in it was played; give each game a row, with its score")
        dates = sorted([*nights, *_dates(by, rows)], key=lambda one: one.row)
        days, more = days_of(dates, {game.row for game in games}, answers, today)
    except ChalkerError as error:
        if by is not reading and error.column:  # back from a column that reshaping added
            error.column = 1 + min(
                reading.columns("sentence") or [(error.column - 1) % len(reading.roles)]
            )
        raise
    notes += _unequal(games)
    games = _described(_one_spelling(games), rows, reading, days)
    if reading.layout == "rows":
        games = once_each(games, answers.mirror, skipped)
    return Results(games, sorted(skipped), reading._replace(notes=(*notes, *more)))


def _unequal(games: list[Played]) -> list[str]:
    """Two against one may be a name that was left out, or a team's name that was split."""
    unequal = [game for game in games if len(game.sides[0]) != len(game.sides[1])]
    if not unequal:
        return []
    first, rows = unequal[0], len({game.row for game in unequal})
    a, b = map(len, first.sides)
    more = f", and {counted(rows - 1, 'more row')} with unequal sides" if rows > 1 else ""
    return [f"Check row {first.row}, which is read as {counted(a, 'player')} against {b}{more}."]


def _body(
    rows: list[Row], reading: Reading, skipped: list[Skipped]
) -> tuple[list[Row], list[Written]]:
    """The rows of games, and the rows that only date those below them."""
    header = next((row for row in rows if row.number == reading.header), None)
    headings = [heading.lower() for heading in header.filled()] if header else []
    read = [column for column, role in enumerate(reading.roles) if role != SKIP]
    games, nights = [], []
    for row in body(rows, header, skipped):
        row.refuse_errors(read)
        cells = [cell.lower() for cell in row.filled()]
        if cells == headings:
            skipped.append(Skipped(row.number, "the header again"))
        elif cells[0] in headings and sorted(cells) == sorted(headings):
            raise row.fault(0, "the columns change their order here; give each table a file")
        elif night := lone_date(row):
            nights.append(night)
        else:
            games.append(row)
    # Where each night has its date above it, the first night's may be above the header.
    if (
        header
        and nights
        and (above := rows.index(header))
        and (night := lone_date(rows[above - 1]))
    ):
        nights.append(night)
        skipped.remove(Skipped(night.row, "above the header"))
    return games, nights


def _dates(reading: Reading, rows: list[Row]) -> list[Written]:
    """A date may lie in several columns, as a day, a month and a year."""
    columns, year = reading.columns("date"), next(iter(reading.columns("year")), None)
    return [
        Written(
            row.number,
            columns[0] if columns else 0,
            " ".join(filter(None, map(row.cell, columns))),
            int(text) if len(text := row.cell(year)) == 4 and text.isdecimal() else None,
        )
        for row in rows
    ]


def _described(
    games: list[Played], rows: list[Row], reading: Reading, days: dict[int, date]
) -> list[Played]:
    """With their days, sports and occasions. A heading lends the word of "Season 3"."""
    said = {n: " ".join(words(reading.headings[n])) for n in reading.columns("year", "occasion")}
    parts = [(word, n) for word in OCCASIONS for n in said if said[n] == word]
    parts += [("part", n) for n in said if said[n] not in OCCASIONS]
    sport = next(iter(reading.columns("sport")), None)
    numbered = {row.number: row for row in rows}
    described = []
    for game in games:
        row = numbered[game.row]
        occasion = {word: row.cell(column) for word, column in parts if row.cell(column)}
        described.append(
            game._replace(
                day=days.get(game.row),
                occasion=tuple(occasion.values()),
                label=_label(occasion),
                sport=row.cell(sport).lower(),
            )
        )
    return described


def _label(occasion: dict[str, str]) -> str | None:
    parts = (f"{word} {text}" if text.isdigit() else text for word, text in occasion.items())
    label = " ".join(", ".join(parts).split())[:100]
    return label[:1].upper() + label[1:] or None


def _one_spelling(games: list[Played]) -> list[Played]:
    """Each player under the spelling that the file uses most."""
    spellings = Counter(name for game in games for side in game.sides for name in side)
    commonest: dict[str, str] = {}
    usual = {
        name: commonest.setdefault(name_key(name), name) for name, _ in spellings.most_common()
    }

    def spelt(side: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(usual[name] for name in side)

    return [game._replace(sides=(spelt(game.sides[0]), spelt(game.sides[1]))) for game in games]
