"""The rule sets and their house options, described so that a form can be drawn from them."""

from functools import cache
from typing import TypedDict

from ..errors import SetupError
from ..options import OPTIONS, house_options, options_of, rule_set, with_options
from ..rules import RULE_SETS, Rules, Sport, WashersRules, for_game, hole_name
from ..values import Choice, Feats, HoleNames
from ..words.examples import Example, examples
from ..words.questions import QUESTIONS, Ask
from ..words.rules_card import rules_card


class NumberChoice(TypedDict):
    """A choice that takes a number, which a sheet writes with `after` behind it.

    `asks` labels the number, `common` is a first guess at it, and `said` has N in its place.
    """

    after: str
    label: str
    asks: str
    common: str
    said: str


class OptionField(TypedDict):
    """A house option on a form. `words` are its choices, each with its label.

    With `several`, any of them may be ticked, and any of the holes.
    """

    key: str
    label: str
    help: str
    hint: str
    words: list[tuple[str, str]]
    numbers: list[NumberChoice]
    several: bool
    otherwise: str
    example: str


class Question(TypedDict):
    text: str
    fields: list[OptionField]


class RuleSetView(TypedDict):
    """`usual` has its options, and `asked` those that apply. `targets` is for a target with two."""

    name: str
    title: str
    sport: Sport
    summary: str
    usual: dict[str, str]
    asked: list[str]
    targets: str


class FormProblem(TypedDict):
    detail: str
    field: str | None


class HouseForm(TypedDict):
    """What some answers come to. With a `problem`, `options` are those from before the answers.

    `asked` are the options that apply, and `values` has every option in force.
    """

    options: dict[str, str]
    asked: list[str]
    values: dict[str, str]
    holes: list[tuple[str, str]]
    examples: dict[str, Example]
    problem: FormProblem | None


def _number(label: str, asks: str, common: int, said: str = "N", after: str = "") -> NumberChoice:
    return {"after": after, "label": label, "asks": asks, "common": str(common), "said": said}


_NUMBERS = {
    "bust": [
        _number("Go to a score", "The score", 15, "Go to N"),
        _number(
            "Go to a score, plus the amount over",
            "The score",
            11,
            "Go to N plus the amount over",
            "+",
        ),
    ],
    "closest": [
        _number("Points for the closest one", "Points", 1),
        _number("Points for each one closer", "Points", 1, "N each", " each"),
    ],
    "tie": [_number("Both restart from a score", "The score", 15, "Both restart from N")],
    "floor": [_number("No lower than", "The score", 0)],
    "skunk": [_number("A score", "The score", 11)],
    "rounds": [_number("A set number", "How many", 9)],
    "corner": [_number("Points of its own", "Points", 26)],
    "qualify": [_number("A zone, or better", "The zone", 3)],
    "clear": [_number("Some weights", "How many", 4)],
}
_OFF = {
    "rounds": "As many as it takes",
    "floor": "No limit",
    "skunk": "No skunk",
    "closest": "Nothing",
    "qualify": "None",
    "clear": "None",
}
_FEATS = [("each", "A washer in every hole"), ("alike", "All your washers in one hole")]


@cache
def rule_set_choices() -> tuple[RuleSetView, ...]:
    return tuple(
        {
            "name": rules.name,
            "title": rules.title,
            "sport": rules.sport,
            "summary": rules_card(rules).summary,
            "usual": _values(rules),
            "asked": [ask.key for ask in _asks(rules) if ask.applies(options_of(rules))],
            "targets": f"{rules.target}, or {rules.doubles_target} in doubles"
            if rules.doubles_target
            else "",
        }
        for rules in RULE_SETS.values()
    )


@cache
def form_questions() -> dict[Sport, list[Question]]:
    return {
        sport: [
            {"text": text, "fields": [_field(sport, ask) for ask in asks]}
            for text, asks in questions.items()
        ]
        for sport, questions in QUESTIONS.items()
    }


def house_form(
    rules: str, options: dict[str, str], answers: dict[str, str] | None = None
) -> HouseForm:
    """Lays answers over some house rules, without those that other answers leave no use for.

    The rules and their options are checked like any others. A wrong answer is the `problem`.
    """
    changes = dict(answers or {})
    if changes.get("target") == "":  # back to the rule set's own, which may differ in doubles
        options = {key: value for key, value in options.items() if key != "target"}
        del changes["target"]
    chosen = rule_set(rules, options)
    answered, asked = options_of(chosen) | changes, []
    for ask in _asks(chosen):
        if ask.applies(answered):
            asked.append(ask.key)
        elif answers and ask.unused:
            changes[ask.key] = ask.unused
        else:
            changes.pop(ask.key, None)
    problem: FormProblem | None = None
    try:
        chosen = with_options(chosen, changes)
    except SetupError as error:
        problem = {"detail": error.plain, "field": error.key}
    return {
        "options": house_options(chosen),
        "asked": asked,
        "values": {} if problem else _values(chosen),
        "holes": _holes(chosen),
        "examples": {} if problem else examples(chosen),
        "problem": problem,
    }


def _asks(rules: Rules) -> list[Ask]:
    return [ask for asks in QUESTIONS[rules.sport].values() for ask in asks]


def _values(rules: Rules) -> dict[str, str]:
    """An option is left empty where it depends on singles or doubles."""
    singles, doubles = (options_of(for_game(rules, size)) for size in (False, True))
    return {key: value if value == doubles[key] else "" for key, value in singles.items()}


def _holes(rules: Rules) -> list[tuple[str, str]]:
    if not isinstance(rules, WashersRules):
        return []
    return [(str(hole), f"A washer in the {hole_name(rules, hole)}") for hole in rules.holes]


def _field(sport: Sport, ask: Ask) -> OptionField:
    key = ask.key
    label, kind, _ = OPTIONS[sport][key]
    choice = kind if isinstance(kind, Choice) else Choice()
    words = choice.labels() | ({"off": _OFF[key]} if key in _OFF else {})
    return {
        "key": key,
        "label": label,
        "help": ask.help,
        "hint": "None" if isinstance(kind, HoleNames) else "",
        "words": _FEATS if isinstance(kind, Feats) else list(words.items()),
        "numbers": _NUMBERS.get(key, [_number("", "", 1)]) if choice.numbers else [],
        "several": isinstance(kind, Feats),
        "otherwise": ask.otherwise,
        "example": ask.example,
    }
