"""Printing people's text in a terminal without letting it act on the terminal."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence

import click

from ..referee.sides import Side

BAD_INPUT = 2

# Control characters, line separators, and the marks that reverse the direction of text.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_COLOURS = ("red", "bright_blue")


def plain(text: object) -> str:
    """The text with anything that a terminal would act on spelt out, as in `\\x1b`."""
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def coloured(text: str, side: Side, bold: bool = False) -> str:
    return click.style(text, fg=_COLOURS[side], bold=bold or None)


def bold(text: str) -> str:
    return click.style(text, bold=True)


def faint(text: str) -> str:
    return click.style(text, dim=True)


def width(text: str) -> int:
    text = click.unstyle(text)
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # slow to import, and seldom needed

    return int(wcswidth(text))


def pad(text: str, columns: int, right: bool = False) -> str:
    gap = " " * (columns - width(text))
    return gap + text if right else text + gap


def in_columns(rows: Sequence[Sequence[str]], right: Sequence[int]) -> Iterator[str]:
    """`right` are the columns that line up on the right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(pad(cell, widths[n], n in right) for n, cell in enumerate(row)).rstrip()


def page_width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))


def say(*lines: str) -> None:
    click.echo("\n".join(lines), color=False if "NO_COLOR" in os.environ else None)


def complain(problem: object) -> None:
    sys.stdout.flush()
    click.echo(plain(problem), err=True)
