"""House options: which there are, applying them to a rule set, and listing those in force."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from . import limits
from .clashes import clash_in
from .errors import SetupError, quoted, suggest
from .rules import RULE_SETS, Rules, for_game
from .values import Choice, Inches, Kind, Numbers, plain_word


class Option(NamedTuple):
    label: str
    kind: Kind
    lead: str = ""  # what is said before a number, where the label is not enough


def _words(*words: str) -> dict[str, object]:
    return {word: word for word in words}


_OFF = {"off": None}
_POSITIVE = range(1, limits.SCORE + 1)
_SCORES = range(-limits.SCORE, limits.SCORE + 1)
_VALUES = range(limits.VALUE + 1)
_WEIGHTS = range(1, limits.WEIGHTS + 1)

OPTIONS: dict[str, dict[str, Option]] = {
    "washers": {
        "target": Option("Play to", Choice(numbers=_POSITIVE)),
        "holes": Option(
            "Holes, nearest first",
            Numbers(range(1, limits.HOLES + 1), _VALUES[1:], "1 3 5", distinct=True),
        ),
        "throws": Option("Washers a side", Choice(numbers=range(1, limits.THROWS + 1))),
        "turns": Option("Turns", Choice(_words("in-a-row", "alternate"))),
        "cancel": Option("Cancelling", Choice(_words("hole", "net"))),
        "bust": Option(
            "Bust", Choice(_words("subtract", "overage", "stay", "none"), _SCORES), "Go to"
        ),
        "order": Option("First next round", Choice(_words("last-in", "most-points"))),
        "step-off": Option("Step off on target", Choice({"yes": True, "no": False})),
        "tie": Option(
            "Both on target", Choice(_words("first", "play-on"), _SCORES), "Both restart from"
        ),
        "floor": Option("Lowest score after a bust", Choice(_OFF, _SCORES)),
        "skunk": Option("Skunk at", Choice(_OFF, _POSITIVE)),
    },
    "shuffleboard": {
        "target": Option("Play to", Choice(numbers=_POSITIVE)),
        "win-by": Option("Win by", Choice(numbers=_POSITIVE)),
        "weights": Option("Weights a side", Choice(numbers=_WEIGHTS)),
        "turns": Option("Turns", Choice(_words("alternate", "in-a-row", "solo"))),
        "count": Option("Weights that count", Choice(_words("ahead", "all"))),
        "zones": Option("Zones 1, 2 and 3 are worth", Numbers(range(3, 4), _VALUES, "1 2 3")),
        "hanger": Option("A hanger is worth", Choice(numbers=_VALUES)),
        "corner": Option("A corner is worth", Choice({"as-hanger": None, "hanger": None}, _VALUES)),
        "qualify": Option("Zone needed to score", Choice({"off": None, "hanger": 4}, range(1, 4))),
        "clear": Option("Weights to clear", Choice(_OFF, _WEIGHTS)),
        "dead-heat": Option("Dead heat", Choice(_words("void", "skip"))),
        "foul-line": Option("Foul line, inches from the far end", Inches("72")),
        "lines": Option("3-line and 2-line, inches", Inches("6 12", how_many=2)),
        "diameter": Option("Weight diameter, inches", Inches("2.375")),
        "length": Option("Table length, inches", Inches("248")),
        "width": Option("Table width, inches", Inches("20")),
    },
}
OPTION_KEYS = frozenset(key for options in OPTIONS.values() for key in options)


def rule_set(name: str, options: Mapping[str, object] | None = None) -> Rules:
    """A rule set by name, with any house options.

    >>> rule_set("knock-off", {"win-by": 2}).win_by
    2
    """
    word = plain_word(str(name))
    for preset in RULE_SETS.values():
        if word.replace("-", "") == preset.name.replace("-", ""):
            return with_options(preset, options or {})
    raise SetupError(f"no rule set {quoted(name)}; {suggest(word, RULE_SETS)}", key="rules")


def with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    if not options:
        return rules
    given: dict[str, Any] = {}
    for typed, value in options.items():
        key = plain_word(str(typed))
        if key in given:
            raise SetupError(f"{key} is given twice; keep one", key=key)
        given[key] = _read_option(rules, key, value)
    changes = {key.replace("-", "_"): value for key, value in given.items()}
    if "target" in given and rules.doubles_target is not None:
        changes["doubles_target"] = None
    rules = replace(rules, **changes)
    labels = {key: option.label for key, option in OPTIONS[rules.sport].items()}
    if clash := clash_in(rules, labels):
        at_fault = next((key for key in reversed(given) if key in clash.keys), None)
        raise SetupError(clash.message, key=at_fault, plain=clash.plain)
    return rules


def options_of(rules: Rules) -> dict[str, str]:
    """Every option in force, as a sheet writes it."""
    return {
        key: option.kind.write(getattr(rules, key.replace("-", "_")))
        for key, option in OPTIONS[rules.sport].items()
    }


def house_options(rules: Rules, doubles: bool | None = None) -> dict[str, str]:
    """The options that differ from the rule set's own: for one game, or else for any."""
    sizes = (False, True) if doubles is None else (doubles,)
    house: dict[str, str] = {}
    for size in sizes:
        usual = options_of(for_game(RULE_SETS[rules.name], size))
        ours = options_of(for_game(rules, size))
        house |= {key: value for key, value in ours.items() if value != usual[key]}
    return house


def house_words(rules: Rules, doubles: bool | None = None) -> list[str]:
    """The house options as the form shows them, like `Win by: 2`."""
    words = []
    for key, value in house_options(rules, doubles).items():
        label, kind, lead = OPTIONS[rules.sport][key]
        choices = kind.labels() if isinstance(kind, Choice) else {}
        words.append(f"{label}: {choices.get(value) or f'{lead} {value}'.strip()}")
    return words


def _read_option(rules: Rules, key: str, value: object) -> object:
    known = OPTIONS[rules.sport]
    if key not in known:
        if key in OPTION_KEYS:
            fix = "it belongs to the other sport, so remove it or choose another rule set"
        else:
            fix = suggest(key, known)
        raise SetupError(f"no {rules.sport} option {quoted(key)}; {fix}", key=key)
    if isinstance(value, list | tuple):
        text = " ".join(map(str, value))
    else:
        text = "off" if value is None else str(value)
    label, kind, _ = known[key]
    try:
        return kind.read(text)
    except ValueError as fix:
        wanted = kind.to_type() if isinstance(kind, Choice) else kind.describe()
        typed = quoted(text) if text.strip() else "empty"
        raise SetupError(
            f"{key} cannot be {quoted(text)}; {fix}",
            key=key,
            plain=f"“{label}” cannot be {typed}; use {wanted}",
        ) from None
