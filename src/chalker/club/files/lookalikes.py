"""New names that may be another spelling of someone's."""

import re
import unicodedata
from collections.abc import Iterable

from ...referee.names import name_key


def lookalikes(new: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """For each new name that has one, a known or earlier name that it resembles."""
    wholes: dict[str, str] = {}
    parts: dict[str, str] = {}
    found = {}
    for name, is_new in (*((name, False) for name in known), *((name, True) for name in new)):
        spellings, short = _forms(name)
        matches = [
            *(wholes.get(form) for form in (*spellings, *short)),
            *(parts.get(form) for form in spellings[:1]),
        ]
        if is_new and (match := next(filter(None, matches), None)):
            found[name] = match
        for form in spellings:
            wholes.setdefault(form, name)
        for form in short:
            parts.setdefault(form, name)
    return found


def _forms(name: str) -> tuple[list[str], list[str]]:
    """What a name shares with its misspellings, and the short names that could stand for it."""
    plain = unicodedata.normalize("NFKD", name_key(name))
    words = re.findall(r"\w+", "".join(c for c in plain if c.isalnum() or c.isspace()))
    whole = "".join(words)
    if not whole:
        return [], []
    spellings = [whole, "".join(sorted(words))]
    # Two names one slip apart are the same once each loses a letter. A digit or an initial is
    # there to tell people apart, so it stays.
    for place, word in enumerate(words):
        if len(word) > 2 and len(whole) > 3 and word.isalpha():
            before, after = "".join(words[:place]), "".join(words[place + 1 :])
            spellings += [f"{before}{word[:n]}{word[n + 1 :]}{after}~" for n in range(len(word))]
            spellings.append(f"{whole}~")
    if len(words) < 2 or not whole.isalpha():
        return spellings, []
    return spellings, [words[0], words[0] + words[-1][0], words[0][0] + words[-1]]
