"""What each player did in a game, counted from the referee's calls and rounds."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ..referee import calls
from ..referee.game import Game
from ..referee.notation import read_throw
from ..referee.plain import Json
from ..referee.shuffleboard.frames import Zone
from ..referee.shuffleboard.game import ShuffleboardGame
from ..referee.sides import SIDES, Side, leader, partner_due
from ..referee.washers.throws import MISS
from .ratings import Teams

_Counts = Iterator[tuple[Side, str, int]]
_HOLE = "hole "
_WASHERS_CALLS: dict[type[calls.Call], str] = {
    calls.Cancelled: "cancels",
    calls.Bust: "busts",
    calls.KnockedIn: "knocked_in",
}


def tally(game: Game, teams: Teams) -> dict[tuple[str, str], int]:
    """Counts by player and name. `teams` are the players' ids, in the order of `game.players`."""
    counts = Counter((player, "games") for team in teams for player in set(team))
    for after in game.history:
        before = after.undo()
        for side, name, amount in _play(before, after):
            team = teams[side]
            counts[team[partner_due(before.round_number, len(team))], name] += amount
    return {key: amount for key, amount in counts.items() if amount}


def _play(before: Game, after: Game) -> _Counts:
    if isinstance(before, ShuffleboardGame):
        yield from _frame(before.hammer, after)
    else:
        yield from _throw(before, after)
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


def _frame(hammer: Side | None, after: Game) -> _Counts:
    assert after.settled
    points = after.settled.points
    if hammer:
        yield hammer, "hammer_frames", 1
        yield hammer, "hammer_points", points[hammer]
        yield hammer.other, "steal_chances", 1
        yield hammer.other, "steals", int(leader(points) is hammer.other)
    for call in after.calls:
        if isinstance(call, calls.Counted) and call.side:
            hangers = sum(weight.zone in (Zone.HANGER, Zone.CORNER) for weight in call.weights)
            yield call.side, "hangers", hangers


def summary(sport: str, totals: Mapping[str, int]) -> Json:
    """A player's tallies from many games, with their averages."""
    n = Counter(totals)
    both = {name: n[name] for name in ("games", "rounds", "points")}
    shared = both | {"points_a_round": _average(n["points"], n["rounds"])}
    if sport == "washers":
        holes = sorted(int(name.removeprefix(_HOLE)) for name in n if name.startswith(_HOLE))
        hits = {str(hole): n[f"{_HOLE}{hole}"] for hole in holes}
        names = ("throws", "knocked_in", "cancels", "busts")
        return shared | {"hits": hits} | {name: n[name] for name in names}
    names = ("hammer_frames", "hammer_points", "steal_chances", "steals")
    return shared | {
        **{name: n[name] for name in names},
        "points_a_hammer": _average(n["hammer_points"], n["hammer_frames"]),
        "hangers": n["hangers"],
    }


def _average(total: int, count: int) -> float | None:
    return round(total / count, 2) if count else None
