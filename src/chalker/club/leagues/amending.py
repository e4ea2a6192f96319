"""Changing how a league is played, without spoiling what has been played."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypedDict

from ...referee.errors import SetupError
from ...referee.options import house_options, rule_set
from ..seasons.schedule import zone_named
from .model import Fixture, League
from .settings import CardGame, Opener, Points, Reporter, Settings, TieBreak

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


def amended(league: League, given: Amendments) -> League:
    """Line-ups that were made for another card are cleared."""
    before, after = league.settings, _settings(league.settings, given)
    league = replace(league, settings=after)
    fixtures = league.fixtures.values()
    if _shape(before) != _shape(after):
        if any(is_begun(one) and not one.forfeits for one in fixtures):
            raise SetupError(
                "fixtures have been played, so the sport, the number of games and whether all "
                "are played cannot change; change them for the next season",
                key="card",
            )
        if any(one.forfeits for one in fixtures):
            raise SetupError(
                "a forfeit has been given on this card; take it back before changing the card",
                key="card",
            )
    if _shape(before) == _shape(after) and _sizes(before) == _sizes(after):
        return league
    waiting = (one for one in fixtures if not is_begun(one))
    return league.with_fixtures(*(one._replace(games=(), substitutes=((), ())) for one in waiting))


def is_begun(fixture: Fixture) -> bool:
    played = any(game.live or game.winner is not None for game in fixture.games)
    return played or bool(fixture.forfeits) or fixture.state != "open"


def _shape(settings: Settings) -> object:
    return len(settings.card), settings.best_of, settings.sport


def _sizes(settings: Settings) -> object:
    return [(game.fewest, game.most) for game in settings.card]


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
