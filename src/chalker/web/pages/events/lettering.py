"""Breaking a name into lines, for drawings in which the browser wraps nothing."""

import unicodedata

_MOST_LINES = 4
# In ems, and on the wide side of the usual bold sans-serifs.
_WIDTHS = {
    **dict.fromkeys("ijlI.,'\u2019 ", 0.29),
    **dict.fromkeys("frt-()", 0.39),
    **dict.fromkeys("mwMW@%æœÆŒ…", 0.95),
}


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25
    return (0.74 if letter.isupper() or letter == "&" else 0.59) + (0.1 if letter > "\u036f" else 0)


def width_of(text: str) -> float:
    """In ems."""
    return sum(map(_letter_width, text))


def on_their_own(partners: list[str]) -> list[str]:
    return [partners[0], *(f"& {name}" for name in partners[1:])]


def lines_of(partners: list[str], room: float) -> list[str]:
    """One line if it fits in `room` ems, or else each partner on lines of their own."""
    team = " & ".join(partners)
    if width_of(team) <= room:
        return [team]
    most = max(1, _MOST_LINES // len(partners))
    lines = [line for name in on_their_own(partners) for line in _wrapped(name, room, most)]
    return lines if len(lines) <= _MOST_LINES else _wrapped(team, room, _MOST_LINES)


def _wrapped(text: str, room: float, most: int) -> list[str]:
    if width_of(text) <= room:
        return [text]
    if most == 1:
        return [text[: _fitting(text, room - width_of("…"))].rstrip() + "…"]
    end = _fitting(text, room)
    # After a space or a hyphen, unless that would leave a lone "&".
    gap = max(text.rfind(" ", 2, end + 1), text.rfind("-", 2, end))
    end = gap + 1 if gap > 0 else end
    return [text[:end].rstrip(), *_wrapped(text[end:], room, most - 1)]


def _fitting(text: str, room: float) -> int:
    """How many of its letters fit."""
    return next(count for count in range(len(text)) if width_of(text[: count + 1]) > room)
