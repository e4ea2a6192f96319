"""A file's bytes as lines of text, in whichever encoding a person's editor saved them."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, cast

from .. import limits
from ..errors import NotationError, SetupError, quoted

_WINDOWS = "Windows-1252"
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_ACCENTED = re.compile(b"[\x80-\xfd]")
# Bytes that cannot be read become a character that no text has, so that the error has its line.
_DAMAGE = "chalker-damage"
codecs.register_error(_DAMAGE, lambda error: ("\0", cast(UnicodeDecodeError, error).end))


class Decoder:
    """Reads the encoding that is named, or else Unicode, with Windows-1252 where it is not.

    Another code page can pass as Windows-1252, so `guessed` names it once it has been used.
    """

    def __init__(self, encoding: str | None = None) -> None:
        self.encoding = _checked(encoding) if encoding else None
        self.guessed: str | None = None

    def lines(self, file: IO[bytes]) -> Iterator[str]:
        """Reads as it goes, so any length of file takes the same memory. Leaves the file open."""
        buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
        encoding = self.encoding or _unicode_form(buffered.peek(200)[:200])
        errors = "surrogateescape" if encoding == "utf_8" and not self.encoding else _DAMAGE
        text = io.TextIOWrapper(buffered, encoding, errors)
        size = 0
        try:
            while line := text.readline(limits.GAME_CHARACTERS + 1):
                size += len(line)
                if size > limits.FILE_BYTES:
                    raise too_large()
                if "\0" in line:
                    raise _unreadable("this is not a text file, or it is damaged", self.encoding)
                if not line.isascii() and _NOT_UTF8.search(line):
                    line = line.encode("utf-8", "surrogateescape").decode(_WINDOWS)
                    self.guessed = _WINDOWS
                yield line
        except UnicodeError:
            problem = f"this line is not UTF-8, UTF-16 or {_WINDOWS}"
            raise _unreadable(problem, self.encoding) from None
        finally:
            if not file.closed:
                text.detach()
                if buffered is not file:
                    buffered.detach()


def too_large() -> NotationError:
    return NotationError(f"the file is over {limits.FILE_BYTES // 10**9} GB; split it")


def _unreadable(problem: str, named: str | None) -> NotationError:
    problem = f"this line is not {named}" if named else problem
    return NotationError(f"{problem}; save the sheet as plain text in UTF-8")


def _unicode_form(head: bytes) -> str:
    if b"\0" not in head and not head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf_8"
    from charset_normalizer import from_bytes  # it takes as long to load as the referee

    # The head may end inside a character. Its zeros and its mark are what tell the form.
    sample = _ACCENTED.sub(b"a", head[: len(head) // 2 * 2])
    best = from_bytes(sample, cp_isolation=_UNICODE, threshold=1).best()
    return best.encoding if best else "utf_8"


def _checked(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES and "a".encode(encoding):
            return encoding
    raise SetupError(
        f"no encoding {quoted(encoding)}; use a name like windows-1250, mac-roman or shift-jis",
        key="encoding",
    )
