"""Skill files: a player's chances, in TOML."""

import re
import tomllib
from collections.abc import Sequence

from ..referee.errors import NotationError, quoted
from ..referee.rules import Rules
from .skill import Skill, WashersSkill
from .skill_entries import Entry, EntryError
from .sports import sport_of


def write_skill(skill: WashersSkill, holes: Sequence[int]) -> str:
    return "\n".join(
        f"[aim.{aim}]\n"
        + "".join(f"{hole} = {chance:.4f}\n" for hole, chance in zip(holes, row, strict=True))
        for aim, row in zip(holes, skill.chances, strict=True)
    )


def read_skill(text: str, rules: Rules, source: str | None = None) -> Skill:
    text = text.lstrip("\ufeff").replace("\xa0", " ")  # from Notepad, and from a web page
    sport = sport_of(rules)
    hint = sport.section.hint
    try:
        given = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _unreadable(text, error, hint, source) from None
    try:
        for key in given:
            if key != sport.section.name:
                raise EntryError((key,), f"a {rules.sport} skill has no {quoted(key)}; {hint}")
        return sport.skill_in(given)
    except EntryError as error:
        raise NotationError(error.problem).at(_line_of(text, error.entry), 1, source) from None


def _line_of(text: str, entry: Entry) -> int:
    """The last line that names this entry or a heading over it. TOML readers keep no places."""
    found, depth = 1, 0
    heading: Entry = ()
    for number, line in enumerate(text.split("\n"), 1):
        words = tuple(re.findall(r"[^\s.\[\]\"']+", re.split("[=#]", line)[0]))
        if line.lstrip().startswith("["):
            heading, words = words, ()
        named = (heading + words)[: len(entry)]
        if len(named) > depth and named == entry[: len(named)]:
            found, depth = number, len(named)
    return found


def _unreadable(text: str, error: Exception, hint: str, source: str | None) -> NotationError:
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+), column (\d+)\)", str(error))
    line, column = (int(place[1]), int(place[2])) if place else (len(lines), 1)
    typed = quoted(lines[min(line, len(lines)) - 1].strip())
    if re.search("twice|overwrite", str(error)):
        return NotationError(f"{typed} is given twice; keep one").at(line, 1, source)
    return NotationError(f"cannot read {typed}; {hint}").at(line, column, source)
