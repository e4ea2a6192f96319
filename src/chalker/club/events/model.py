"""The facts of an event: who entered, what was drawn, and what happened in each match."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from ...referee.errors import ChalkerError
from .settings import Settings, Stage

Lineup = tuple[str, ...]  # the entrants on one side: one, two in switch doubles, or nobody
Sides = tuple[Lineup, Lineup]
MINUTE = 60_000  # times are in milliseconds
NOBODY: Lineup = ()

TABLES = ("table", "pool")
Group = Literal["table", "pool", "winners", "losers", "third", "final", "reset"]


class EventError(ChalkerError):
    """Something that cannot be done to the event as it stands."""


class Entrant(NamedTuple):
    id: str
    players: tuple[str, ...]
    credited: tuple[str, ...]  # the regulars, where a substitute plays
    name: str | None = None  # a team's own
    checked_in: bool = False
    handicap: int = 0
    pool: int = 0
    withdrawn: bool = False
    former: tuple[str, ...] = ()  # players who have been swapped out
    keeps_place: bool = False  # left with their table already played
    walkovers: tuple[int, ...] = ()  # matches won by a bye or a forfeit before leaving
    own_handicap: bool = False  # a drawn team's was set, and is not its players' average


def has_left(signup: Entrant) -> bool:
    """Left a drawn team, and has not been checked in again."""
    return not signup.checked_in and signup.players[0] in signup.former


class Slot(NamedTuple):
    """Where one side of a match comes from."""

    kind: Literal["entrants", "winner", "loser", "place"] = "entrants"
    entrants: Lineup = NOBODY
    match: int = 0
    pool: int = 0
    place: int = 0


class Leg(NamedTuple):
    """One game of a match. A `live` one is scored play by play, and `id` is then the game's."""

    id: str
    live: bool
    score: tuple[int, int] | None = None
    winner: int | None = None
    begun: int | None = None


class Match(NamedTuple):
    number: int
    group: Group
    round: int
    a: Slot
    b: Slot
    pool: int = 0
    sides: Sides | None = None  # who it was called for, or played by
    legs: tuple[Leg, ...] = ()
    forfeits: tuple[int, ...] = ()
    void: bool = False
    timed_out: bool = False
    stands: Sides | None = None  # who went on and who dropped, whatever the result now says
    displaced: tuple[Leg, ...] = ()  # played before a correction moved the players elsewhere
    board: str | None = None
    held: bool = False
    not_before: int = 0
    ended: int = 0
    start: tuple[int, int] | None = None  # the handicaps that it began on
    played_by: Sides | None = None  # the players' ids, if a team has changed since
    label: int | None = None  # the number that people see, if not `number`; 0 for a bye
    typed_from: str | None = None  # the game on whose pad the final score was typed

    @property
    def seen_as(self) -> int:
        return self.number if self.label is None else self.label

    def __str__(self) -> str:
        return f"match {self.seen_as}" if self.seen_as else "the bye"

    @property
    def started(self) -> bool:
        return bool(self.forfeits) or any(leg.begun is not None for leg in self.legs)

    @property
    def begun(self) -> int | None:
        """When its first play was made."""
        return min((leg.begun for leg in self.legs if leg.begun), default=None)

    @property
    def wins(self) -> tuple[int, int]:
        winners = [leg.winner for leg in self.legs]
        return winners.count(0), winners.count(1)

    @property
    def open_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if leg.winner is None), None)

    def cleared(self) -> "Match":
        """As it was drawn. One that was let stand remembers for which sides."""
        kept = Match(*self[:6], displaced=self.displaced, held=self.held, label=self.label)
        return kept._replace(stands=self.stands, sides=self.sides) if self.stands else kept

    def recalled(self) -> "Match":
        """Without a game that was called and has not begun."""
        legs = tuple(leg for leg in self.legs if leg.begun is not None)
        keeps_sides = legs or self.forfeits or self.stands
        return self._replace(legs=legs, sides=self.sides if keeps_sides else None)


@dataclass(frozen=True)
class Event:
    settings: Settings
    seed: int = 0
    phase: Literal["sign-up", "draft", "running", "paused"] = "sign-up"
    started: int = 0
    rounds: int = 0  # of Swiss or switch doubles, fixed by the draw
    signups: tuple[Entrant, ...] = ()
    entrants: tuple[Entrant, ...] = ()  # in the draw, by seed
    qualified: tuple[Lineup | None, ...] | None = None  # each pool's order, if it was let stand
    counts_leavers: bool = False  # as an event that began under release 1.0 does
    matches: Mapping[int, Match] = field(default_factory=dict)
    # What `states` works out, kept because an event never changes.
    memo: dict[str, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def published(self) -> bool:
        return self.phase in ("running", "paused")

    def entrant(self, id: str) -> Entrant:
        if "entrants" not in self.memo:
            self.memo["entrants"] = {entrant.id: entrant for entrant in self.entrants}
        entrant: Entrant | None = self.memo["entrants"].get(id)
        if entrant is None:
            raise EventError("that entrant is not in the draw")
        return entrant

    def match(self, number: int) -> Match:
        if number not in self.matches:
            raise EventError(f"there is no match {number}")
        return self.matches[number]

    def players(self, lineup: Lineup) -> tuple[str, ...]:
        return tuple(player for id in lineup for player in self.entrant(id).players)

    def stage_of(self, match: Match) -> Stage:
        if match.group in ("final", "reset"):
            return self.settings.stage("final")
        playoffs = self.settings.format == "pools" and match.group != "pool"
        return self.settings.stage("playoffs" if playoffs else "main")

    def deadline(self, match: Match) -> int | None:
        limit = self.stage_of(match).time_limit
        return match.begun + limit * MINUTE if limit and match.begun else None

    @property
    def next_number(self) -> int:
        return max(self.matches, default=0) + 1

    def with_matches(self, *changed: Match) -> Self:
        if not changed:
            return self
        event = replace(self, matches={**self.matches, **{m.number: m for m in changed}})
        known = self.memo.get("states")
        event.memo["earlier"] = (self.matches, known) if known else self.memo.get("earlier")
        return event

    def with_entrant(self, changed: Entrant) -> Self:
        entrants = tuple(changed if one.id == changed.id else one for one in self.entrants)
        return replace(self, entrants=entrants)


def named(*entrants: str) -> Slot:
    return Slot("entrants", entrants)


def winner_of(match: Match) -> Slot:
    return Slot("winner", match=match.number)


def loser_of(match: Match) -> Slot:
    return Slot("loser", match=match.number)
