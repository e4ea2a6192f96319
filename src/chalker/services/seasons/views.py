"""A season as it is shown: the page, the CSV and the calendar all come from here."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple, TypedDict

from ...club.events.placings import Placing, placings
from ...club.events.read_settings import read_settings
from ...club.events.settings import SettingsView
from ...club.seasons import points
from ...club.seasons.schedule import moment
from ...host import stamps
from ...referee.names import name_key
from ...store import seasons
from ...store.database import Transaction
from ...store.players import Player
from ...store.seasons import Night, Season
from ..damage import DamagedError
from ..names import IdAndName
from ..players import players
from ..players.players import PlayerView, player_view
from .nights import event_of, stand_ins, starts
from .seasons import regular_ids, season_of

_STILL_TONIGHT = 12 * stamps.HOUR
NightStatus = Literal["planned", "open", "finished", "cancelled"]


class SeasonSummary(IdAndName):
    nights: int
    first: str | None
    last: str | None


class Substitution(TypedDict):
    regular: PlayerView
    substitute: PlayerView


class NightView(TypedDict):
    number: int
    date: str
    time: str
    starts: int
    status: NightStatus
    event: str | None
    winners: list[PlayerView]
    substitutes: list[Substitution]


class NightPoints(TypedDict):
    """What a player won on one night. It `counts` if it is among their best."""

    night: int
    place: int
    points: int
    counts: bool
    substitute: PlayerView | None


class SeasonStanding(TypedDict):
    place: int
    player: PlayerView
    points: int
    nights: list[NightPoints | None]


class SeasonView(IdAndName):
    zone: str
    venue: str
    minutes: int
    best: int | None
    points: list[int]
    settings: SettingsView
    regulars: list[list[PlayerView]]
    team_names: list[str | None]
    substitutes: list[PlayerView]
    created: int
    nights: list[NightView]
    next: int | None
    table: list[SeasonStanding]


def every(tx: Transaction) -> list[SeasonSummary]:
    listed: list[SeasonSummary] = []
    for season in seasons.every(tx):
        dates = seasons.dates(tx, season.id)
        first, last = min(dates, default=None), max(dates, default=None)
        listed.append(
            SeasonSummary(id=season.id, name=season.name, nights=len(dates), first=first, last=last)
        )
    return listed


def whole(tx: Transaction, id: str) -> SeasonView:
    season = season_of(tx, id)
    nights = [_look_up(tx, season, night) for night in seasons.nights(tx, id)]
    ids = {*regular_ids(season), *season.substitutes}
    for night in nights:
        ids.update(night.playing, night.playing.values(), *(one.players for one in night.placed))
    who = players.resolve(tx, ids)
    who |= {player.id: player for player in who.values()}
    finished = {night.row.number: night.placed for night in nights if night.status == "finished"}
    return {
        "id": season.id,
        "name": season.name,
        "zone": season.zone,
        "venue": season.venue,
        "minutes": season.minutes,
        "best": season.best,
        "points": season.points,
        "settings": read_settings(season.settings).plain(),
        "created": season.created,
        "regulars": [[player_view(who[id]) for id in entrant] for entrant in season.regulars],
        "team_names": [season.team_names.get(entrant[0]) for entrant in season.regulars],
        "substitutes": [player_view(who[id]) for id in season.substitutes],
        "nights": [_shown(season, night, who) for night in nights],
        "next": next((night.row.number for night in nights if night.status == "planned"), None),
        "table": _standings(season, finished, who),
    }


def to_come(season: SeasonView) -> list[int]:
    """The planned nights that have not been missed."""
    missed = stamps.millis() - _STILL_TONIGHT
    planned = (night for night in season["nights"] if night["status"] == "planned")
    return [night["number"] for night in planned if night["starts"] > missed]


class _Night(NamedTuple):
    row: Night
    status: NightStatus
    placed: list[Placing]
    playing: dict[str, str]  # who plays for each of those who get the points


def _look_up(tx: Transaction, season: Season, night: Night) -> _Night:
    try:
        event = event_of(tx, night)
    except DamagedError:  # it gives no points, and its own page says why
        return _Night(night, "cancelled" if night.cancelled else "open", [], {})
    if event is None:
        status: NightStatus = "cancelled" if night.cancelled else "planned"
        return _Night(night._replace(event_id=None), status, [], stand_ins(tx, season, night))
    placed = [] if night.cancelled else placings(event)
    status = "cancelled" if night.cancelled else "finished" if placed else "open"
    everyone = (*event.signups, *event.entrants)
    pairs = (pair for one in everyone for pair in zip(one.credited, one.players, strict=True))
    return _Night(night, status, placed, dict(pairs))


def _shown(season: Season, night: _Night, who: Mapping[str, Player]) -> NightView:
    return {
        "number": night.row.number,
        "date": str(night.row.date),
        "time": night.row.time.isoformat("minutes"),
        "starts": starts(season, night.row),
        "status": night.status,
        "event": night.row.event_id,
        "winners": [player_view(who[id]) for one in night.placed[:1] for id in one.players],
        "substitutes": [
            {"regular": player_view(who[regular]), "substitute": player_view(who[player])}
            for regular, player in night.playing.items()
            if who[regular] != who[player]
        ],
    }


def _standings(
    season: Season, finished: Mapping[int, list[Placing]], who: Mapping[str, Player]
) -> list[SeasonStanding]:
    places: list[dict[str, int]] = []
    played_by: dict[tuple[int, str], Player] = {}
    for number, placed in finished.items():
        places.append({})
        for one in reversed(placed):  # someone placed twice, as after a merge, keeps the better
            for regular, player in zip(one.credited, one.players, strict=True):
                places[-1][who[regular].id] = one.place
                played_by[number, who[regular].id] = who[player]

    def score(number: int, id: str, score: points.Score) -> NightPoints:
        player = played_by[number, id]
        substitute = None if player.id == id else player_view(player)
        return NightPoints(
            night=number,
            place=score.place,
            points=score.points,
            counts=score.counts,
            substitute=substitute,
        )

    lines = points.standings(places, season.points, season.best, regular_ids(season))
    return [
        {
            "place": line.place,
            "player": player_view(who[line.player]),
            "points": line.total,
            "nights": [
                score(number, line.player, one) if one else None
                for number, one in zip(finished, line.scores, strict=True)
            ],
        }
        for line in sorted(lines, key=lambda line: (line.place, name_key(who[line.player].name)))
    ]


def standings_grid(tx: Transaction, id: str) -> list[list[object]]:
    """The standings for a spreadsheet, where a night's points have to stay a plain number."""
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
    from ...club.seasons.calendar import Entry, feed  # icalendar is slow to import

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
                off="Cancelled" if night.cancelled else None,
            )
        )
    return feed(season.name, entries)
