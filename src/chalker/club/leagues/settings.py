"""How a league is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ...referee.options import rule_set
from ...referee.rules import Rules, Sport

MOST_ON_A_ROSTER = 20

Opener = Literal["toss", "home", "away", "alternate"]
TieBreak = Literal["points", "wins", "games", "head-to-head", "difference", "scored"]
Reporter = Literal["either", "home"]


@dataclass(frozen=True)
class CardGame:
    """One line of the card. A side has from `fewest` to `most` players."""

    rules: str = "knock-off"
    options: Mapping[str, str] = field(default_factory=dict)
    fewest: int = 2
    most: int = 2
    opens: Opener = "toss"  # who throws first, so the other side has the first hammer

    @property
    def resolved(self) -> Rules:
        return rule_set(self.rules, self.options)


@dataclass(frozen=True)
class Points:
    """League points."""

    game: int = 0
    win: int = 2
    draw: int = 1
    loss: int = 0
    forfeit: int = 0  # for the team that forfeits, in place of `loss`


@dataclass(frozen=True)
class Settings:
    zone: str = "UTC"
    card: tuple[CardGame, ...] = (CardGame(),) * 3
    best_of: bool = False  # a fixture ends once a team has won most of the card
    points: Points = Points()
    tie_breaks: tuple[TieBreak, ...] = ("points", "head-to-head", "games", "difference")
    reporter: Reporter = "either"
    stands_after: int = 12  # hours, unless the other captain disputes it
    handicaps: bool = False  # netted, from the line-ups
    minutes: int = 90  # that a fixture takes, for calendars and clashes
    earlier_cards: tuple[tuple[CardGame, ...], ...] = ()  # this season's, for correcting old games

    @property
    def sport(self) -> Sport:
        return self.card[0].resolved.sport


@dataclass(frozen=True)
class Plan:
    """What the fixture list is made from. Dates and times are on the league's clock."""

    first: str | None = None
    skip: tuple[str, ...] = ()
    times: tuple[str, ...] = ("19:00",)  # of a night's slots
    legs: int = 2
    per_night: int = 1  # fixtures for each team
    seed: int = 0
    firsts: Mapping[str, str] = field(default_factory=dict)  # of divisions on another night
