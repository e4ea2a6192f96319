"""The kinds of value that a house option takes, read from text and written back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from . import limits
from .errors import listed, nearest, quoted

_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_INCHES = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,6})?|\.[0-9]{1,6})0* ?(?:in|inches|\")?")
_BETWEEN = re.compile(r"[\s,;/]+|(?<=[0-9])-")
_SAME_AS = {"true": "yes", "on": "yes", "false": "no", "off": "no", "no": "off", "h": "hanger"}
# How a form or a card says the words of a sheet, where a capital letter is not enough.
WORDS = {
    "in-a-row": "All in a row",
    "alternate": "One each in turn",
    "solo": "Each side alone on the table",
    "hole": "Hole by hole",
    "net": "The higher sum scores the difference",
    "subtract": "The round's points come off",
    "overage": "Keep the amount over",
    "stay": "Stay on the same score",
    "none": "None, so the target or more wins",
    "last-in": "Last washer in",
    "most-points": "Most points",
    "first": "The earlier one wins",
    "play-on": "Play the round out",
    "ahead": "Those ahead of the other side",
    "all": "Every weight",
    "as-hanger": "The same as a hanger",
    "void": "Nobody scores",
    "skip": "Set those weights aside",
}
DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def plain_word(text: str) -> str:
    """`Step off`, `step_off` and `step-off` are one word."""
    return "-".join(text.translate(DASHES).lower().replace("_", " ").split())


def inches_text(inches: Decimal) -> str:
    text = f"{inches:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


@dataclass(frozen=True)
class Choice:
    """One of some words, or a whole number in a range, or either."""

    words: Mapping[str, object] = field(default_factory=dict)
    numbers: range = range(0)

    def read(self, text: str) -> object:
        word = plain_word(text)
        for spelling in (word, _SAME_AS.get(word, word)):
            if spelling in self.words:
                return self.words[spelling]
        if _WHOLE.fullmatch(word) and int(word) in self.numbers:
            return int(word)
        opposite = {"none": "off", "off": "none", "no": "none"}.get(word, word)
        if match := nearest(opposite, self.words):
            raise ValueError(f"did you mean {quoted(match)}?")
        raise ValueError(f"use {self.describe()}")

    def write(self, value: object) -> str:
        return next((word for word, meant in self.words.items() if meant == value), str(value))

    def describe(self) -> str:
        return listed([*self.words, self.to_type()] if self.numbers else self.words)

    def to_type(self) -> str:
        """What a form takes, where the words are chosen from a list."""
        if not self.numbers:
            return "one of its choices"
        return f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"

    def labels(self) -> dict[str, str]:
        """Each word, in one spelling, and how a form says it."""
        words = map(self.write, self.words.values())
        return {word: WORDS.get(word, word.capitalize()) for word in words}


@dataclass(frozen=True)
class Numbers:
    """A few whole numbers."""

    how_many: range
    each: range
    example: str
    distinct: bool = False

    def read(self, text: str) -> object:
        words = _BETWEEN.split(text.translate(DASHES).strip(" \t,;"))
        values = tuple(int(word) for word in words if _WHOLE.fullmatch(word))
        if (
            len(values) != len(words)
            or len(values) not in self.how_many
            or any(value not in self.each for value in values)
            or (self.distinct and len(set(values)) < len(values))
        ):
            raise ValueError(f"use {self.describe()}")
        return values

    def write(self, value: object) -> str:
        assert isinstance(value, tuple)
        return " ".join(map(str, value))

    def describe(self) -> str:
        fewest, most = self.how_many[0], self.how_many[-1]
        count = str(most) if fewest == most else f"{fewest} to {most}"
        kind = "different whole numbers" if self.distinct else "whole numbers"
        return f"{count} {kind} from {self.each[0]} to {self.each[-1]}, like '{self.example}'"


@dataclass(frozen=True)
class Inches:
    """One or two lengths on the table."""

    example: str
    how_many: int = 1

    def read(self, text: str) -> object:
        words = [text.strip()] if self.how_many == 1 else _BETWEEN.split(text.strip())
        matches = [_INCHES.fullmatch(word.lower()) for word in words]
        values = tuple(Decimal(match[1]) for match in matches if match)
        if not len(values) == len(words) == self.how_many or not all(
            0 < value <= limits.INCHES for value in values
        ):
            raise ValueError(f"use {self.describe()}")
        return values[0] if self.how_many == 1 else values

    def write(self, value: object) -> str:
        values = value if isinstance(value, tuple) else (value,)
        return " ".join(inches_text(Decimal(str(inches))) for inches in values)

    def describe(self) -> str:
        what = "inches" if self.how_many == 1 else "two lengths in inches,"
        return f"{what} above 0 and up to {limits.INCHES}, like '{self.example}'"


Kind = Choice | Numbers | Inches
