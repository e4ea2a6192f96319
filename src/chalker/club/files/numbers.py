"""Numbers as people and spreadsheets write them."""

import re
import unicodedata

from ...referee.errors import quoted
from .grid import Row

_PLAIN = re.compile(r"[+-]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?", re.IGNORECASE)
_BLANK = re.compile(r"|[-–—?]+|n/?a|none|null|tb[acd]|new|unrated", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")
_DECIMAL_COMMA = re.compile(r"[+-]?[\d.]*,\d+")


def is_blank(text: str) -> bool:
    return bool(_BLANK.fullmatch(text))


def number(text: str) -> float | None:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    return float(text) if _PLAIN.fullmatch(text) else None


def whole(text: str) -> int | None:
    value = number(text.removesuffix(",0").removesuffix(",00"))
    return int(value) if value is not None and value.is_integer() else None


def ratings(rows: list[Row], column: int | None) -> list[float | None]:
    """A whole column at once, since its other cells tell what 1.620 means."""
    texts = ["".join(row.cell(column).split()) for row in rows]
    clear = [text for text in texts if not _THOUSANDS.fullmatch(text)]
    comma = any(_DECIMAL_COMMA.fullmatch(text) for text in clear)
    # On the scale of chess, nobody is rated under 100 or over 3,000.
    small = any(0 < (number(text) or 0) < 100 for text in clear) or any(
        3 <= (number(text) or 0) < 10 for text in texts
    )
    values = []
    for row, text in zip(rows, texts, strict=True):
        if not small and not comma and "." in text and _THOUSANDS.fullmatch(text):
            raise row.fault(
                column or 0,
                f"the rating {text} could be {text.replace('.', '')} or {float(text):g}; "
                "write it with no mark for the thousands, or with other than three decimals",
            )
        if comma and ("," in text or _THOUSANDS.fullmatch(text)):
            value = number(text.replace(".", "").replace(",", "."))
        else:
            value = number(text.replace(",", ""))
        if value is None and not is_blank(text):
            raise row.fault(
                column or 0,
                f"the rating {quoted(row.cell(column))} is not a number; "
                "write one like 1500, or leave it empty",
            )
        values.append(value)
    return values
