"""Which side a cell like "Otis", "Ringers" or "Player 2" means."""

import re
from collections.abc import Sequence

from ...referee.names import name_key
from .headings import side_words
from .names import AND
from .played import Sides

_BETWEEN = re.compile(rf"{AND.pattern}|[&/,;]")
_BY_PLACE = ({"a", "1"}, {"b", "2"})
_BY_CUSTOM = ({"home", "red"}, {"away", "blue"})


class SideFinder:
    """`headings` are each side's, since a cell may call a side what its heading calls it."""

    def __init__(self, headings: Sequence[Sequence[str]], a_is_left: bool) -> None:
        self._words = [{word for one in side for word in side_words(one)} for side in headings]
        self._a_is_left = a_is_left

    def side(self, text: str, sides: Sides, teams: Sequence[str], scored: bool) -> int | None:
        """With a score to check it against, a looser reading is safe."""
        keys = [
            [name_key(name) for name in (*side, team) if name]
            for side, team in zip(sides, teams, strict=True)
        ]
        if (found := _only([name_key(text) in side for side in keys])) is not None:
            return found
        named = [name_key(part.strip()) for part in _BETWEEN.split(text) if part.strip()]
        said = set(side_words(text)) - {"player", "team", "winner", "wins"}
        for fits in (
            [bool(named) and set(named) <= set(side) for side in keys],
            [bool(said) and said <= words for words in self._words],
            [bool(named) and all(_is_short_for_one(n, side) for n in named) for side in keys],
            [len(text) == 1 and self._is_initial(text, words) for words in self._words],
            [bool(said) and said <= one and (scored or self._a_is_left) for one in _BY_PLACE],
            [bool(said) and said <= one and scored for one in _BY_CUSTOM],
        ):
            if (found := _only(fits)) is not None:
                return found
        return None

    @staticmethod
    def _is_initial(letter: str, words: set[str]) -> bool:
        return any(word[0] == letter.lower() for word in words - {"player", "team", "name"})


def _is_short_for_one(short: str, names: list[str]) -> bool:
    """Otis, Fenn and Otis F. are all short for Otis Fenn."""
    parts = short.replace(".", " ").split()
    return any(len(part) > 1 for part in parts) and any(
        all(
            any(word == part or (len(part) == 1 and word[0] == part) for word in name.split())
            for part in parts
        )
        for name in names
    )


def _only(fits: list[bool]) -> int | None:
    return fits.index(True) if sum(fits) == 1 else None
