"""A made-up club, with last week's results and a night in progress."""

import random
from collections.abc import Mapping, Sequence

from ..club.event.outcomes import Score
from ..club.event.states import states
from ..host import stamps
from ..store import boards as stored_boards
from ..store.database import Database, Transaction
from . import access, boards, entrants, events, matches, scoring
from .records import game_of, row_of

_NAMES = "Ann Bob Cy Di Eve Flo Gus Hal Ida Jo Kit Lou Max Nia Oz Pip".split()  # noqa: SIM905
_STEP_OFF = {"main": {"rules": "washers-stepoff"}}


def fill(database: Database) -> None:
    rng = random.Random(21)
    with database.write() as tx:
        key = access.organiser_key(tx)
        last_week = stamps.millis() - 7 * 24 * stamps.HOUR
        swiss = {"format": "swiss", "stages": _STEP_OFF}
        _enter_results(tx, key, _open(tx, key, "Last week's Swiss", swiss, _NAMES, last_week), rng)
        for number in (1, 2, 3):
            boards.add(tx, key, f"Board {number}", "washers")
        boards.add(tx, key, "The long table", "shuffleboard")
        cup = {"format": "double", "stages": _STEP_OFF | {"final": {"best_of": 3}}}
        tonight = _open(tx, key, "The Chalker Cup", cup, _NAMES[:13], None)
        while not _in_full_swing(tx, tonight):
            _throw_one(tx, rng)


def _open(
    tx: Transaction,
    key: str,
    name: str,
    settings: Mapping[str, object],
    who: Sequence[str],
    at: int | None,
) -> str:
    id: str = events.create(tx, key, name, settings, at)["id"]
    entrants.sign_up(tx, key, id, [{"players": [one], "checked_in": True} for one in who])
    events.draw(tx, key, id, seed=1, order=None)
    events.publish(tx, key, id)
    return id


def _in_full_swing(tx: Transaction, id: str) -> bool:
    statuses = [state.status for state in states(events.load(tx, id).event).values()]
    return statuses.count("done") >= 6 and statuses.count("playing") >= 2


def _enter_results(tx: Transaction, key: str, id: str, rng: random.Random) -> None:
    while ready := [n for n, s in states(events.load(tx, id).event).items() if s.status == "ready"]:
        loser = rng.randint(4, 20)
        score = (21, loser) if rng.random() < 0.6 else (loser, 21)
        matches.enter_result(tx, key, id, ready[0], [Score(score)])


def _throw_one(tx: Transaction, rng: random.Random) -> None:
    """One throw, on one of the boards that has a match."""
    rows = [row_of(tx, board.game_id) for board in stored_boards.every(tx) if board.game_id]
    row = rng.choice([row for row in rows if row.status == "playing"])
    game = game_of(row)
    play = rng.choice("0000135")
    if game.play(play).provisional < game.provisional and rng.random() < 0.7:
        play = "0"  # players mostly know when to throw one away
    request = scoring.Request("play", stamps.new_id(), row.version, None, {"play": play})
    scoring.change(tx, row.key, row.id, request)
