"""Changing how a league is played, without spoiling what has been played."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypedDict

from ...referee.errors import SetupError, quoted
from ...referee.names import name_key
from ...referee.options import house_options, rule_set
from ..seasons.schedule import read_date, read_time, zone_named
from .card import is_over
from .model import Fixture, League, Venue
from .settings import CardGame, Opener, Plan, Points, Reporter, Settings, TieBreak

MOST_GAMES = 25  # on a card


class GameDetails(TypedDict):
    rules: str
    options: Mapping[str, object]
    fewest: int
    most: int
    opens: Opener


class Amendments(TypedDict, total=False):
    zone: str
    card: Sequence[GameDetails]
    best_of: bool
    points: Mapping[str, int]
    tie_breaks: Sequence[TieBreak]
    reporter: Reporter
    stands_after: int
    handicaps: bool
    minutes: int


class PlanDetails(TypedDict, total=False):
    first: str | None
    skip: Sequence[str]
    times: Sequence[str]
    legs: int
    per_night: int
    seed: int
    firsts: Mapping[str, str]


def replanned(league: League, given: PlanDetails) -> League:
    """The fixtures stay as they are until the list is made again."""
    had = league.plan
    first = given.get("first", had.first)
    times = {f"{read_time(at):%H:%M}" for at in given.get("times", had.times)}
    firsts = given.get("firsts", had.firsts)
    plan = Plan(
        first=str(read_date(first, "first")) if first else None,
        skip=tuple(sorted({str(read_date(day, "skip")) for day in given.get("skip", had.skip)})),
        times=tuple(sorted(times)),
        legs=given.get("legs", had.legs),
        per_night=given.get("per_night", had.per_night),
        seed=given.get("seed", had.seed),
        firsts={name: str(read_date(day, "firsts")) for name, day in firsts.items()},
    )
    for name in given.get("firsts", ()):
        if all(team.division != name for team in league.teams):
            raise SetupError(f"there is no division {quoted(name)}", key="firsts")
    return replace(league, plan=plan)


def played_at(league: League, venue: Venue | None) -> League:
    """Where the teams with no home play."""
    homes = {team.venue for team in league.teams}
    venues = {name_key(one.name): one for one in league.venues if one.name in homes}
    if venue:
        key = name_key(venue.name)
        venues[key] = venues.get(key, venue)._replace(tables=venue.tables)
    return replace(league, venues=tuple(venues.values()))


def amended(league: League, given: Amendments) -> League:
    """Line-ups that were made for another card are cleared."""
    before, after = league.settings, _settings(league.settings, given)
    fixtures = league.fixtures.values()
    begun = any(map(is_begun, fixtures))
    earlier = (one for one in (*before.earlier_cards, before.card) if begun and one != after.card)
    league = replace(league, settings=replace(after, earlier_cards=tuple(earlier)))
    if _shape(before) != _shape(after) and begun:
        raise SetupError(
            "fixtures have results, so the sport, the number of games and whether all "
            "are played cannot change; change them for the next season",
            key="card",
        )
    if _lineups_for(before) == _lineups_for(after):
        return league
    waiting = (one for one in fixtures if not is_begun(one))
    return league.with_fixtures(*(one._replace(games=(), substitutes=((), ())) for one in waiting))


def is_begun(fixture: Fixture) -> bool:
    played = any(game.live or is_over(game) for game in fixture.games)
    return played or bool(fixture.forfeits) or fixture.state != "open"


def _shape(settings: Settings) -> object:
    return len(settings.card), settings.best_of, settings.sport


def _lineups_for(settings: Settings) -> object:
    """What a line-up and its netted start depend on."""
    targets = [game.resolved.target for game in settings.card] if settings.handicaps else None
    return [(game.fewest, game.most) for game in settings.card], targets


def _settings(had: Settings, given: Amendments) -> Settings:
    card = tuple(_game(n, one) for n, one in enumerate(given.get("card", ()), 1)) or had.card
    settings = replace(
        had,
        zone=zone_named(given.get("zone", had.zone)),
        card=card,
        best_of=given.get("best_of", had.best_of),
        points=Points(**{**vars(had.points), **given.get("points", {})}),
        tie_breaks=tuple(dict.fromkeys(given.get("tie_breaks", had.tie_breaks))),
        reporter=given.get("reporter", had.reporter),
        stands_after=given.get("stands_after", had.stands_after),
        handicaps=given.get("handicaps", had.handicaps),
        minutes=given.get("minutes", had.minutes),
    )
    if len({game.resolved.sport for game in card}) > 1:
        raise SetupError("the card mixes washers and shuffleboard; choose one sport", key="card")
    if settings.best_of and len(card) % 2 == 0:
        raise SetupError(
            f"best of {len(card)} can end level; choose an odd number, or play every game",
            key="card",
        )
    return settings


def _game(number: int, given: GameDetails) -> CardGame:
    if given["fewest"] > given["most"]:
        raise SetupError(
            f"game {number} needs {given['fewest']} players a side, but allows {given['most']}",
            key="card",
        )
    try:
        rules = rule_set(given["rules"], given["options"])
    except SetupError as error:
        raise SetupError(f"game {number}: {error.message}", key="card") from None
    options = house_options(rules)
    return CardGame(rules.name, options, given["fewest"], given["most"], given["opens"])
