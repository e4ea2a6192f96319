"""A player's skill: the level that they chose, their games' throws and their practice."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, TypedDict

from ...coach.records import make_record
from ...coach.skill import LEVELS, USUAL_LEVEL, Level, Record, WashersSkill, grade_of
from ...coach.skill_file import write_skill
from ...coach.washers.estimate import throw_name, washers_estimate
from ...host.stamps import millis
from ...referee.errors import SetupError, listed
from ...referee.washers.throws import MISS
from ...store import results, skills
from ...store.database import Transaction
from .. import access
from ..refusals import RefusedError
from .players import PlayerView, find, ids_of, player_of, player_view

HOLES: Final = (1, 3, 5)
MOST_THROWS = 3_000  # of practice, for each player; older ones make way


class ThrowCounts(TypedDict):
    games: int
    practice: int


class LandingChance(TypedDict):
    """The true chance is between `low` and `high` nine times in ten."""

    chance: float
    low: float
    high: float


class SkillAtAim(TypedDict):
    throws: ThrowCounts
    lands: dict[str, LandingChance]


class SkillView(PlayerView):
    """`level` is the one that they chose. `aims` and `lands` are by the hole's value."""

    level: Level
    plays_like: Level
    grade: float
    throws: ThrowCounts
    aims: dict[str, SkillAtAim]


def record_of(tx: Transaction, player_id: str) -> Record:
    ids = ids_of(tx, player_of(tx, player_id))
    return _record(tx, ids, skills.practice(tx, ids))


def records_of(tx: Transaction, names: Sequence[str]) -> list[Record | None]:
    """None for a name that is no club player's."""
    found = (find(tx, name) for name in names)
    return [record_of(tx, player.id) if player else None for player in found]


def _record(tx: Transaction, ids: list[str], practice: dict[skills.Throw, int]) -> Record:
    counts = Counter({throw_name(*throw): n for throw, n in practice.items()})
    for totals in results.totals(tx, ids).values():
        counts.update(totals)
    chosen = skills.levels_of(tx, ids)  # the player's own choice comes before a duplicate's
    return make_record(next((chosen[id] for id in ids if id in chosen), USUAL_LEVEL), counts)


def skill(tx: Transaction, id: str) -> SkillView:
    player = player_of(tx, id)
    ids = ids_of(tx, player)
    practice = skills.practice(tx, ids)
    record = _record(tx, ids, practice)
    estimate = washers_estimate(record)

    def aiming_at(aim: int) -> SkillAtAim:
        practised = sum(n for (aimed, _), n in practice.items() if aimed == aim)
        rows = zip(HOLES, estimate.chances[aim], estimate.low[aim], estimate.high[aim], strict=True)
        return {
            "throws": {"games": estimate.throws[aim] - practised, "practice": practised},
            "lands": {
                str(hole): {
                    "chance": round(chance, 4),
                    "low": round(low, 4),
                    "high": round(high, 4),
                }
                for hole, chance, low, high in rows
            },
        }

    practised = sum(practice.values())
    return {
        **player_view(player),
        "level": LEVELS[grade_of(record.level)],
        "plays_like": estimate.level,
        "grade": round(estimate.grade, 2),
        "throws": {"games": sum(estimate.throws) - practised, "practice": practised},
        "aims": {str(hole): aiming_at(aim) for aim, hole in enumerate(HOLES)},
    }


def skill_file(tx: Transaction, id: str) -> str:
    return write_skill(WashersSkill(washers_estimate(record_of(tx, id)).chances), HOLES)


def choose_level(tx: Transaction, key: str | None, id: str, level: str) -> None:
    _need_open(tx, key)
    grade_of(level)
    skills.set_level(tx, player_of(tx, id).id, level)


def add_throw(tx: Transaction, key: str | None, id: str, throw: str, aim: int, lands: int) -> None:
    """`aim` and `lands` are the holes' values. A throw that is sent again counts once."""
    _need_open(tx, key)
    holes = listed([str(hole) for hole in HOLES])
    if aim not in HOLES:
        raise SetupError(f"there is no such hole to aim at; use {holes}", key="aim")
    if lands not in (MISS, *HOLES):
        raise SetupError(f"there is no such hole; use {holes}, or 0 for a miss", key="lands")
    ids = ids_of(tx, player := player_of(tx, id))
    if not skills.has_throw(tx, ids, throw):
        places = HOLES.index(aim), None if lands == MISS else HOLES.index(lands)
        skills.add_throw(tx, player.id, throw, places, millis())
        skills.keep_latest(tx, ids, MOST_THROWS)


def undo_throw(tx: Transaction, key: str | None, id: str, throw: str) -> None:
    """A throw that is not there is no error, since the phone cannot know whether it arrived."""
    _need_open(tx, key)
    skills.remove_throw(tx, ids_of(tx, player_of(tx, id)), throw)


def clear_practice(tx: Transaction, key: str | None, id: str) -> None:
    access.need_organiser(tx, key)
    skills.clear_practice(tx, ids_of(tx, player_of(tx, id)))


def _need_open(tx: Transaction, key: str | None) -> None:
    try:
        access.need_casual_games(tx, key)
    except RefusedError as refusal:  # its advice, to scan a board's code, is no help here
        raise type(refusal)(
            "the organiser has closed casual games, and with them practice and choosing a level"
        ) from None
