"""The rule sets and their house options, described so that a form can be drawn from them."""

from functools import cache

from ..options import OPTIONS, options_of
from ..plain import Json
from ..rules import RULE_SETS, Rules, for_game
from ..rules_card import summary
from ..values import Choice

_WORDS = {
    "in-a-row": "All in a row",
    "alternate": "One each in turn",
    "solo": "Each side alone on the table",
    "hole": "Hole by hole",
    "net": "The higher sum scores the difference",
    "subtract": "The round's points come off",
    "overage": "Keep the amount over",
    "stay": "Stay on the same score",
    "none": "No bust: the target or more wins",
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
_NUMBER_WORDS = {"bust": "Go to a score", "tie": "Both restart from a score", "qualify": "A zone"}


@cache
def rule_set_choices() -> tuple[Json, ...]:
    return tuple(
        {
            "name": rules.name,
            "title": rules.title,
            "sport": rules.sport,
            "summary": summary(rules),
            "options": _fields(rules),
        }
        for rules in RULE_SETS.values()
    )


def _fields(rules: Rules) -> list[Json]:
    singles, doubles = (options_of(for_game(rules, size)) for size in (False, True))
    fields = []
    for key, (label, kind) in OPTIONS[rules.sport].items():
        choice = kind if isinstance(kind, Choice) else Choice()
        words = dict.fromkeys(choice.write(value) for value in choice.words.values())
        fields.append(
            {
                "key": key,
                "label": label,
                # Left empty where it depends on singles or doubles.
                "usual": singles[key] if singles[key] == doubles[key] else "",
                "hint": f"{singles[key]}, or {doubles[key]} in doubles",
                "words": [[word, _WORDS.get(word, word.capitalize())] for word in words],
                "number": _NUMBER_WORDS.get(key, "A number") if choice.numbers else None,
            }
        )
    return fields
