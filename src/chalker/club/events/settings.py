"""How an event is played."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal, TypedDict, cast

from ...referee.errors import SetupError, quoted, suggest
from ...referee.options import house_options, rule_set
from ...referee.rules import Rules, Sport

Teams = Literal["singles", "fixed", "blind", "balanced"]
Seeding = Literal["rating", "hand", "lot"]
Odd = Literal["alone", "waits"]
TieBreak = Literal["wins", "head-to-head", "difference", "points", "schedule"]

FORMATS = {
    "round-robin": "Round robin",
    "single": "Single elimination",
    "double": "Double elimination",
    "swiss": "Swiss",
    "pools": "Pools into playoffs",
    "switch": "Switch doubles",
}
TIE_BREAKS: dict[TieBreak, str] = {
    "wins": "Wins",
    "head-to-head": "Head to head",
    "difference": "Difference",
    "points": "Points",
    "schedule": "Strength of schedule",
}
TEAMS: dict[Teams, str] = {
    "singles": "Singles",
    "fixed": "Fixed teams",
    "blind": "Blind draw, at random",
    "balanced": "Blind draw, balanced by rating",
}
STAGES = ("main", "playoffs", "final")
MOST_ENTRANTS = 512
MOST_MATCHES = 10_000

WORDS = {
    "format": tuple(FORMATS),
    "teams": tuple(TEAMS),
    "seeding": ("rating", "hand", "lot"),
    "playoffs": ("single", "double"),
    "odd": ("alone", "waits"),
}
NUMBERS = {
    "legs": range(1, 3),
    "rounds": range(1, 101),
    "pools": range(1, 27),
    "advance": range(1, 17),
    "minutes": range(1, 241),
    "best_of": range(1, 16, 2),
    "time_limit": range(1, 601),
}


class StageView(TypedDict):
    rules: str
    options: dict[str, str]
    best_of: int
    time_limit: int | None


class SettingsView(TypedDict):
    format: str
    teams: Teams
    seeding: Seeding
    legs: int
    rounds: int | None
    pools: int | None
    advance: int
    playoffs: str
    third_place: bool
    odd: Odd
    tie_breaks: list[TieBreak]
    minutes: int
    aim_hints: bool
    boards: list[str] | None
    stages: dict[str, StageView]


@dataclass(frozen=True)
class Stage:
    rules: str = "washers-classic"
    options: Mapping[str, str] = field(default_factory=dict)
    best_of: int = 1
    time_limit: int | None = None  # minutes, from the match's first play

    @property
    def resolved(self) -> Rules:
        return rule_set(self.rules, self.options)

    @property
    def games_to_win(self) -> int:
        return self.best_of // 2 + 1


@dataclass(frozen=True)
class Settings:
    format: str = "single"
    teams: Teams = "singles"
    seeding: Seeding = "rating"
    legs: int = 1  # times that a round robin goes round
    rounds: int | None = None  # of Swiss or switch doubles; None suits the field
    pools: int | None = None
    advance: int = 2  # from each pool
    playoffs: str = "single"
    third_place: bool = False
    odd: Odd = "alone"  # the player left over in a blind draw
    tie_breaks: tuple[TieBreak, ...] = tuple(TIE_BREAKS)
    minutes: int = 15  # a game, for estimates
    aim_hints: bool = True  # whether a pad may say where to aim
    boards: tuple[str, ...] | None = None  # None: every board of the sport
    stages: Mapping[str, Stage] = field(default_factory=lambda: {"main": Stage()})

    @property
    def sport(self) -> Sport:
        return rule_set(self.stages["main"].rules).sport

    @property
    def blind(self) -> bool:
        return self.teams in ("blind", "balanced")

    @property
    def doubles(self) -> bool:
        return self.teams != "singles" or self.format == "switch"

    @property
    def knockout(self) -> bool:
        """A bracket and no table."""
        return self.format in ("single", "double")

    @property
    def ranks_wins_last(self) -> bool:
        return not self.knockout and self.tie_breaks[1:][-1:] == ("wins",)

    @property
    def entrants_a_match(self) -> int:
        return 4 if self.format == "switch" else 2

    def stage(self, name: str) -> Stage:
        """A stage that is not set is played like the one before it."""
        return next(self.stages[s] for s in STAGES[STAGES.index(name) :: -1] if s in self.stages)

    def plain(self) -> SettingsView:
        return cast(SettingsView, asdict(self))


def read_settings(given: Mapping[str, Any]) -> Settings:
    values = _checked(given, Settings)
    if values.get("format") == "switch" and values.get("teams", "singles") != "singles":
        raise SetupError("switch doubles makes its own teams; choose singles", key="teams")
    if "tie_breaks" in values:
        values["tie_breaks"] = _tie_breaks(values["tie_breaks"])
    if "boards" in values:
        values["boards"] = tuple(map(str, values["boards"]))
    if "stages" in values:
        values["stages"] = _stages(values["stages"])
    return Settings(**values)


def _checked(given: Mapping[str, Any], shape: type[Settings | Stage]) -> dict[str, Any]:
    names = [one.name for one in fields(shape)]
    values = {key: value for key, value in given.items() if value is not None}
    for key, value in values.items():
        if key not in names:
            raise SetupError(f"no setting {quoted(key)}; {suggest(key, names)}", key=key)
        if key in WORDS and value not in WORDS[key]:
            fix = suggest(str(value), WORDS[key])
            raise SetupError(f"{key} cannot be {quoted(value)}; {fix}", key=key)
        if key in NUMBERS and (type(value) is not int or value not in NUMBERS[key]):
            allowed = NUMBERS[key]
            kind = "an odd" if allowed.step == 2 else "a whole"
            raise SetupError(
                f"{key.replace('_', ' ')} cannot be {quoted(value)}; "
                f"use {kind} number from {allowed[0]} to {allowed[-1]}",
                key=key,
            )
    return values


def _tie_breaks(given: list[str]) -> tuple[str, ...]:
    for name in given:
        if name not in TIE_BREAKS:
            fix = suggest(name, TIE_BREAKS)
            raise SetupError(f"no tie-break {quoted(name)}; {fix}", key="tie_breaks")
    if not given:
        raise SetupError("choose at least one way to rank the table", key="tie_breaks")
    return tuple(dict.fromkeys(given))


def _stages(given: Mapping[str, Mapping[str, Any] | None]) -> dict[str, Stage]:
    for name in given:
        if name not in STAGES:
            raise SetupError(f"no stage {quoted(name)}; {suggest(name, STAGES)}", key="stages")
    stages: dict[str, Stage] = {}
    before = Stage()
    for name in STAGES:
        if given.get(name) is None and stages:
            continue
        values = _checked(given.get(name) or {}, Stage)
        inherited = {} if "rules" in values else before.options
        rules = rule_set(values.get("rules", before.rules), values.get("options", inherited))
        if stages and rules.sport != before.resolved.sport:
            raise SetupError("every stage must be the same sport", key="stages")
        values.update(rules=rules.name, options=house_options(rules))
        before = Stage(**values)
        stages[name] = before
    return stages
