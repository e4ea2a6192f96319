"""The players named in a cell."""

import re

from ...referee import limits
from ...referee.errors import quoted
from ...referee.setup import clean_name
from .grid import Row

# Without spaces the mark must stand between two words, which leaves "R&B" whole.
AND = re.compile(r" (?:[&+/]|and|und|et|en) |(?<=\w\w)[&/](?=\w\w)")
_LIST_MARK = re.compile(r",(?! ?(?:[JS]r|I{2,3})\b)(?: and | & )?")
_ERROR = re.compile(r"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!)")
_RUNAWAY = re.compile(r"\n[^\n]*[\n,;\t]|[,;\t][^\n]*\n")


def names_in(row: Row, columns: tuple[int, ...]) -> list[str]:
    """`columns` is a whole name's, or a first name's and a last name's."""
    parts = [row.cell(column) for column in columns]
    if len(parts) == 2 and parts[1].startswith(parts[0] + " "):
        del parts[0]  # the second column is the whole name after all
    text = " ".join(parts)
    if _ERROR.search(text):
        raise row.fault(columns[0], f"{quoted(text)} is a spreadsheet's error; type the name")
    if _RUNAWAY.search(text):
        raise row.fault(columns[0], "this name runs on into other rows; look for a stray quote")
    return [checked(name, row, columns[0]) for name in AND.split(" ".join(text.split())) if name]


def listed_in(text: str) -> list[str]:
    """A cell cut at its line ends or semicolons, or else at its commas."""
    if re.search(r"[;\n]", text):
        parts = re.split(r",? *[;\n]", text)
    elif re.fullmatch(r"[^,]+,[^,]+ (?:[&+/]|and) [^,]+,[^,]+", text):
        parts = [text]  # Lee, Ann & Ng, Cy
    else:
        parts = _LIST_MARK.split(text)
    return [part.strip() for part in parts if part.strip()]


def checked(name: str, row: Row, column: int) -> str:
    if len(name) > limits.NAME_CHARACTERS:
        raise row.fault(
            column,
            f"the name {quoted(name)} is too long; use {limits.NAME_CHARACTERS} characters at most",
        )
    return clean_name(name)
