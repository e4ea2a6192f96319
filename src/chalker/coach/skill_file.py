"""Skill files: TOML tables of chances."""

import re
import tomllib
from collections.abc import Sequence

from ..referee import limits
from ..referee.errors import NotationError, listed, quoted, suggest
from ..referee.rules import Rules, WashersRules
from .skill import FrameSkill, Skill, WashersSkill

_ROUNDING = 1e-6
_MOST_POINTS = limits.VALUE * limits.WEIGHTS
_EXAMPLES = {"aim": "[aim.5] and then 5 = 0.22", "frame": "[frame.hammer] and then 3 = 0.15"}

Entry = tuple[str, ...]


class _EntryError(Exception):
    def __init__(self, entry: Entry, problem: str) -> None:
        self.entry, self.problem = entry, problem


def write_skill(skill: WashersSkill, holes: Sequence[int]) -> str:
    return "\n".join(
        f"[aim.{aim}]\n"
        + "".join(f"{hole} = {chance:.4f}\n" for hole, chance in zip(holes, row, strict=True))
        for aim, row in zip(holes, skill.table, strict=True)
    )


def read_skill(text: str, rules: Rules, source: str | None = None) -> Skill:
    text = text.lstrip("\ufeff").replace("\xa0", " ")  # from Notepad, and from a web page
    try:
        given = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _unreadable(text, error, _section(rules), source) from None
    try:
        return _skill(given, rules)
    except _EntryError as error:
        raise NotationError(error.problem).at(_line_of(text, error.entry), 1, source) from None


def _section(rules: Rules) -> str:
    return "aim" if isinstance(rules, WashersRules) else "frame"


def _skill(given: dict[str, object], rules: Rules) -> Skill:
    section = _section(rules)
    for key in given:
        if key != section:
            raise _EntryError(
                (key,),
                f"a {rules.sport} skill has no {quoted(key)}; "
                f"write lines like {_EXAMPLES[section]}",
            )
    if isinstance(rules, WashersRules):
        holes = [str(hole) for hole in rules.holes]
        rows = _rows(given, section, holes)
        for aim, row in zip(holes, rows, strict=True):
            for hole in row:
                if hole not in holes:
                    entry = (section, aim, hole)
                    raise _EntryError(entry, f"{_named(entry)} is no hole; use {listed(holes)}")
        return WashersSkill(tuple(tuple(row.get(hole, 0) for hole in holes) for row in rows))
    roles = ["first"] if rules.turns == "solo" else ["hammer", "first"]
    rows = _rows(given, section, ["hammer", "first"], needed=roles)
    points = [_by_points(role, row) for role, row in zip(roles, rows, strict=True)]
    return FrameSkill(points[0], points[-1])


def _rows(
    given: dict[str, object], section: str, names: list[str], needed: list[str] | None = None
) -> list[dict[str, float]]:
    tables = _table(given.get(section, {}), (section,))
    for name in tables:
        if name not in names:
            entry = (section, name)
            raise _EntryError(entry, f"there is no {_named(entry)}; {suggest(name, names)}")
    for name in needed or names:
        if name not in tables:
            raise _EntryError(
                (), f"[{section}.{name}] is missing; write lines like {_EXAMPLES[section]}"
            )
    return [_chances(tables[name], (section, name)) for name in needed or names]


def _table(value: object, entry: Entry) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _EntryError(
            entry, f"{_named(entry)} is not a table; write lines like {_EXAMPLES[entry[0]]}"
        )
    return value


def _chances(value: object, entry: Entry) -> dict[str, float]:
    row = {}
    for key, chance in _table(value, entry).items():
        if isinstance(chance, bool) or not isinstance(chance, int | float) or not 0 <= chance <= 1:
            form = ", without quotes" if isinstance(chance, str) else ""
            raise _EntryError(
                (*entry, key),
                f"{_named((*entry, key))} is {quoted(chance)}; "
                f"give a chance from 0 to 1{form}, like 0.4 for 40%",
            )
        row[key] = float(chance)
    total = sum(row.values())
    if total > 1 + _ROUNDING:
        raise _EntryError(
            entry, f"the chances in {_named(entry)} add up to {total:g}; they can be 1 at most"
        )
    return {key: chance / max(total, 1) for key, chance in row.items()}


def _by_points(role: str, row: dict[str, float]) -> tuple[float, ...]:
    """What is not given is a frame with no points."""
    for key in row:
        if not re.fullmatch("0|[1-9][0-9]{0,3}", key) or int(key) > _MOST_POINTS:
            entry = ("frame", role, key)
            raise _EntryError(
                entry, f"{_named(entry)} is no number of points; use 0 to {_MOST_POINTS}"
            )
    if "0" in row and (total := sum(row.values())) < 0.98:
        raise _EntryError(
            ("frame", role),
            f"the chances in {_named(('frame', role))} add up to {total:g}; "
            "make them add up to 1, or leave out 0 to give it the rest",
        )
    scoring = [row.get(str(n), 0) for n in range(1, max(map(int, row), default=0) + 1)]
    return max(1 - sum(scoring), 0), *scoring


def _named(entry: Entry) -> str:
    return quoted(".".join(entry))


def _line_of(text: str, entry: Entry) -> int:
    """The last line that names this entry or a table around it. TOML readers keep no places."""
    found, depth = 1, 0
    table: Entry = ()
    for number, line in enumerate(text.split("\n"), 1):
        words = tuple(re.findall(r"[^\s.\[\]\"']+", re.split("[=#]", line)[0]))
        if line.lstrip().startswith("["):
            table, words = words, ()
        named = (table + words)[: len(entry)]
        if len(named) > depth and named == entry[: len(named)]:
            found, depth = number, len(named)
    return found


def _unreadable(text: str, error: Exception, section: str, source: str | None) -> NotationError:
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+), column (\d+)\)", str(error))
    line, column = (int(place[1]), int(place[2])) if place else (len(lines), 1)
    typed = quoted(lines[min(line, len(lines)) - 1].strip())
    if re.search("twice|overwrite", str(error)):
        return NotationError(f"{typed} is given twice; keep one").at(line, 1, source)
    return NotationError(f"cannot read {typed}; write lines like {_EXAMPLES[section]}").at(
        line, column, source
    )
