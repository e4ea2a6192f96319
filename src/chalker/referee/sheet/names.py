"""The `players` line: names, quoted where they would otherwise read as something else."""

import re
from functools import lru_cache

from ..errors import NotationError
from ..setup import Players

_QUOTED = re.compile(r'"((?:[^"]|"")*)"|“([^“”]*)”')
_WORD = re.compile(rf"(?:{_QUOTED.pattern})(?=[\s&]|$)|&|[^\s&]+")
_NEEDS_QUOTES = re.compile(r'[&"“”]|(?:^| )(?:vs?\.?)(?: |$)', re.IGNORECASE)
_HOW = "write them like 'Ann vs Bob' or 'Ann & Cy vs Bob & Di'"
_QUOTE_IT = 'put a name that holds vs, v, & or a quote in double quotes, like "Tom & Jerry"'


def write_players(players: Players) -> str:
    return " vs ".join(" & ".join(map(_write_name, team)) for team in players)


def _write_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(name) else name


@lru_cache(maxsize=256)  # the same people meet many times in an archive
def read_players(text: str) -> Players:
    words = [match[0] for match in _WORD.finditer(text)]
    # At the edge of a name, as in "Henry V vs Bob", a v cannot be what parts the sides.
    inner = [i for i in range(1, len(words) - 1) if "&" not in (words[i - 1], words[i + 1])]
    strong = [i for i in inner if words[i].lower() in ("vs", "vs.")]
    weak = [i for i in inner if words[i].lower() in ("v", "v.")]
    if strong:  # beside a vs, a capital V is an initial or a numeral
        weak = [i for i in weak if words[i].islower() and abs(i - strong[0]) > 1]
    splits = strong + weak
    if not splits:
        raise NotationError(f"players needs two sides; {_HOW}")
    if len(splits) > 1:
        raise NotationError(f"players could be split in more than one place; {_QUOTE_IT}")
    return _team(words[: splits[0]]), _team(words[splits[0] + 1 :])


def _team(words: list[str]) -> tuple[str, ...]:
    names: list[list[str]] = [[]]
    for word in words:
        if word == "&":
            names.append([])
        else:
            names[-1].append(word)
    return tuple(map(_name, names))


def _name(words: list[str]) -> str:
    name = " ".join(words)
    if name.startswith('"') and not _QUOTED.fullmatch(name):
        raise NotationError(
            "a name starts with a quote and does not end with one; "
            "put the whole name in double quotes, and double each quote inside it"
        )
    return unquote(name)


def unquote(name: str) -> str:
    match = _QUOTED.fullmatch(name)
    if not match:
        return name
    return match[2] if match[1] is None else match[1].replace('""', '"')
