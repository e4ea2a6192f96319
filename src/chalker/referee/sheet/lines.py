"""A file's bytes as lines of text, in whichever encoding a person's editor saved them."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO

from .. import limits
from ..errors import NotationError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_SAVE_AS_TEXT = "save the sheet as plain text in UTF-8"


def decode_lines(file: IO[bytes]) -> Iterator[str]:
    """Reads as it goes, so a file of any length takes the same memory. Leaves the file open."""
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    encoding = _encoding(buffered.peek(200)[:200])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    size = 0
    try:
        while line := text.readline(limits.GAME_CHARACTERS + 1):
            size += len(line)
            if size > limits.FILE_BYTES:
                raise too_large()
            if "\0" in line or (errors == "replace" and "\ufffd" in line):
                raise NotationError(f"this is not a text file, or it is damaged; {_SAVE_AS_TEXT}")
            yield line if line.isascii() or not _NOT_UTF8.search(line) else _windows(line)
    finally:
        if not file.closed:
            text.detach()
            if buffered is not file:
                buffered.detach()


def too_large() -> NotationError:
    return NotationError(f"the file is over {limits.FILE_BYTES // 10**9} GB; split it")


def _encoding(head: bytes) -> str:
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    # Without a BOM, UTF-16 shows as a zero in every other byte of the ASCII that a sheet has.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _windows(line: str) -> str:
    try:
        return line.encode("utf-8", "surrogateescape").decode("cp1252")
    except UnicodeDecodeError:
        raise NotationError(
            f"this line is not UTF-8, UTF-16 or Windows-1252; {_SAVE_AS_TEXT}"
        ) from None
