"""What the referee raises, and how it quotes and corrects what a person typed."""

from collections.abc import Iterable
from typing import Self


class ChalkerError(ValueError):
    """Input that Chalker refuses. `line` and `column` count from 1, and are None outside a file.

    >>> try:
    ...     read_sheet("rules: knock-off\\ntarget: soon")
    ... except ChalkerError as error:
    ...     error.line, error.column, error.key
    (2, 9, 'target')
    """

    def __init__(
        self,
        message: str,
        *,
        key: str | None = None,
        column: int | None = None,
        plain: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.plain = plain or message  # for a screen, where nobody types keys or notation
        self.key = key  # the option or header key at fault, so that a sheet or form can point at it
        self.source: str | None = None
        self.line: int | None = None
        self.column = column

    def at(self, line: int, column: int, source: str | None = None) -> Self:
        """Gives the error its place, and returns it.

        >>> print(ChalkerError("no such player").at(3, 1, "friday.chalk"))
        friday.chalk:3:1: no such player
        """
        self.line, self.column, self.source = line, column, source
        return self

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        source = f"{self.source}:" if self.source else ""
        return f"{source}{self.line}:{self.column}: {self.message}"


class NotationError(ChalkerError):
    """Text that cannot be read as a sheet, a throw or a frame.

    >>> new_game("washers-classic").play("five!")
    Traceback (most recent call last):
    chalker.referee.errors.NotationError: cannot read ...
    """


class IllegalPlayError(ChalkerError):
    """A play that can be read, but that the rules do not allow now.

    >>> new_game("washers-classic").play("4")
    Traceback (most recent call last):
    chalker.referee.errors.IllegalPlayError: there is no 4 hole; use 1, 3 or 5, or 0 for a miss
    """


class SetupError(ChalkerError):
    """A rule set, option, name or start score that no game can have.

    >>> new_game("knokoff")
    Traceback (most recent call last):
    chalker.referee.errors.SetupError: no rule set 'knokoff'; did you mean 'knock-off'?
    """


def quoted(text: object) -> str:
    """Typed text for a message: short, and with nothing that a terminal would act on."""
    text = str(text)
    return repr(text if len(text) <= 40 else text[:37] + "...")


def listed(items: Iterable[object], joiner: str = "or") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # only needed once something is wrong

    matches = get_close_matches(word[:40].lower(), list(choices), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The likely fix for a word that is not among the choices."""
    choices = list(choices)
    if len(longer := [choice for choice in choices if word and choice.startswith(word)]) > 1:
        return f"did you mean {listed(map(quoted, longer))}?"
    by_ending = {choice.split("-")[-1]: choice for choice in reversed(choices)}
    if match := nearest(word, choices) or by_ending.get(nearest(word, by_ending, 0.75) or ""):
        return f"did you mean {quoted(match)}?"
    return f"use {listed(choices)}"
