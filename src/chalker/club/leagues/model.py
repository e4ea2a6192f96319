"""The facts of a league: its teams, its fixtures, and what happened in each. Home comes first."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from ...referee.errors import ChalkerError
from .settings import Plan, Settings

HOME, AWAY = 0, 1
Lineups = tuple[tuple[str, ...], tuple[str, ...]]  # players' ids, in throwing order
Leaving = Literal["void", "forfeit"]  # all its fixtures are struck out, or the rest are forfeited
State = Literal["open", "reported", "disputed", "stands"]


class LeagueError(ChalkerError):
    """Something that cannot be done to the league as it stands."""


class Venue(NamedTuple):
    name: str
    tables: int = 1


class Member(NamedTuple):
    player: str
    handicap: int = 0


class Team(NamedTuple):
    """The roster is today's. Fixtures keep their own line-ups, so it never changes the past."""

    id: str
    name: str
    roster: tuple[Member, ...] = ()
    captain: str | None = None
    division: str | None = None
    venue: str | None = None
    left: Leaving | None = None


class FixtureGame(NamedTuple):
    """One game of the card. `id` is its result's, and its game's if it is `live`."""

    id: str = ""
    players: Lineups = ((), ())
    live: bool = False
    start: tuple[int, int] = (0, 0)
    score: tuple[int, int] | None = None
    winner: int | None = None
    forfeit: bool = False  # given to the winner without being played


class Fixture(NamedTuple):
    number: int
    home: str
    away: str
    week: int
    slot: int = 1
    leg: int = 1
    date: str | None = None  # on the league's clock
    time: str | None = None
    venue: str | None = None
    postponed: bool = False
    place: int = 0  # in a playoff across divisions, the place that both teams had
    games: tuple[FixtureGame, ...] = ()  # none, or one for each game of the card
    substitutes: Lineups = ((), ())  # who in the line-ups was not on the roster
    forfeits: tuple[int, ...] = ()  # the sides that forfeit the whole fixture
    state: State = "open"
    reported_by: int | None = None  # a side, or None for the secretary or a pad
    reported: int = 0  # when its wait began; in milliseconds, as `changed` is
    dispute: str = ""
    version: int = 0  # raised by every save, for two captains at once and for calendars
    changed: int = 0

    @property
    def teams(self) -> tuple[str, str]:
        return self.home, self.away


class Penalty(NamedTuple):
    id: str
    team: str
    points: int  # taken away
    why: str = ""


@dataclass(frozen=True)
class League:
    settings: Settings
    plan: Plan = field(default_factory=Plan)
    venues: tuple[Venue, ...] = ()
    teams: tuple[Team, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    playoffs: tuple[str, ...] = ()  # the events that were seeded from the table
    follows: str | None = None  # last season's league
    fixtures: Mapping[int, Fixture] = field(default_factory=dict)

    def team(self, id: str) -> Team:
        for team in self.teams:
            if team.id == id:
                return team
        raise LeagueError("there is no such team in this league")

    def fixture(self, number: int) -> Fixture:
        if number not in self.fixtures:
            raise LeagueError(f"there is no fixture {number}")
        return self.fixtures[number]

    def with_team(self, changed: Team) -> Self:
        return replace(self, teams=tuple(changed if t.id == changed.id else t for t in self.teams))

    def with_fixtures(self, *changed: Fixture) -> Self:
        return replace(self, fixtures={**self.fixtures, **{one.number: one for one in changed}})
