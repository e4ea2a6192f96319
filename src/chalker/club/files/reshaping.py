"""Sentences, and games that take two rows or come twice, as one ordinary row each."""

from collections import Counter

from ...referee.errors import quoted
from .grid import Row, Skipped
from .played import Played
from .questions import Mirror, QuestionError
from .results_rows import wrong_roles
from .roles import SKIP, Reading
from .sentences import SENTENCE_ROLES, as_sentence


def once_each(games: list[Played], mirror: Mirror | None, skipped: list[Skipped]) -> list[Played]:
    """A log may give every game twice, once for each side."""
    waiting: Counter[object] = Counter()
    kept, again = [], []
    for game in games:
        turned = game.day, game.sides[::-1], game.score and game.score[::-1], game.winner == 1
        if waiting[turned]:
            waiting[turned] -= 1
            again.append(game)
        else:
            waiting[game.day, game.sides, game.score, game.winner == 0] += 1
            kept.append(game)
    if len(again) < 2 or waiting.total() > min(5, len(again) // 10) or mirror == "two-games":
        return games
    if not mirror:
        choices = {"same-game": "Each game has two rows", "two-games": "Every row is a game"}
        problem = "the games come twice, with the sides changed round"
        raise QuestionError(problem, "mirror", choices).at(again[0].row, 1)
    skipped += (Skipped(game.row, "the same game, from the other side") for game in again)
    return kept


def from_sentences(
    reading: Reading, rows: list[Row], skipped: list[Skipped]
) -> tuple[Reading, list[Row]]:
    """The parts of each sentence become columns, to the right of the others."""
    columns, width = reading.columns("sentence"), len(reading.roles)
    found = []
    for row in rows:
        said = Row(row.number, [row.cell(column) for column in columns])
        text = ", ".join(said.filled())
        if sentence := as_sentence(said):
            found.append(Row(row.number, [*map(row.cell, range(width)), *sentence.cells]))
        elif not text:
            skipped.append(Skipped(row.number, "not a game"))
        elif row is rows[0] and len(rows) > 1:
            skipped.append(Skipped(row.number, f"{quoted(text)} looks like a title"))
        else:
            raise row.fault(columns[0], f"{quoted(text)} is not a game; write 'Ann 21-7 Bob'")
    roles = list(SENTENCE_ROLES)
    if reading.columns("score-a", "score-b"):
        roles[2:4] = SKIP, SKIP
    return _widened(reading, roles), found


def from_two_rows(reading: Reading, rows: list[Row]) -> tuple[Reading, list[Row]]:
    """Two rows with one game number, or with it written once, stand side by side."""
    if any(role.endswith("-b") for role in reading.roles):
        raise wrong_roles("with a row for each side, give only side A's roles")
    column, width = reading.columns("game")[0], len(reading.roles)
    found = []
    for n in range(0, len(rows), 2):
        first, *second = rows[n : n + 2]
        if (
            not second
            or not first.cell(column)
            or second[0].cell(column) not in ("", first.cell(column))
        ):
            raise first.fault(column, "this game does not have two rows; give each side one")
        found.append(Row(first.number, [*map(first.cell, range(width)), *second[0].cells]))
    roles = [role[:-1] + "b" if role.endswith("-a") else SKIP for role in reading.roles]
    return _widened(reading, roles), found


def _widened(reading: Reading, roles: list[str]) -> Reading:
    headings = (*reading.headings, *[""] * len(roles))
    return reading._replace(headings=headings, roles=(*reading.roles, *roles))
