"""A part of a proposal, and the other ways that it could be read."""

from typing import NamedTuple

from ....referee.errors import quoted
from .columns import Column

Given = dict[int, str]  # roles, by their columns' places


class Option(NamedTuple):
    """One way to read some columns."""

    roles: Given
    means: str = ""


class Doubt(NamedTuple):
    """The first option is the likeliest. With no `problem`, it is the only one."""

    options: list[Option]
    problem: str = ""
    column: int = 0
    checkable: bool = False  # a column of winners can settle it
    row: int | None = None  # where it shows, if not in the header


def plainly(roles: Given) -> Doubt:
    return Doubt([Option(roles)])


def called(column: Column) -> str:
    return quoted(column.heading) if column.heading else f"column {column.place + 1}"
