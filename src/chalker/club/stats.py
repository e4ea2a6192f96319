"""What each player did in a game, counted from the referee's calls and rounds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypedDict

from ..referee.calls import Call
from ..referee.errors import listed
from ..referee.game import Game
from ..referee.notation import read_play
from ..referee.rules import Rules, ShuffleboardRules, Sport, WashersRules
from ..referee.shuffleboard.calls import Counted
from ..referee.shuffleboard.frames import Zone
from ..referee.shuffleboard.game import ShuffleboardGame
from ..referee.sides import SIDES, Side, leader, partner_due
from ..referee.washers.calls import Bust, Cancelled, KnockedIn
from ..referee.washers.outlook import order_can_matter
from ..referee.washers.throws import Near
from .ratings import Teams

_Counts = Iterator[tuple[Side, str, int]]
_HOLE = "hole "
# A tally from other equipment than the usual is named like "on box=1 cup=3|throws".
_ON, _THEN = "on ", "|"
_THREE_HOLES, _FOUR_ZONES = (1, 3, 5), "4 zones"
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
    closest: int  # rounds in which the closest washer was theirs


class ShuffleboardStats(_Shared):
    hammer_frames: int
    hammer_points: int
    steal_chances: int
    steals: int
    points_a_hammer: float | None
    hangers: int


Stats = WashersStats | ShuffleboardStats


class EquipmentStats(TypedDict):
    """From the games on one kind of board or table. `names` are its holes', by value."""

    title: str
    names: dict[str, str]
    stats: Stats


def tally(game: Game, teams: Teams) -> dict[tuple[str, str], int]:
    """Counts by player and name. `teams` are the players' ids, in the order of `game.players`."""
    counts = Counter((player, "games") for team in teams for player in set(team))
    for after in game.history:
        before = after.undo()
        for side, name, amount in _play(before, after):
            team = teams[side]
            counts[team[partner_due(before.round_number, len(team))], name] += amount
    equipment = _equipment(game.rules)
    on = equipment and f"{_ON}{equipment}{_THEN}"
    return {(player, on + name): amount for (player, name), amount in counts.items() if amount}


def _equipment(rules: Rules) -> str:
    """Empty for the usual."""
    if isinstance(rules, ShuffleboardRules):
        return _FOUR_ZONES if len(rules.zones) == 4 else ""
    if rules.names:
        named = sorted(zip(rules.holes, rules.names, strict=True))
        return " ".join(f"{name.lower()}={hole}" for hole, name in named)
    holes = tuple(sorted(rules.holes))
    return "" if holes == _THREE_HOLES else " ".join(map(str, holes))


def is_of_games(name: str) -> bool:
    return name.rpartition(_THEN)[2] == "games"


def summary(sport: Sport, totals: Mapping[str, int]) -> Stats:
    """A player's tallies from many games, on any equipment, with their averages."""
    n: Counter[str] = Counter()
    for name, amount in totals.items():
        n[name.rpartition(_THEN)[2]] += amount
    shared = _Shared(
        games=n["games"],
        rounds=n["rounds"],
        points=n["points"],
        points_a_round=_average(n["points"], n["rounds"]),
    )
    return _SPORTS[sport].summary(shared, n)


def by_equipment(sport: Sport, totals: Mapping[str, int]) -> list[EquipmentStats]:
    """The most played on first. A 3 in a box is not the feat that a 3 on a board is."""
    apart: dict[str, dict[str, int]] = defaultdict(dict)
    for name, amount in totals.items():
        apart[name.rpartition(_THEN)[0].removeprefix(_ON)][name] = amount
    found = [_described(sport, on, summary(sport, apart[on])) for on in sorted(apart)]
    return sorted(found, key=lambda one: -one["stats"]["games"])


def _described(sport: Sport, equipment: str, stats: Stats) -> EquipmentStats:
    if equipment in ("", _FOUR_ZONES):
        title = "Four-zone table" if equipment else _SPORTS[sport].usual
        return {"title": title, "names": {}, "stats": stats}
    holes = [hole.rpartition("=") for hole in equipment.split()]
    names = {value: name for name, _, value in holes if name}
    title = listed((f"{name} {value}".strip() for name, _, value in holes), "and")
    title = title.capitalize() if names else f"Hole{'s' * (len(holes) > 1)} worth {title}"
    return {"title": title, "names": names, "stats": stats}


def _play(before: Game, after: Game) -> _Counts:
    yield from _SPORTS[before.rules.sport].counts(before, after)
    if settled := after.settled:
        for side in SIDES:
            yield side, "rounds", 1
            yield side, "points", settled.points[side]


def _throw(before: Game, after: Game) -> _Counts:
    assert before.next
    assert after.last_play
    assert isinstance(before.rules, WashersRules)
    # From the play, since a washer that cancels or steps off is not also called as dropped.
    play = read_play(after.last_play)
    if isinstance(play, Near):
        if play.side:
            yield play.side, "closest", 1
    else:
        yield before.next, "throws", 1
        if play.holed:
            yield before.next, f"{_HOLE}{play.lands}", 1
    for call in after.calls:
        name = _WASHERS_CALLS.get(type(call))
        if call.side and name and (name != "cancels" or _cancels_are_known(before.rules)):
            yield call.side, name, 1


def _cancels_are_known(rules: WashersRules) -> bool:
    """A round that is entered as it lies has a made-up order, which may decide who cancelled."""
    return order_can_matter(rules) or (rules.cancel, rules.turns) == ("hole", "in-a-row")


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
        "closest": n["closest"],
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
    usual: str  # equipment


_SPORTS: dict[Sport, _OfASport] = {
    "washers": _OfASport(_throw, _washers, "Three-hole board"),
    "shuffleboard": _OfASport(_frame, _shuffleboard, "Three-zone table"),
}
