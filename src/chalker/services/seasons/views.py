"""A season as it is shown: the page, the CSV and the calendar all come from here."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from ...club.events.placings import Placing, placings
from ...club.seasons import points
from ...club.seasons.calendar import Entry, feed
from ...club.seasons.schedule import moment
from ...referee.plain import Json
from ...referee.setup import fold
from ...store import seasons
from ...store.database import Transaction
from ...store.players import Player
from ...store.seasons import Night, Season
from ..players import players
from .nights import event_of, stand_ins, starts
from .seasons import regular_ids, season_of


def every(tx: Transaction) -> list[Json]:
    listed = []
    for season in seasons.every(tx):
        dates = [str(night.date) for night in seasons.nights(tx, season.id) if not night.cancelled]
        span = {"first": min(dates, default=None), "last": max(dates, default=None)}
        listed.append({"id": season.id, "name": season.name, "nights": len(dates), **span})
    return listed


def whole(tx: Transaction, id: str) -> Json:
    season = season_of(tx, id)
    nights = [_look_up(tx, season, night) for night in seasons.nights(tx, id)]
    ids = {*regular_ids(season), *season.substitutes}
    for night in nights:
        ids.update(night.playing, night.playing.values(), *(one.players for one in night.placed))
    who = players.resolve(tx, ids)
    who |= {player.id: player for player in who.values()}
    finished = {night.row.number: night.placed for night in nights if night.status == "finished"}
    return season._asdict() | {
        "regulars": [[who[id]._asdict() for id in entrant] for entrant in season.regulars],
        "substitutes": [who[id]._asdict() for id in season.substitutes],
        "nights": [_shown(season, night, who) for night in nights],
        "next": next((night.row.number for night in nights if night.status == "planned"), None),
        "table": _table(season, finished, who),
    }


class _Night(NamedTuple):
    row: Night
    status: str
    placed: list[Placing]
    playing: dict[str, str]  # who plays for each of those who get the points


def _look_up(tx: Transaction, season: Season, night: Night) -> _Night:
    event = event_of(tx, night)
    if event is None:
        status = "cancelled" if night.cancelled else "planned"
        return _Night(night._replace(event_id=None), status, [], stand_ins(tx, season, night))
    placed = [] if night.cancelled else placings(event)
    status = "cancelled" if night.cancelled else "finished" if placed else "open"
    everyone = (*event.signups, *event.entrants)
    pairs = (pair for one in everyone for pair in zip(one.credited, one.players, strict=True))
    return _Night(night, status, placed, dict(pairs))


def _shown(season: Season, night: _Night, who: Mapping[str, Player]) -> Json:
    return {
        "number": night.row.number,
        "date": str(night.row.date),
        "time": night.row.time.isoformat("minutes"),
        "starts": starts(season, night.row),
        "status": night.status,
        "event": night.row.event_id,
        "winners": [who[id]._asdict() for one in night.placed[:1] for id in one.players],
        "substitutes": [
            {"regular": who[regular]._asdict(), "substitute": who[player]._asdict()}
            for regular, player in night.playing.items()
            if who[regular] != who[player]
        ],
    }


def _table(
    season: Season, finished: Mapping[int, list[Placing]], who: Mapping[str, Player]
) -> list[Json]:
    places: list[dict[str, int]] = []
    played_by: dict[tuple[int, str], Player] = {}
    for number, placed in finished.items():
        places.append({})
        for one in reversed(placed):  # someone placed twice, as after a merge, keeps the better
            for regular, player in zip(one.credited, one.players, strict=True):
                places[-1][who[regular].id] = one.place
                played_by[number, who[regular].id] = who[player]

    def score(number: int, id: str, score: points.Score) -> Json:
        player = played_by[number, id]
        substitute = None if player.id == id else player._asdict()
        return {"night": number, **score._asdict(), "substitute": substitute}

    lines = points.table(places, season.points, season.best, regular_ids(season))
    return [
        {
            "place": line.place,
            "player": who[line.player]._asdict(),
            "points": line.total,
            "nights": [
                one and score(number, line.player, one)
                for number, one in zip(finished, line.scores, strict=True)
            ],
        }
        for line in sorted(lines, key=lambda line: (line.place, fold(who[line.player].name)))
    ]


def table_rows(tx: Transaction, id: str) -> list[list[object]]:
    """The table for a spreadsheet, where a night's points have to stay a plain number."""
    season = whole(tx, id)
    played = [night for night in season["nights"] if night["status"] == "finished"]
    titles = [f"Night {night['number']} ({night['date']})" for night in played]
    rows: list[list[object]] = [["Place", "Player", "Points", *titles, "Dropped"]]
    for line in season["table"]:
        scores = line["nights"]
        dropped = [f"Night {one['night']}" for one in scores if one and not one["counts"]]
        each = [one and one["points"] for one in scores]
        name = line["player"]["name"]
        rows.append([line["place"], name, line["points"], *each, ", ".join(dropped)])
    return rows


def calendar(tx: Transaction, id: str, address: str) -> bytes:
    season = season_of(tx, id)
    entries = []
    for night in seasons.nights(tx, id):
        begins = moment(night.date, night.time, season.zone)
        entries.append(
            Entry(
                uid=f"{id}-{night.number}@chalker",
                revision=night.revision,
                changed=datetime.fromtimestamp(night.changed // 1000, UTC),
                starts=begins,
                ends=begins + timedelta(minutes=season.minutes),
                title=f"{season.name}, night {night.number}",
                place=season.venue,
                url=f"{address}/seasons/{id}",
                cancelled=night.cancelled,
            )
        )
    return feed(season.name, entries)
