"""What a file leaves open, and the answers that a person can give."""

from typing import Literal, NamedTuple

from ...referee.errors import ChalkerError

Order = Literal["day-first", "month-first"]


class Answers(NamedTuple):
    dates: Order | None = None
    scores: Order | None = None  # for scores that a spreadsheet turned into dates
    sheet: str | None = None


NO_ANSWERS = Answers()


class QuestionError(ChalkerError):
    """`key` is the field of Answers that settles it. `choices` says what each answer would mean."""

    def __init__(self, message: str, key: str, choices: dict[str, str]) -> None:
        super().__init__(message, key=key)
        self.choices = choices
