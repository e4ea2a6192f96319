"""An event as the API, the pages and the exports show it. All three read these, so they agree."""

import threading
from functools import lru_cache

from ...club.events import field, wording
from ...club.events.model import TABLES, Entrant, Event, Leg, Match
from ...club.events.outcomes import rules_of, start_of
from ...club.events.outlook import Outlook, outlook
from ...club.events.placings import placings
from ...club.events.queue import queue
from ...club.events.settings import TIE_BREAKS
from ...club.events.states import OPEN, State, players_of, states, table
from ...club.events.timing import forecast
from ...host import stamps
from ...referee.plain import Json
from ...referee.sides import SIDES, Side
from ...referee.words.rules_card import rules_title
from ...store import boards, seasons
from ...store.database import Transaction
from .. import access
from ..players import players
from ..players.players import Player
from ..refusals import NotFoundError
from . import director, loading
from .events import summary
from .floor import boards_for

_DECIDERS = TIE_BREAKS | {"seed": "Seed"}
_forecasting = threading.Lock()  # every viewer asks at once, and one can work it out for all


def _visible(tx: Transaction, key: str | None, id: str) -> loading.Stored:
    """Until it is published, a draw is for the organiser's eyes."""
    row, event = loading.load(tx, id)
    if event.phase == "draft" and not access.is_organiser(tx, key):
        event = field.undrawn(event)
    return loading.Stored(row, event)


def whole(tx: Transaction, key: str | None, id: str) -> Json:
    row, event = _visible(tx, key, id)
    people = loading.people(tx, event)
    names = {id: player.name for id, player in people.items()}
    every = boards.every(tx)
    usable = boards_for(event, every)
    starts, finish = _forecast(event, len(usable)) if row.status == "running" else ({}, None)
    where = {board.id: board.name for board in every}
    order = [waiting.number for waiting in queue(event)] if event.published else []
    season = seasons.of_event(tx, id)
    drawn = {player for entrant in event.entrants for player in entrant.credited}
    return summary(row) | {
        "settings": event.settings.plain(),
        "sport": event.settings.sport,
        "seed": event.seed,
        "rounds": event.rounds or None,
        "boards": [{"id": board.id, "name": board.name} for board in usable],
        "finish": finish,
        "season": season and {"id": season.id, "name": season.name},
        "signups": [
            _entrant(one, people) | {"in_draw": one.credited[0] in drawn} for one in event.signups
        ],
        "entrants": [_entrant(one, people) for one in event.entrants],
        "matches": [
            shown | {"expected": starts[number]} if number in starts else shown
            for number, shown in _matches(id, event, names, where)
        ],
        "queue": sorted(order, key=lambda number: starts.get(number, float("inf"))),
        **_standings(event, names),
    }


class _Shown:
    """The matches of an event's tables as they were last shown. Every viewer asks again after
    each result, and nearly all of them are the same."""

    def __init__(self) -> None:
        self.last: tuple[object, dict[int, tuple[Match, State, Json]]] = None, {}


@lru_cache(maxsize=8)
def _shown(id: str) -> _Shown:
    return _Shown()


def _matches(
    id: str, event: Event, names: wording.Names, where: dict[str, str]
) -> list[tuple[int, Json]]:
    setting = event.settings, event.entrants, names, where
    was, last = _shown(id).last
    last, known, shown = last if was == setting else {}, states(event), {}
    for number, match in event.matches.items():
        one = last.get(number)
        if not (one and one[0] is match and one[1] == known[number] and match.group in TABLES):
            one = match, known[number], _match(event, match, names, where)
        shown[number] = one
    _shown(id).last = setting, shown
    return [(number, shown[number][2]) for number in sorted(shown)]


def _forecast(event: Event, board_count: int) -> tuple[dict[int, int], int | None]:
    now = stamps.millis() // stamps.MINUTE * stamps.MINUTE
    with _forecasting:
        kept = event.memo.get("forecast")
        if not kept or kept[0] != (board_count, now):
            kept = event.memo["forecast"] = (board_count, now), forecast(event, board_count, now)
    found: tuple[dict[int, int], int] = kept[1]
    return found


def one_match(tx: Transaction, key: str | None, id: str, number: int) -> Json:
    event = _visible(tx, key, id).event
    if number not in event.matches:
        raise NotFoundError(f"there is no match {number}")
    match, sides = event.matches[number], states(event)[number].known_sides
    where = {board.id: board.name for board in boards.every(tx)}
    people = loading.people(tx, event)
    return _match(event, match, {id: one.name for id, one in people.items()}, where) | {
        "rules_title": rules_title(rules_of(event, match), event.settings.doubles),
        "time_limit": event.stage_of(match).time_limit,
        "deadline": event.deadline(match),
        "players": [[people[id].id for id in side] for side in players_of(event, match)],
        "typed_from": match.typed_from,
        "current": director.current_score(tx, match),
        "paused": event.phase == "paused",
        "target": rules_of(event, match).target,
        "start": start_of(event, match, sides) if all(sides) else None,
    }


def outlook_of(
    tx: Transaction, key: str | None, id: str, player: str
) -> tuple[str, Outlook] | None:
    """A player's name and part in the event, if they have one."""
    event = _visible(tx, key, id).event
    asked = players.resolve(tx, [player]).get(player)
    ids = {id for id, one in loading.people(tx, event).items() if one == asked}
    found = outlook(event, ids)
    return (asked.name, found) if asked and found else None


def standings(tx: Transaction, key: str | None, id: str) -> Json:
    event = _visible(tx, key, id).event
    return _standings(event, loading.names(tx, event))


def _entrant(entrant: Entrant, people: dict[str, Player]) -> Json:
    playing = [people[id] for id in entrant.players]
    return {
        "id": entrant.id,
        "name": entrant.name or " & ".join(player.name for player in playing),
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "for": people[regular].name if regular != id else None,
            }
            for player, id, regular in zip(playing, entrant.players, entrant.credited, strict=True)
        ],
        "checked_in": entrant.checked_in,
        "handicap": entrant.handicap,
        "withdrawn": entrant.withdrawn,
    }


def _match(event: Event, match: Match, names: wording.Names, where: dict[str, str]) -> Json:
    state = states(event)[match.number]
    bye = () in state.sides or not match.seen_as
    return {
        "number": match.number,
        "label": match.seen_as or None,
        "group": match.group,
        "round": match.round,
        "pool": match.pool or None,
        "title": wording.round_name(event, match),
        "status": "bye" if bye and state.status in OPEN else state.status,
        "sides": state.sides,
        "names": [wording.side_name(event, match, side, names) for side in (0, 1)],
        "from": [slot.match or None for slot in (match.a, match.b)],
        "winner": _letter(state.winner),
        "result": None if state.status in OPEN else wording.result_words(event, match, names),
        "best_of": event.stage_of(match).best_of,
        "games": [_leg(leg) for leg in match.legs],
        "displaced": [_leg(leg) for leg in match.displaced],
        "timed_out": match.timed_out,
        "let_stand": bool(match.stands),
        "note": wording.stand_note(event, match, names),
        "held": match.held,
        "board": {"id": match.board, "name": where.get(match.board)} if match.board else None,
        "expected": None,
    }


def _leg(leg: Leg) -> Json:
    return {"game": leg.id if leg.live else None, "score": leg.score, "winner": _letter(leg.winner)}


def _letter(side: int | None) -> Side | None:
    return None if side is None else SIDES[side]


def _standings(event: Event, names: wording.Names) -> Json:
    pools = [] if event.settings.knockout else sorted({entrant.pool for entrant in event.entrants})
    final = [
        {
            "place": one.place,
            "entrant": one.entrant,
            "name": wording.lineup_name(event, (one.entrant,), names),
        }
        for one in placings(event)
    ]
    return {
        "tables": [_table(event, pool, names) for pool in pools],
        "placings": final,
        "champion": final[0]["name"] if final else None,
        "notes": wording.notes(event, names),
    }


def _table(event: Event, pool: int, names: wording.Names) -> Json:
    rows = [
        {
            "place": place,
            "entrant": row.entrant,
            "name": wording.lineup_name(event, (row.entrant,), names),
            "played": row.played,
            "wins": row.wins,
            "losses": row.played - row.wins,
            "points": row.scored,
            "against": row.conceded,
            "difference": row.scored - row.conceded,
            "schedule": row.schedule,
            "decided_by": row.decided_by and _DECIDERS[row.decided_by],
            "withdrawn": event.entrant(row.entrant).withdrawn,
        }
        for place, row in enumerate(table(event, pool), 1)
    ]
    title = wording.pool_name(pool) if pool else "Standings"
    return {"title": title, "rows": rows, "note": wording.table_note(event, pool, names)}
