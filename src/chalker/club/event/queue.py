"""Who has waited longest, and roughly when things will happen."""

import heapq
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .draw import lay_out, round_count
from .model import Entrant, Event, EventError, Match, Slot
from .rounds import last_round
from .settings import Settings
from .states import OPEN, states

_MINUTE = 60_000
_MOST_SIMULATED = 600  # matches; beyond this the boards are simply always full


class Waiting(NamedTuple):
    """Sorts into the order of calling."""

    fresh: bool  # a match that has begun and lost its board goes first
    since: int
    round: int
    number: int


def queue(event: Event) -> list[Waiting]:
    """The matches that want a board. One has waited since the last of its players finished."""
    if "queue" not in event.memo:
        known = states(event)
        free_since: dict[str, int] = {}
        for match in event.matches.values():
            if match.ended and match.sides:
                for id in match.sides[0] + match.sides[1]:
                    free_since[id] = max(free_since.get(id, 0), match.ended)
        waiting = []
        for number, state in known.items():
            match = event.matches[number]
            if state.status in ("ready", "playing") and not (match.board or match.held):
                since = max(event.started, match.not_before)
                for lineup in state.known_sides:
                    for id in lineup:
                        since = max(since, free_since.get(id, 0))
                waiting.append(Waiting(state.status == "ready", since, match.round, number))
        event.memo["queue"] = sorted(waiting)
    order: list[Waiting] = event.memo["queue"]
    return order


def _length(event: Event, match: Match) -> int:
    stage = event.stage_of(match)
    games = (stage.best_of + stage.best_of // 2 + 1) / 2  # between a sweep and the full distance
    minutes = games * event.settings.minutes
    return round(min(minutes, stage.time_limit or minutes) * _MINUTE)


def forecast(event: Event, boards: int, now: int) -> tuple[dict[int, int], int]:
    """When the matches to come should start, and when the last should end, if all run to time."""
    known, boards = states(event), max(boards, 1)
    todo = {n: event.matches[n] for n, state in known.items() if state.status in OPEN}
    ends: dict[int, int] = {}
    starts: dict[int, int] = {}
    free_at: dict[str, int] = {}
    board_free: list[int] = []

    def book(match: Match, start: int, length: int) -> None:
        starts[match.number], ends[match.number] = start, start + length
        free_at.update(dict.fromkeys(sum(known[match.number].known_sides, ()), start + length))
        del todo[match.number]

    for match in [match for match in todo.values() if match.board]:
        begun = next((leg.begun for leg in match.legs if leg.begun), now)
        book(match, now, max(2 * _MINUTE, _length(event, match) - (now - begun)))
        board_free.append(ends[match.number])
    board_free = sorted(board_free + [now] * (boards - len(board_free)))
    rank = {waiting.number: at for at, waiting in enumerate(queue(event))}

    def earliest(match: Match) -> float:
        after = [
            free_at.get(id, 0) for lineup in known[match.number].sides if lineup for id in lineup
        ]
        for slot in (match.a, match.b):
            pool = (
                [m.number for m in event.matches.values() if m.pool == slot.pool]
                if slot.pool
                else []
            )
            for feeder in pool or [slot.match]:
                if feeder in todo:
                    return math.inf
                after.append(ends.get(feeder, 0))
        return max(match.not_before, *after)

    budget = _MOST_SIMULATED * 20
    while todo and budget > 0:
        budget -= len(todo)
        ready = min(todo.values(), key=lambda m: (earliest(m), rank.get(m.number, m.number)))
        start = max(board_free[0], int(earliest(ready)))
        if _is_hollow(event, ready):
            book(ready, int(earliest(ready)), 0)
        else:
            book(ready, start, _length(event, ready))
            heapq.heapreplace(board_free, ends[ready.number])
    rest = sum(_length(event, m) for m in todo.values() if not _is_hollow(event, m))
    finish = max([now, *ends.values()]) + rest // min(boards, max(1, len(event.entrants) // 2))
    return starts, finish + _swiss_to_come(event, boards)


def _is_hollow(event: Event, match: Match) -> bool:
    """A bye that is still waiting for its one side, or a reset that may not be needed."""
    state = states(event)[match.number]
    return () in state.sides or (match.group == "reset" and state.status == "waiting")


def _swiss_to_come(event: Event, boards: int) -> int:
    if event.settings.format != "swiss":
        return 0
    matches = sum(not entrant.withdrawn for entrant in event.entrants) // 2
    length = _length(event, next(iter(event.matches.values())))
    return (event.rounds - last_round(event)) * math.ceil(matches / boards) * length


class Estimate(NamedTuple):
    matches: int
    minutes: int


def estimate(settings: Settings, entrants: int, boards: int) -> Estimate | None:
    """How long a format takes from the draw, or None if it cannot be played by that many."""
    if entrants < (4 if settings.format == "switch" else 2):
        return None
    field: Sequence[Entrant] = [Entrant(str(n), (str(n),), (str(n),)) for n in range(entrants)]
    if settings.format in ("swiss", "switch", "round-robin"):
        return _by_rounds(settings, entrants, max(boards, 1))
    try:
        event = replace(lay_out(Event(settings), field), phase="running")
    except EventError:
        return None
    real = [m for m in event.matches.values() if states(event)[m.number].status in OPEN]
    matches = sum(not _is_hollow(event, match) for match in real)
    return Estimate(matches, forecast(event, boards, 0)[1] // _MINUTE)


def _by_rounds(settings: Settings, entrants: int, boards: int) -> Estimate:
    at_once = entrants // (4 if settings.format == "switch" else 2)
    rounds = round_count(settings, entrants) or settings.legs * (entrants - 1 + entrants % 2)
    if settings.format == "swiss":  # which alone has to wait for the end of each round
        turns = rounds * math.ceil(at_once / boards)
    else:
        turns = math.ceil(rounds * at_once / min(boards, at_once))
    length = _length(Event(settings), Match(0, "table", 1, Slot(), Slot()))
    return Estimate(rounds * at_once, turns * length // _MINUTE)
