"""Lines that a sheet's format reads one way, where the writer probably meant another."""

import re
from collections.abc import Iterator

from ..errors import nearest, quoted
from ..game import Game
from ..options import OPTIONS
from ..setup import fold
from ..values import plain_word

_SETTING = re.compile(r"([a-z][a-z _-]{2,12}?)(?:\s*([:=])\s*|\s+)([\w.-]+)", re.IGNORECASE)


def doubts(game: Game) -> Iterator[str]:
    details = game.details
    if not details:
        return
    for name in (*game.players[0], *game.players[1]):
        if details.get(fold(name), "")[:1].isdigit():
            yield (
                f"the line {quoted(name + ':')} was kept as text, since that is a header key; "
                "if it holds throws, label them A: or B:"
            )
    if setting := _SETTING.fullmatch(details.get("title", "")):
        options = OPTIONS[game.rules.sport]
        key = nearest(plain_word(setting[1]), options, cutoff=0.8)
        if key and (setting[2] or setting[3][0].isdigit()):
            yield (
                f"{quoted(setting[0])} was read as the title; "
                f"if it is a house option, write '{key}: {setting[3]}'"
            )
