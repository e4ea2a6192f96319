"""The shapes of request bodies. What they may say is for the referee to decide."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from ...referee import limits

Id = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Text = Annotated[str, Field(max_length=1_000)]
Play = Annotated[str, Field(max_length=limits.PLAY_CHARACTERS)]
Players = Annotated[list[list[Text] | Text], Field(min_length=2, max_length=2)]
Scores = Annotated[list[StrictInt], Field(min_length=2, max_length=2)]
Options = dict[Text, Text | bool | int | float | list[int | float] | None]
Levels = Annotated[list[Text | None], Field(min_length=2, max_length=2)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Letter = Literal["A", "B"]
Sport = Literal["washers", "shuffleboard"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt field would be a rule not applied
