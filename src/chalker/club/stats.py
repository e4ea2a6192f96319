"""What each player did in a game, counted from the referee's calls and rounds."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypedDict

from ..referee.calls import Call
from ..referee.game import Game
from ..referee.notation import read_throw
from ..referee.rules import Sport
from ..referee.shuffleboard.calls import Counted
from ..referee.shuffleboard.frames import Zone
from ..referee.shuffleboard.game import ShuffleboardGame
from ..referee.sides import SIDES, Side, leader, partner_due
from ..referee.washers.calls import Bust, Cancelled, KnockedIn
from ..referee.washers.throws import MISS
from .ratings import Teams

_Counts = Iterator[tuple[Side, str, int]]
_HOLE = "hole "
_WASHERS_CALLS: dict[type[Call], str] = {
    Cancelled: "cancels",
    Bust: "busts",
    KnockedIn: "knocked_in",
}


class _Shared(TypedDict):
    games: int
    rounds: int
    points: int
    points_a_round: float | None


class WashersStats(_Shared):
    """`hits` are by the hole's value."""

    hits: dict[str, int]
    throws: int
    knocked_in: int
    cancels: int
    busts: int


class ShuffleboardStats(_Shared):
    hammer_frames: int
    hammer_points: int
    steal_chances: int
    steals: int
    points_a_hammer: float | None
    hangers: int


Stats = WashersStats | ShuffleboardStats


def tally(game: Game, teams: Teams) -> dict[tuple[str, str], int]:
    """Counts by player and name. `teams` are the players' ids, in the order of `game.players`."""
    counts = Counter((player, "games") for team in teams for player in set(team))
    for after in game.history:
        before = after.undo()
        for side, name, amount in _play(before, after):
            team = teams[side]
            counts[team[partner_due(before.round_number, len(team))], name] += amount
    return {key: amount for key, amount in counts.items() if amount}


def summary(sport: Sport, totals: Mapping[str, int]) -> Stats:
    """A player's tallies from many games, with their averages."""
    n = Counter(totals)
    shared = _Shared(
        games=n["games"],
        rounds=n["rounds"],
        points=n["points"],
        points_a_round=_average(n["points"], n["rounds"]),
    )
    return _SPORTS[sport].summary(shared, n)


def _play(before: Game, after: Game) -> _Counts:
    yield from _SPORTS[before.rules.sport].counts(before, after)
    if settled := after.settled:
        for side in SIDES:
            yield side, "rounds", 1
            yield side, "points", settled.points[side]


def _throw(before: Game, after: Game) -> _Counts:
    assert before.next
    assert after.last_play
    yield before.next, "throws", 1
    # From the play, since a washer that cancels or steps off is not also called as dropped.
    if (hole := read_throw(after.last_play).lands) > MISS:
        yield before.next, f"{_HOLE}{hole}", 1
    for call in after.calls:
        if call.side and (name := _WASHERS_CALLS.get(type(call))):
            yield call.side, name, 1


def _frame(before: Game, after: Game) -> _Counts:
    assert isinstance(before, ShuffleboardGame)
    assert after.settled
    points = after.settled.points
    if hammer := before.hammer:
        yield hammer, "hammer_frames", 1
        yield hammer, "hammer_points", points[hammer]
        yield hammer.other, "steal_chances", 1
        yield hammer.other, "steals", int(leader(points) is hammer.other)
    for call in after.calls:
        if isinstance(call, Counted) and call.side:
            hangers = sum(weight.zone in (Zone.HANGER, Zone.CORNER) for weight in call.weights)
            yield call.side, "hangers", hangers


def _washers(shared: _Shared, n: Counter[str]) -> WashersStats:
    holes = sorted(int(name.removeprefix(_HOLE)) for name in n if name.startswith(_HOLE))
    return {
        **shared,
        "hits": {str(hole): n[f"{_HOLE}{hole}"] for hole in holes},
        "throws": n["throws"],
        "knocked_in": n["knocked_in"],
        "cancels": n["cancels"],
        "busts": n["busts"],
    }


def _shuffleboard(shared: _Shared, n: Counter[str]) -> ShuffleboardStats:
    return {
        **shared,
        "hammer_frames": n["hammer_frames"],
        "hammer_points": n["hammer_points"],
        "steal_chances": n["steal_chances"],
        "steals": n["steals"],
        "points_a_hammer": _average(n["hammer_points"], n["hammer_frames"]),
        "hangers": n["hangers"],
    }


def _average(total: int, count: int) -> float | None:
    return round(total / count, 2) if count else None


class _OfASport(NamedTuple):
    counts: Callable[[Game, Game], _Counts]
    summary: Callable[[_Shared, Counter[str]], Stats]


_SPORTS: dict[Sport, _OfASport] = {
    "washers": _OfASport(_throw, _washers),
    "shuffleboard": _OfASport(_frame, _shuffleboard),
}
