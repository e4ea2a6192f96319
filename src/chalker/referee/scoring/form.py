"""The rule sets and their house options, described so that a form can be drawn from them."""

from functools import cache
from typing import TypedDict

from ..options import OPTIONS, options_of
from ..rules import RULE_SETS, Rules, Sport, for_game
from ..values import Choice
from ..words.rules_card import rules_card

_NUMBER_WORDS = {"bust": "Go to a score", "tie": "Both restart from a score", "qualify": "A zone"}


class OptionField(TypedDict):
    """A house option on a form. `words` are its choices, each with its label."""

    key: str
    label: str
    usual: str
    hint: str
    words: list[tuple[str, str]]
    number: str | None
    lead: str


class RuleSetView(TypedDict):
    name: str
    title: str
    sport: Sport
    summary: str
    options: list[OptionField]


@cache
def rule_set_choices() -> tuple[RuleSetView, ...]:
    return tuple(
        {
            "name": rules.name,
            "title": rules.title,
            "sport": rules.sport,
            "summary": rules_card(rules).summary,
            "options": _fields(rules),
        }
        for rules in RULE_SETS.values()
    )


def _fields(rules: Rules) -> list[OptionField]:
    singles, doubles = (options_of(for_game(rules, size)) for size in (False, True))
    fields: list[OptionField] = []
    for key, (label, kind, lead) in OPTIONS[rules.sport].items():
        choice = kind if isinstance(kind, Choice) else Choice()
        fields.append(
            {
                "key": key,
                "label": label,
                # Left empty where it depends on singles or doubles.
                "usual": singles[key] if singles[key] == doubles[key] else "",
                "hint": f"{singles[key]}, or {doubles[key]} in doubles",
                "words": list(choice.labels().items()),
                "number": _NUMBER_WORDS.get(key, "A number") if choice.numbers else None,
                "lead": lead,
            }
        )
    return fields
