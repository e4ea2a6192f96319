"""What a file leaves open, and the answers that a person can give."""

from typing import Literal, NamedTuple

from ...referee.errors import ChalkerError

Order = Literal["day-first", "month-first"]
Topic = Literal["dates", "scores", "sheet"]


class Answers(NamedTuple):
    dates: Order | None = None
    scores: Order | None = None  # for scores that a spreadsheet turned into dates
    sheet: str | None = None


NO_ANSWERS = Answers()


class QuestionError(ChalkerError):
    """`topic` is the field of Answers that settles it. `choices` says what each answer means."""

    def __init__(self, message: str, topic: Topic, choices: dict[str, str]) -> None:
        super().__init__(message, key=topic)
        self.topic: Topic = topic
        self.choices = choices
