"""Past results, one game a row."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from ...referee.errors import ChalkerError, quoted
from ...referee.sheet.lines import Decoder
from . import scores
from .dates import read_dates
from .grid import Row, Skipped, body, in_file, read_grid
from .names import name_key, names_in
from .played import Played, Sides
from .questions import NO_ANSWERS, Answers
from .results_columns import Columns, by_content, find_header, is_other_header, refuse_half_a_header
from .roles import Reading, reading_of
from .scores import Score
from .sentences import SENTENCE, as_sentence

__all__ = ["Played", "Results", "read_results"]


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
    """The games that were played, in the file's order, and the rows that were left out."""
    with in_file(name):
        rows = read_grid(content, answers.sheet, lambda rows: bool(find_header(rows)), decoder)
        skipped: list[Skipped] = []
        reading = reading_of(rows, None, ())
        rows, columns = _laid_out(rows, skipped)
        games = _games(rows, columns, answers, skipped)
        if not games:
            raise ChalkerError("no game in it was played; give each game a row, with its score")
        return Results(_one_spelling(games), sorted(skipped), reading)


def _laid_out(rows: list[Row], skipped: list[Skipped]) -> tuple[list[Row], Columns]:
    if found := find_header(rows):
        return list(body(rows, found[0], skipped)), found[1]
    refuse_half_a_header(rows)
    header = next((row for row in rows if len(row.filled()) > 2), None)
    if header and is_other_header(header):
        skipped.append(Skipped(header.number, "a header in unknown words"))
    else:
        header = None
    rows = list(body(rows, header, skipped))
    if not rows:
        return [], SENTENCE
    if sum(len(row.filled()) > 2 for row in rows) * 4 > len(rows):
        return rows, by_content(rows)
    sentences = []
    for row in rows:
        if sentence := as_sentence(row):
            sentences.append(sentence)
        elif row is rows[0] and len(rows) > 1:
            skipped.append(Skipped(row.number, f"{quoted(row.filled()[0])} looks like a title"))
        else:
            raise row.fault(0, f"{quoted(row.filled()[0])} is not a game; write 'Ann 21-7 Bob'")
    return sentences, SENTENCE


def _games(
    rows: list[Row], columns: Columns, answers: Answers, skipped: list[Skipped]
) -> list[Played]:
    one_column = None
    if len(columns.scores) == 1:
        one_column = scores.OneColumn(rows, columns.scores[0], answers.scores)
    games, played = [], []
    for row in rows:
        sides = _named(row, columns)
        if why := _why_not(row, columns, sides):
            skipped.append(Skipped(row.number, why))
            continue
        _check_sides(row, columns, sides)
        score = _score(row, columns, one_column, _named_winner(row, columns, sides))
        if score == (0, 0):
            skipped.append(Skipped(row.number, "not played: 0-0"))
            continue
        occasion = {word: row.cell(column) for word, column in columns.occasion if row.cell(column)}
        sport = row.cell(columns.sport).lower()
        games.append(
            Played(
                sides,
                score,
                None if score[0] == score[1] else int(score[1] > score[0]),
                row.number,
                None,
                tuple(occasion.values()),
                _label(occasion),
                sport,
            )
        )
        played.append(row)
    days = read_dates(played, rows, columns.date, answers.dates)
    return [game._replace(day=day) for game, day in zip(games, days, strict=True)]


def _label(occasion: dict[str, str]) -> str | None:
    parts = (f"{word} {text}" if text.isdigit() else text for word, text in occasion.items())
    label = " ".join(", ".join(parts).split())[:100]
    return label[:1].upper() + label[1:] or None


def _named(row: Row, columns: Columns) -> Sides:
    a, b = (tuple(name for one in side for name in names_in(row, one)) for side in columns.sides)
    return a, b


def _why_not(row: Row, columns: Columns, sides: Sides) -> str | None:
    """Why a row is no game."""
    texts = [row.cell(column) for column in columns.scores]
    if any(name.lower() == "bye" for side in sides for name in side):
        return "a bye"
    if not all(map(scores.not_played, texts)):
        return None
    if not all(sides):
        return "not a game"
    if said := next(filter(None, texts), None):
        return f"not played: {quoted(said)}"
    return "no score" if columns.winner_named_first or row.cell(columns.winner) else "not played"


def _check_sides(row: Row, columns: Columns, sides: Sides) -> None:
    for side, names in zip(columns.sides, sides, strict=True):
        if not names:
            raise row.fault(side[0][0], "this game has a score, but a name is missing; add it")
    a, b = map(len, sides)
    if a != b or a > 2:
        raise row.fault(
            columns.sides[0][0][0],
            f"the sides have {a} and {b} players; give each side one, or each side two",
        )
    everyone = [*sides[0], *sides[1]]
    keys = list(map(name_key, everyone))
    if len(set(keys)) < len(keys):
        twice = everyone[keys.index(max(keys, key=keys.count))]
        raise row.fault(
            columns.sides[1][0][0],
            f"{quoted(twice)} is in this game twice; add an initial if they are two people",
        )


def _named_winner(row: Row, columns: Columns, sides: Sides) -> int | None:
    if columns.winner_named_first:
        return 0
    if columns.winner is None or not (text := row.cell(columns.winner)):
        return None
    named = set(map(name_key, names_in(row, (columns.winner,))))
    for place, side in enumerate(sides):
        if named <= set(map(name_key, side)):
            return place
    for place, labels in enumerate((("a", "1", "home", "red"), ("b", "2", "away", "blue"))):
        if text.lower() in labels:
            return place
    return None  # a team's name, say: the score tells


def _score(
    row: Row, columns: Columns, one_column: scores.OneColumn | None, winner: int | None
) -> Score:
    if one_column:
        score = one_column.read(row, None if winner is None else winner == 0)
    else:
        score = scores.from_two_columns(row, columns.scores)
    a, b = scores.in_range(score, row, columns.scores[0])
    if columns.winner_scored_first and winner is None:
        raise row.fault(columns.winner or 0, "the winner is neither side; name who won")
    if columns.winner_scored_first and winner == 1:
        a, b = b, a
    if winner is not None and (a, b) != (0, 0) and (a, b)[winner] <= (b, a)[winner]:
        raise row.fault(
            columns.scores[0], f"the score {a}-{b} does not fit the winner; correct one of them"
        )
    return a, b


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
