"""How a command is told to read a table, and how it says what it did."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from ..club.files.questions import QuestionError, TableError
from ..club.files.roles import SKIP, Reading, Roles, typed_roles
from ..referee.errors import ChalkerError, listed, quoted
from .terminal import complain

Command = TypeVar("Command", bound=Callable[..., Any])


def reading_options(known: Mapping[str, str]) -> Callable[[Command], Command]:
    """Gives a command `roles` and `header`, as Answers takes them."""

    def read(_context: click.Context, _flag: click.Parameter, text: str | None) -> Roles | None:
        try:
            return None if text is None else typed_roles(text, known)
        except ChalkerError as error:
            raise click.BadParameter(error.message) from None

    roles = click.option(
        "--roles",
        metavar="ROLE,ROLE,...",
        callback=read,
        help=f"What each column holds, from the left: {listed(known)}.",
    )
    header = click.option(
        "--header",
        metavar="ROW",
        type=click.IntRange(0),
        help="The number of the row of headings, or 0 if there is none.",
    )
    return lambda command: roles(header(command))


@contextmanager
def naming_flags() -> Iterator[None]:
    """Ends a question with the flags that answer it."""
    try:
        yield
    except TableError as error:
        if isinstance(error, QuestionError) and error.choices:
            error.message += f"; say which with {listed(_flags(error))}"
        elif error.key == "roles" and error.reading:
            error.message += f"; correct and add --roles {','.join(error.reading.roles)}"
        raise


def _flags(question: QuestionError) -> Iterator[str]:
    for choice, means in question.choices.items():
        flag = f"--{question.topic} {quoted(choice) if question.topic == 'sheet' else choice}"
        yield f"{flag} ({means})" if question.topic in ("roles", "header") else flag


def say_reading(reading: Reading, first: Sequence[str] = ()) -> None:
    """On standard error, which leaves the command's result to a program. `first` is the first few
    things that were read, in words."""
    complain(f"Read with --header {reading.header or 0} --roles {','.join(reading.roles)}")
    named = [
        f"{reading.called(column)} as {role}"
        for column, role in enumerate(reading.roles)
        if role != SKIP and reading.headings[column]
    ]
    if named and reading.layout == "rows":
        complain(f"  Columns: {', '.join(named)}")
    if unread := reading.unread():
        complain(f"  Not read: {', '.join(map(reading.called, unread))}")
    for line in (*reading.notes, *first):
        complain(f"  {line}")
