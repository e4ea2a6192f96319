"""Reading one throw or one frame. An error's column counts from the start of the text given."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from . import limits
from .errors import NotationError, listed, nearest, quoted
from .names import name_key
from .shuffleboard.frames import Frame, Measured, Weight, Zone
from .sides import Side
from .values import DASHES
from .washers.throws import DEAD, MISS, Drop, Near, Play, Throw

_THROW_PART = re.compile(r"([ab]?)\s*([0-9]{1,9}|-[1-9][0-9]{0,7})")
_NEAR = re.compile(r"near(?:\s*=\s*(.*))?", re.DOTALL)
_NOT_IN_A_HOLE = {"-": MISS, "miss": MISS, "x": DEAD}

_NUMBER = r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]{0,40})?|\.[0-9]{1,40})"
_WEIGHT = re.compile(
    rf"""(?P<side>[ab]) \s* (?:
            (?P<zone>[1234hcx])
          | @ \s* (?P<distance>{_NUMBER}) (?: \s* , \s* (?P<offset>{_NUMBER}) )?
        ) (?: (?P<level> \s* = \s* ) | [\s,;]+ | $ )""",
    re.VERBOSE | re.IGNORECASE,
)
_OPENING = re.compile(r"(?:\s*frame\s*:)?[\s,;]*", re.IGNORECASE)


def _check_length(text: str) -> None:
    if len(text) > limits.PLAY_CHARACTERS:
        raise NotationError(
            f"this play is over {limits.PLAY_CHARACTERS:,} characters long; write one at a time"
        )


@lru_cache(maxsize=1024)
def read_play(text: str, holes: tuple[int, ...] = (), names: tuple[str, ...] = ()) -> Play:
    """A throw, in which a hole's name may stand for its value, or the closest washer.

    Given a game's `holes`, a negative value is a throw only if some hole takes points away.
    """
    _check_length(text)
    near = _NEAR.fullmatch(text.translate(DASHES).strip().lower())
    if not near:
        return _throw(text, dict(zip(names, holes, strict=False)), min(holes, default=-1) < 0)
    if near[1] == "-":
        return Near(None, 0)
    if not near[1] or set(near[1]) not in ({"a"}, {"b"}):
        raise NotationError(
            f"cannot read {quoted(text)}; write near=A or near=B for the nearest washer, "
            "near=AA for the two nearest, or near=- for none"
        )
    return Near(Side(near[1][0].upper()), len(near[1]))


@lru_cache(maxsize=1024)
def read_throw(text: str) -> Throw:
    _check_length(text)
    return _throw(text, {}, signed=True)


def _throw(text: str, named: Mapping[str, int], signed: bool) -> Throw:
    thrown: list[int] = []
    before: list[Drop] = []
    after: list[Drop] = []
    for typed in text.translate(DASHES).lower().split("+"):
        part = _by_value(typed.strip(), named)
        match = _THROW_PART.fullmatch(part)
        if match and int(match[2]) < 0 and not signed:
            raise NotationError(
                f"cannot read the throw {quoted(text)}, as no hole takes points away in this game; "
                "write a hole's value, or a lone - for a miss"
            )
        if match and re.match("0[0-9]", match[2]):
            raise NotationError(f"cannot read the throw {quoted(text)}; put spaces between throws")
        if match and match[1] and int(match[2]):
            (after if thrown else before).append(Drop(Side(match[1].upper()), int(match[2])))
        elif match and not match[1]:
            thrown.append(int(match[2]))
        elif part in _NOT_IN_A_HOLE:
            thrown.append(_NOT_IN_A_HOLE[part])
        elif "=" in part and nearest(part.partition("=")[0], ["near"]):
            raise NotationError(f"cannot read {quoted(text)}; write the closest washer like near=A")
        else:
            hole = f"{listed(named)}, a hole's value" if named else "a hole's value"
            raise NotationError(
                f"cannot read the throw {quoted(text)}; write {hole}, 0 for a miss, "
                f"x for a dead washer, or a knock-in like 0+A{max(named.values(), default=5)}"
            )
    if not thrown:
        raise NotationError(
            f"{quoted(text)} is only a knock-in; add the thrown washer, like 0+{before[0]}, "
            f"or write '{before[0].side}: {before[0].hole}' for a plain throw"
        )
    if len(thrown) > 1:
        raise NotationError(
            f"{quoted(text)} has more than one thrown washer; put a space between throws, "
            "or the owner's letter on a knock-in, like A1+3"
        )
    return Throw(thrown[0], tuple(before), tuple(after))


def _by_value(part: str, named: Mapping[str, int]) -> str:
    """`cup` as `3`, and `Acup` as `A3`. A whole name comes first, as `box` is not B's `ox`."""
    values = {name_key(name): value for name, value in named.items()}
    for owner in ("", "a", "b"):
        if part.startswith(owner) and (key := name_key(part[len(owner) :])) in values:
            return f"{owner}{values[key]}"
    return part


@lru_cache(maxsize=1024)
def read_frame(text: str, zones: int = 4) -> Frame:
    _check_length(text)
    text = text.translate(DASHES)
    at = len(text) - len(_OPENING.sub("", text, count=1))
    if text[at:].rstrip(" \t\r\n,;") == "-":
        return Frame()
    if at == len(text):
        raise NotationError("the frame has no weights; write - for an empty table", column=at + 1)

    levels: list[tuple[Weight, ...]] = []
    measured: list[Measured] = []
    failed: list[Side] = []
    level = False  # with the weight before
    while at < len(text):
        match = _WEIGHT.match(text, at)
        if not match:
            raise NotationError(
                f"cannot read the weight {quoted(text[at:].split()[0])}; write the side and then "
                "its zone, H or C, like A3, or inches from the far end, like A@7.25",
                column=at + 1,
            )
        side, zone = Side(match["side"].upper()), (match["zone"] or "").upper()
        if zone == Zone.FOUR and zones < 4:
            raise NotationError(
                f"cannot read the weight '{side}4', as this table has three zones; "
                f"write {side}H for a hanger, or give 'zones' four values",
                column=at + 1,
                plain="this table has no zone 4",
            )
        if zone and zone != "X":
            weight = Weight(side, Zone(zone))
            levels.append((*levels.pop(), weight) if level else (weight,))
        elif level or match["level"]:
            raise NotationError(
                "= only joins weights given by zone, like A3=B3; use a space", column=at + 1
            )
        elif not zone:
            offset = Decimal(match["offset"]) if match["offset"] else None
            measured.append(Measured(side, Decimal(match["distance"]), offset))
        elif side in failed:
            raise NotationError(f"{side}X is there twice; keep one", column=at + 1)
        else:
            failed.append(side)
        if levels and measured:
            raise NotationError(
                "this frame mixes zones and measurements; give every weight the same way",
                column=at + 1,
            )
        level, at = bool(match["level"]), match.end()
    if level:
        raise NotationError("nothing follows the =; write a dead heat like A3=B3", column=at)
    return Frame(tuple(levels), tuple(measured), tuple(sorted(failed)))
