"""The entries of a skill file, and what may be wrong with one."""

from collections.abc import Mapping
from typing import NamedTuple

from ..referee.errors import quoted, suggest

_ROUNDING = 1e-6

Entry = tuple[str, ...]


class EntryError(Exception):
    def __init__(self, entry: Entry, problem: str) -> None:
        self.entry, self.problem = entry, problem


class Section(NamedTuple):
    """A sport's part of a skill file."""

    name: str
    example: str

    @property
    def hint(self) -> str:
        return f"write lines like {self.example}"

    def rows(
        self, given: Mapping[str, object], names: list[str], needed: list[str]
    ) -> list[dict[str, float]]:
        found = self._under(given.get(self.name, {}), (self.name,))
        for name in found:
            if name not in names:
                entry = (self.name, name)
                raise EntryError(entry, f"there is no {named(entry)}; {suggest(name, names)}")
        for name in needed:
            if name not in found:
                raise EntryError((), f"[{self.name}.{name}] is missing; {self.hint}")
        entries = [(self.name, name) for name in needed]
        return [_chances(self._under(found[entry[1]], entry), entry) for entry in entries]

    def _under(self, value: object, entry: Entry) -> dict[str, object]:
        if not isinstance(value, dict):
            raise EntryError(entry, f"{named(entry)} is not a table; {self.hint}")
        return value


def _chances(given: dict[str, object], entry: Entry) -> dict[str, float]:
    row = {}
    for key, chance in given.items():
        if isinstance(chance, bool) or not isinstance(chance, int | float) or not 0 <= chance <= 1:
            form = ", without quotes" if isinstance(chance, str) else ""
            raise EntryError(
                (*entry, key),
                f"{named((*entry, key))} is {quoted(chance)}; "
                f"give a chance from 0 to 1{form}, like 0.4 for 40%",
            )
        row[key] = float(chance)
    total = sum(row.values())
    if total > 1 + _ROUNDING:
        raise EntryError(
            entry, f"the chances in {named(entry)} add up to {total:g}; they can be 1 at most"
        )
    return {key: chance / max(total, 1) for key, chance in row.items()}


def named(entry: Entry) -> str:
    return quoted(".".join(entry))
