"""House options: which there are, applying them to a rule set, and listing those in force."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from . import limits
from .clashes import clash_in
from .errors import SetupError, quoted, suggest
from .names import name_key
from .rules import (
    RULE_SETS,
    USUAL_LINES,
    Rules,
    ShuffleboardRules,
    WashersRules,
    for_game,
    needs_a_hanger,
)
from .values import Bust, Choice, Feats, HoleNames, Inches, Kind, Nearest, Numbers, plain_word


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
_HOLE_VALUES = range(-limits.VALUE, limits.VALUE + 1)
_YES_OR_NO = Choice({"yes": True, "no": False})
_ROUNDS = Choice(_OFF, range(1, limits.ROUNDS + 1))

OPTIONS: dict[str, dict[str, Option]] = {
    "washers": {
        "target": Option("Play to", Choice(numbers=_POSITIVE)),
        "holes": Option(
            "Holes, nearest first",
            Numbers(range(1, limits.HOLES + 1), _HOLE_VALUES, "1 3 5", distinct=True, zero=False),
        ),
        "names": Option("Names of the holes", HoleNames("box cup")),
        "throws": Option("Washers a side", Choice(numbers=range(1, limits.THROWS + 1))),
        "turns": Option("Turns", Choice(_words("in-a-row", "alternate"))),
        "cancel": Option(
            "Cancelling",
            Choice(_words("hole", "net", "none"), said={"none": "None, so every washer scores"}),
        ),
        "count": Option(
            "Washers that count",
            Choice(
                _words("all", "ahead"),
                said={"all": "Both sides'", "ahead": "Only those above the other side's best"},
            ),
        ),
        "closest": Option("The closest washer is worth", Nearest(_OFF, _VALUES[1:])),
        "bust": Option(
            "Bust", Bust(_words("subtract", "overage", "stay", "none"), _SCORES), "Go to"
        ),
        "bust-at": Option("A bust happens", Choice(_words("round", "throw", "throw-and-stop"))),
        "order": Option(
            "First next round", Choice(_words("last-in", "most-points", "leader", "most-gained"))
        ),
        "step-off": Option("Step off on target", _YES_OR_NO),
        "tie": Option(
            "Both on target", Choice(_words("first", "play-on"), _SCORES), "Both restart from"
        ),
        "floor": Option("Lowest score after a bust", Choice(_OFF, _SCORES)),
        "skunk": Option("Skunk at", Choice(_OFF, _POSITIVE)),
        "win-by": Option("Win by", Choice(numbers=_POSITIVE)),
        "rounds": Option("Rounds in a game", _ROUNDS),
        "outright": Option("Wins outright", Feats("each alike")),
    },
    "shuffleboard": {
        "target": Option("Play to", Choice(numbers=_POSITIVE)),
        "win-by": Option("Win by", Choice(numbers=_POSITIVE)),
        "rounds": Option("Frames in a game", _ROUNDS),
        "weights": Option("Weights a side", Choice(numbers=_WEIGHTS)),
        "turns": Option("Turns", Choice(_words("alternate", "in-a-row", "solo"))),
        "order": Option("First next frame", Choice(_words("winner", "loser"))),
        "knock-offs": Option("Knock-offs allowed", _YES_OR_NO),
        "count": Option("Weights that count", Choice(_words("ahead", "all"))),
        "zones": Option("Zones, from zone 1, are worth", Numbers(range(3, 5), _VALUES, "1 2 3")),
        "hanger": Option("A hanger is worth", Choice(numbers=_VALUES)),
        "corner": Option("A corner is worth", Choice({"as-hanger": None, "hanger": None}, _VALUES)),
        "qualify": Option("Zone needed to score", Choice(_OFF | _words("hanger"), range(1, 5))),
        "clear": Option("Weights to clear", Choice(_OFF, _WEIGHTS)),
        "dead-heat": Option("Dead heat", Choice(_words("void", "skip"))),
        "foul-line": Option("Foul line, inches from the far end", Inches("72")),
        "lines": Option("Zone lines, inches from the far end", Inches("6 12", several=True)),
        "diameter": Option("Weight diameter, inches", Inches("2.375")),
        "length": Option("Table length, inches", Inches("248")),
        "width": Option("Table width, inches", Inches("20")),
    },
}
OPTION_KEYS = frozenset(key for options in OPTIONS.values() for key in options)
_UNHYPHENATED = {name.replace("-", ""): rules for name, rules in RULE_SETS.items()}


def rule_set(name: str, options: Mapping[str, object] | None = None) -> Rules:
    """A rule set by name, with any house options.

    >>> rule_set("knock-off", {"win-by": 2}).win_by
    2
    """
    word = plain_word(str(name))
    if preset := _UNHYPHENATED.get(word.replace("-", "")):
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
    if isinstance(rules, WashersRules):
        changes |= _following_the_holes(rules, changes)
    else:
        changes |= _following_the_zones(rules, changes)
    rules = replace(rules, **changes)
    labels = {key: option.label for key, option in OPTIONS[rules.sport].items()}
    if clash := clash_in(rules, labels):
        at_fault = next((key for key in reversed(given) if key in clash.keys), None)
        raise SetupError(clash.message, key=at_fault, plain=clash.plain)
    return rules


def _following_the_holes(rules: WashersRules, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The names that still hold, and `outright` with each name as its hole's value."""
    holes = changes.get("holes", rules.holes)
    names = changes.get("names", rules.names if len(holes) == len(rules.holes) else ())
    meant = _words("each", "alike") | dict(zip(map(name_key, names), holes, strict=False))
    feats = (
        meant.get(name_key(feat), feat) if isinstance(feat, str) else feat
        for feat in changes.get("outright", rules.outright)
    )
    return {"names": names, "outright": tuple(dict.fromkeys(feats))}


def _following_the_zones(rules: ShuffleboardRules, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The usual lines for this many zones, unless the table has its own, and the zone needed."""
    zones = len(changes.get("zones", rules.zones))
    usual = rules.lines == USUAL_LINES[: len(rules.lines)]
    qualify = changes.get("qualify", "hanger" if needs_a_hanger(rules) else rules.qualify)
    if isinstance(qualify, int) and qualify > zones:
        raise SetupError(
            f"'qualify: {qualify}' needs a table with {qualify} zones, and this has {zones}; "
            "use 1, 2, 3 or hanger, or give 'zones' four values",
            key="qualify" if "qualify" in changes else "zones",
            plain=f"a table with {zones} zones has no zone {qualify} to reach; choose another",
        )
    return {
        "lines": changes.get("lines", USUAL_LINES[: zones - 1] if usual else rules.lines),
        "qualify": zones + 1 if qualify == "hanger" else qualify,
    }


def options_of(rules: Rules) -> dict[str, str]:
    """Every option in force, as a sheet writes it."""
    options = {
        key: option.kind.write(getattr(rules, key.replace("-", "_")))
        for key, option in OPTIONS[rules.sport].items()
    }
    if isinstance(rules, ShuffleboardRules) and needs_a_hanger(rules):
        options["qualify"] = "hanger"
    return options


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
