"""The kinds of value that a house option takes, read from text and written back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from . import limits
from .errors import listed, nearest, quoted
from .names import name_key
from .rules import Closest, PlusExcess

_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_INCHES = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,6})?|\.[0-9]{1,6})0* ?(?:in|inches|\")?")
_BETWEEN = re.compile(r"[\s,;/]+|(?<=[0-9])-")
_HOLE_NAME = re.compile(r"[^\W\d_](?:[\w'\u2019-]|[^\0-\x7f\s])*")
# What a throw, a label or `outright` would read as something else.
_TAKEN = re.compile(r"[ab](-?[0-9]+)?|x|miss|near|each|alike|off|none|no")
_NOTHING = ("off", "no", "none", "false")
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
    "leader": "The side that is ahead",
    "most-gained": "The side that gained more",
    "round": "When the round ends",
    "throw": "At once, and throw on",
    "throw-and-stop": "At once, and the turn ends",
    "winner": "The frame's winner",
    "loser": "The frame's loser",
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
    said: Mapping[str, str] = field(default_factory=dict)  # where `WORDS` means another option's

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
        return {word: self.said.get(word) or WORDS.get(word, word.capitalize()) for word in words}


class Bust(Choice):
    """A choice in which a number may have a plus after it."""

    def read(self, text: str) -> object:
        number, plus, rest = text.translate(DASHES).partition("+")
        if plus and not rest.strip() and _WHOLE.fullmatch(number.strip()):
            if int(number) not in self.numbers:
                raise ValueError(f"use {self.describe()}")
            return PlusExcess(int(number))
        return super().read(text)

    def describe(self) -> str:
        return f"{super().describe()}; a number like 11+ adds the amount over"


class Nearest(Choice):
    """A choice in which a number may have `each` after it."""

    def read(self, text: str) -> object:
        number = re.sub(r"(?<=[0-9])[\s,-]*each$", "", text.strip().lower())
        value = super().read(number)
        return Closest(value, each=number != text.strip().lower()) if type(value) is int else value

    def describe(self) -> str:
        return f"{super().describe()}, like '1' or '1 each'"


@dataclass(frozen=True)
class Numbers:
    """A few whole numbers."""

    how_many: range
    each: range
    example: str
    distinct: bool = False
    zero: bool = True

    def read(self, text: str) -> object:
        words = _BETWEEN.split(text.translate(DASHES).strip(" \t,;"))
        values = tuple(int(word) for word in words if _WHOLE.fullmatch(word))
        if (
            len(values) != len(words)
            or len(values) not in self.how_many
            or any(value not in self.each for value in values)
            or (0 in values and not self.zero)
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
        span = f"from {self.each[0]} to {self.each[-1]}{'' if self.zero else ', but not 0'}"
        return f"{count} {kind} {span}, like '{self.example}'"


@dataclass(frozen=True)
class HoleNames:
    """A word for each hole, or `off`."""

    example: str

    def read(self, text: str) -> object:
        words = _words_in(text)
        for word in words or ():
            if _TAKEN.fullmatch(name_key(word)):
                raise ValueError(f"{quoted(word)} means something else on a sheet, so rename it")
        if (
            words is None
            or len(words) > limits.HOLES
            or len(set(map(name_key, words))) < len(words)
            or not all(_HOLE_NAME.fullmatch(word) and word.isprintable() for word in words)
            or any(len(word) > limits.HOLE_NAME_CHARACTERS for word in words)
        ):
            raise ValueError(f"use {self.describe()}")
        return tuple(words)

    def write(self, value: object) -> str:
        assert isinstance(value, tuple)
        return " ".join(map(str, value)) or "off"

    def describe(self) -> str:
        return (
            f"off, or a different word for each hole, like '{self.example}', that starts with "
            f"a letter and has {limits.HOLE_NAME_CHARACTERS} characters at most"
        )


@dataclass(frozen=True)
class Feats:
    """What wins outright, or `off`. A hole's name is kept as typed, for the rules to look up."""

    example: str

    def read(self, text: str) -> object:
        words = _words_in(text)
        if words is None or len(words) > 2 * limits.HOLES + 2:
            raise ValueError(f"use {self.describe()}")
        return tuple(int(word) if _WHOLE.fullmatch(word) else word for word in words)

    def write(self, value: object) -> str:
        assert isinstance(value, tuple)
        return " ".join(map(str, value)) or "off"

    def describe(self) -> str:
        return f"off, or any of each, alike and a hole's value or name, like '{self.example}'"


def _words_in(text: str) -> list[str] | None:
    """The words of a list. `off` has none, and blank text is no list."""
    if plain_word(text) in _NOTHING:
        return []
    return re.findall(r"[^\s,;/]+", text.translate(DASHES)) or None


@dataclass(frozen=True)
class Inches:
    """A length on the table, or the two or three of its lines."""

    example: str
    several: bool = False

    def read(self, text: str) -> object:
        words = _BETWEEN.split(text.strip()) if self.several else [text.strip()]
        matches = [_INCHES.fullmatch(word.lower()) for word in words]
        values = tuple(Decimal(match[1]) for match in matches if match)
        if (
            len(values) != len(words)
            or (self.several and len(values) not in (2, 3))
            or not all(0 < value <= limits.INCHES for value in values)
        ):
            raise ValueError(f"use {self.describe()}")
        return values if self.several else values[0]

    def write(self, value: object) -> str:
        values = value if isinstance(value, tuple) else (value,)
        return " ".join(inches_text(Decimal(str(inches))) for inches in values)

    def describe(self) -> str:
        what = "two or three lengths in inches," if self.several else "inches"
        return f"{what} above 0 and up to {limits.INCHES}, like '{self.example}'"


Kind = Choice | Numbers | Inches | HoleNames | Feats
