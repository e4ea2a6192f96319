"""House options: which there are, applying them to a rule set, and listing those in force."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from . import limits
from .errors import SetupError, quoted, suggest
from .rules import RULE_SETS, Rules, ShuffleboardRules, WashersRules, for_game
from .values import Choice, Inches, Kind, Numbers, inches_text, plain_word


class Option(NamedTuple):
    label: str
    kind: Kind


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
        "bust": Option("Bust", Choice(_words("subtract", "overage", "stay", "none"), _SCORES)),
        "order": Option("First next round", Choice(_words("last-in", "most-points"))),
        "step-off": Option("Step off on target", Choice({"yes": True, "no": False})),
        "tie": Option("Both on target", Choice(_words("first", "play-on"), _SCORES)),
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
    """A rule set by name, with any house options: `rule_set("knock-off", {"win-by": 2})`."""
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
    if "target" in given and isinstance(rules, ShuffleboardRules):
        changes["doubles_target"] = None
    rules = replace(rules, **changes)
    clash = _washers_clash(rules) if isinstance(rules, WashersRules) else _table_clash(rules)
    if clash:
        keys, message = clash
        raise SetupError(message, key=next((key for key in reversed(given) if key in keys), None))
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
    try:
        return known[key].kind.read(text)
    except ValueError as fix:
        raise SetupError(f"{key} cannot be {quoted(text)}; {fix}", key=key) from None


Clash = tuple[tuple[str, ...], str]


def _washers_clash(rules: WashersRules) -> Clash | None:
    if rules.bust == "none" and rules.step_off:
        return ("bust", "step-off"), (
            "'bust: none' contradicts 'step-off: yes', which needs an exact target; "
            "set 'step-off: no' or choose another bust"
        )
    if rules.bust == "none" and isinstance(rules.tie, int):
        return ("bust", "tie"), (
            f"'bust: none' contradicts 'tie: {rules.tie}', since level scores then play on; "
            "remove the tie or choose another bust"
        )
    for key, score in (("bust", rules.bust), ("tie", rules.tie), ("floor", rules.floor)):
        if isinstance(score, int) and score >= rules.target:
            return (key, "target"), (
                f"'{key}: {score}' is not below 'target: {rules.target}'; "
                f"use {rules.target - 1} or less"
            )
    return None


def _table_clash(rules: ShuffleboardRules) -> Clash | None:
    if rules.turns == "solo" and rules.count == "ahead":
        return ("turns", "count"), (
            "'turns: solo' contradicts 'count: ahead', since each side has the table to itself; "
            "set 'count: all' or choose other turns"
        )
    if rules.clear is not None and rules.turns != "solo":
        return ("clear", "turns"), (
            f"'clear: {rules.clear}' contradicts 'turns: {rules.turns}'; "
            "set 'turns: solo' or 'clear: off'"
        )
    three, two = rules.lines
    foul, length = inches_text(rules.foul_line), inches_text(rules.length)
    if three >= two:
        return ("lines",), "lines are out of order; give the 3-line first, like '6 12'"
    if two >= rules.foul_line:
        return ("lines", "foul-line"), (
            f"'foul-line: {foul}' is not behind the lines; use more than {inches_text(two)}"
        )
    if rules.foul_line > rules.length:
        return ("foul-line", "length"), (
            f"'foul-line: {foul}' is off a table of 'length: {length}'; use {length} or less"
        )
    if rules.diameter >= min(rules.width, three):
        return ("diameter", "width", "lines"), (
            f"a weight of 'diameter: {inches_text(rules.diameter)}' does not fit the table; "
            "use less than the width and the 3-line"
        )
    return None
