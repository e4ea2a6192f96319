"""The shapes of request bodies. What they may say is for the referee to decide."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, StrictInt

from ...coach.shuffleboard.surface import WAXES
from ...coach.skill import LEVELS
from ...referee import limits
from ...referee.options import OPTIONS
from ...referee.rules import RULE_SETS
from ...referee.values import Choice

# Listing thousands of faults would hold up the event loop.
_FIRST_FAULT = Field(fail_fast=True)
_MOST_OPTIONS = 100


def _few(options: object) -> object:
    if isinstance(options, dict) and len(options) > _MOST_OPTIONS:
        raise ValueError(f"give {_MOST_OPTIONS} house options at most")
    return options


def one_of(words: Iterable[str]) -> object:
    """Lists a field's words in the schema. Checking them is left to whoever can suggest one."""
    return Field(json_schema_extra={"enum": [*words]})


def _describe_options(schema: dict[str, JsonValue]) -> None:
    """Each house option with its choices, which may differ by sport, and can be spelt loosely."""
    choices: dict[str, list[JsonValue]] = {}
    for sport, options in OPTIONS.items():
        for key, (label, kind, _) in options.items():
            title, these = f"{label} ({sport})", choices.setdefault(key, [])
            if isinstance(kind, Choice) and kind.words:
                these.append({"title": title, "enum": [*kind.labels()]})
            if isinstance(kind, Choice) and kind.numbers:
                ends = {"minimum": kind.numbers[0], "maximum": kind.numbers[-1]}
                these.append({"title": title, "type": "integer", **ends})
    loosely = schema["additionalProperties"]
    schema["properties"] = {key: {"anyOf": [*these, loosely]} for key, these in choices.items()}


Id = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Text = Annotated[str, Field(max_length=1_000)]
QueryText = Annotated[str, Query(max_length=200)]
Place = Annotated[int | None, Query(gt=-(2**63), lt=2**63)]  # in the order of results
RuleSetName = Annotated[Text, one_of(RULE_SETS)]
LevelName = Annotated[Text, one_of(LEVELS)]
WaxName = Annotated[Text, one_of(WAXES)]
Play = Annotated[str, Field(max_length=limits.PLAY_CHARACTERS)]
Players = Annotated[
    list[Annotated[list[Text], _FIRST_FAULT] | Text], Field(min_length=2, max_length=2)
]
First = Annotated[Text, Field(description="A, B, toss, or a player's name")]
Scores = Annotated[list[StrictInt], Field(min_length=2, max_length=2)]
Options = Annotated[
    dict[
        Text, Text | bool | int | float | Annotated[list[int | float | Text], _FIRST_FAULT] | None
    ],
    BeforeValidator(_few),
    Field(json_schema_extra=_describe_options),
]
Levels = Annotated[list[LevelName | None], Field(min_length=2, max_length=2)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Restitution = Annotated[Number, Field(json_schema_extra={"minimum": 0, "maximum": 1})]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt field would be a rule not applied
