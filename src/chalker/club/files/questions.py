"""What a file leaves open, and the answers that a person can give."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from ...referee.errors import ChalkerError
from .roles import Reading, Roles

Order = Literal["day-first", "month-first"]
Mirror = Literal["same-game", "two-games"]
Topic = Literal["dates", "scores", "sheet", "roles", "header", "year", "mirror"]


class Answers(NamedTuple):
    dates: Order | None = None
    scores: Order | None = None  # for scores that a spreadsheet turned into dates
    sheet: str | None = None
    roles: Roles | None = None
    header: int | None = None  # the number of the row of headings, or 0 if there is none
    year: int | None = None  # of the first date that has none
    mirror: Mirror | None = None  # what two cells or rows are, one for each side of a pair


NO_ANSWERS = Answers()


class TableError(ChalkerError):
    """`reading` is how the table was being read, so that a person can see it and change it."""

    reading: Reading | None = None


class QuestionError(TableError):
    """`topic` is the field of Answers that settles it. `choices` says what each answer means.

    A choice of roles is spelt as it is typed. With no choices, the person has to give the roles.
    """

    def __init__(self, message: str, topic: Topic, choices: dict[str, str]) -> None:
        super().__init__(message, key=topic)
        self.topic: Topic = topic
        self.choices = choices


@contextmanager
def showing(reading: Reading) -> Iterator[None]:
    """Makes any error a TableError that carries this reading."""
    try:
        yield
    except TableError as error:
        error.reading = error.reading or reading
        raise
    except ChalkerError as error:
        shown = TableError(error.message, key=error.key).at(error.line or 1, error.column or 1)
        shown.reading = reading
        raise shown from None
