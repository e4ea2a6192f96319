"""The columns of a table of results, by what their headings say and their cells hold."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ..dates import readings, yearless
from ..grid import Row, body, is_error
from ..headings import side_words, words
from ..numbers import number
from ..scores import is_score, mark, marks_of, not_played

# The side that a word usually means. These words say it outright; a letter or a digit only counts.
SIDE_WORDS = {"home": 0, "red": 0, "for": 0, "away": 1, "blue": 1, "opponent": 1}
LETTERS = {"a": 0, "b": 1}
DIGITS = tuple("12345678")
_KINDS = ("score", "first", "last", "partner", "player", "team", "name")
_KNOWN = {*SIDE_WORDS, *LETTERS, *DIGITS, *_KINDS, "winner", "loser"}
_GAME = re.compile(r"\b(?:game|g|gm|set|leg|satz|spiel|partie|manche|juego) (\d+)\b")
_ASIDE = re.compile(
    r"\b(?:rating|seed|handicap|age|id|number|table|board|court|lane|round|game|match|time|venue"
    r"|location|place|notes?|comments?|ref|referee|umpire|scorer|email|division|group|club|sport"
    r"|season|year|league|event|tournament|week|night|day|date|on|when|total|record)\b"
)
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_SAMPLE = 200
Holds = Literal["names", "numbers", "scores", "dates", "marks"]


class Column(NamedTuple):
    place: int
    heading: str
    kind: str | None  # one of _KINDS
    marks: tuple[str, ...]  # the other words, which may tell one side from the other
    known: bool  # every word of the heading is understood
    game: str | None  # the 2 of "Game 2"
    cells: tuple[str, ...] = ()
    holds: Holds | None = None

    @property
    def by_result(self) -> str | None:
        return next((word for word in self.marks if word in ("winner", "loser")), None)

    @property
    def is_aside(self) -> bool:
        """Whether its heading says that it is neither a side nor a score."""
        return bool(_ASIDE.search(" ".join(self.marks)))

    def emptied(self) -> "Column":
        """Once its role is settled, so that nothing else is read into it."""
        return Column(self.place, "", None, (), False, None, ("",) * len(self.cells))

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not not_played(cell)]


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Holds | None:
    """`scores` is both in one cell. A date with no year may look the same."""
    if not_played(cell) or is_error(cell):
        return None
    if number(cell) is not None:
        return "dates" if any(readings(cell)) else "numbers"
    if is_score(cell):
        return "scores"
    if any(readings(cell)) or any(yearless(cell)):
        return "dates"
    return "marks" if mark(cell) else "names"


def mostly(cells: Iterable[str]) -> Holds | None:
    kinds = Counter(kind for cell in cells if (kind := kind_of(cell)))
    return kinds.most_common(1)[0][0] if kinds else None


def headed(place: int, heading: str) -> Column:
    remark = side_words(" ".join(_REMARK.findall(heading[:200])))
    text = " ".join(side_words(_REMARK.sub(" ", heading[:200])))
    said = _GAME.sub("", text).split()
    if "winner" in said and "loser" in said and "score" not in said:
        said = ["outcome"]  # like "W/L"
    known = bool(said) and _KNOWN.issuperset(said) and not said[0].isdigit()
    kind = next((kind for kind in _KINDS if kind in said), None)
    if words(heading) in (["for"], ["against"]):
        kind = "score"
    # A remark may name a side, as in "Score (away)". "Winner (A or B)" is advice.
    if "winner" not in said and "loser" not in said and len(remark) < 4:
        said += remark
        if kind in ("player", "name") and remark in (["first"], ["last"]):
            kind = remark[0]
    if "team" in said and any(
        word in (*LETTERS, *DIGITS) for word in said[said.index("team") :][1:2]
    ):
        said = said[said.index("team") :][:2]  # in "Team 2 player 1", only the 2 is the side
        said += [word for word in text.split() if word in (*SIDE_WORDS, "winner", "loser")]
    marks = tuple(word for word in said if word not in _KINDS)
    return Column(
        place, heading, kind, marks, known, game[1] if (game := _GAME.search(text)) else None
    )


def columns_of(rows: list[Row], header: Row | None, groups: Sequence[str] = ()) -> list[Column]:
    """Judged by the first rows that could be games. `groups` are headings over the headings."""
    sample = sample_of(rows, header)
    width = max(len(row.cells) for row in [header or rows[0], *sample])
    found = []
    for place in range(width):
        cells = tuple(row.cell(place) for row in sample)
        if marks := marks_of(cells):
            cells = tuple(marks.get(cell, "") for cell in cells)
        heading = header.cell(place) if header else ""
        column = headed(place, " ".join([*groups[place : place + 1], heading]).strip())
        found.append(column._replace(cells=cells, holds=mostly(cells)))
    return found


def sample_of(rows: list[Row], header: Row | None) -> list[Row]:
    below = rows[rows.index(header) + 1 :] if header else rows
    sample = [
        row for row in body(below[:_SAMPLE], None, []) if not header or row.cells != header.cells
    ]
    return [row for row in sample if len(row.filled()) > 1] or sample
