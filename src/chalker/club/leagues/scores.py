"""A fixture's result as it is typed in, checked by the referee."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from ...referee.errors import ChalkerError
from ...referee.finals import final_winner
from ...referee.sides import SIDES, Pair
from ...referee.words.phrases import counted, score_text
from . import card
from .model import Fixture, FixtureGame, LeagueError
from .settings import CardGame, Settings


class Typed(NamedTuple):
    """One game. `winner` is needed where there is no score, or where the score does not tell."""

    score: Pair | None = None
    winner: int | None = None
    forfeit: bool = False


def check_score(line: CardGame, score: Pair, start: Pair, named: int | None) -> int:
    """The side that won."""
    side = None if named is None else SIDES[named]
    try:
        return SIDES.index(final_winner(card.rules_of(line), score, start, side))
    except ChalkerError as error:
        why = error.message.removesuffix(", unless time was called")  # a league has no time limit
        began = f" (the handicap start is {score_text(start)})" if any(start) else ""
        raise LeagueError(why + began) from None


def check_correction(settings: Settings, nth: int, was: FixtureGame, now: FixtureGame) -> int:
    """The side that won. A game may keep to any earlier card that its old score fits."""
    assert now.score
    for lines in settings.earlier_cards:
        if was.score:
            with suppress(LeagueError):
                check_score(lines[nth], was.score, was.start, was.winner)
                return check_score(lines[nth], now.score, now.start, now.winner)
    return check_score(settings.card[nth], now.score, now.start, now.winner)


def entered(
    settings: Settings, fixture: Fixture, typed: Sequence[Typed], forfeits: Sequence[int]
) -> Fixture:
    """The whole result. With a forfeit, `typed` is the games that were played before it."""
    forfeits = tuple(sorted(set(forfeits)))
    if len(typed) > len(settings.card):
        raise LeagueError(f"the card has only {counted(len(settings.card), 'game')}")
    if forfeits and not typed and (fixture.state == "open" or fixture.forfeits):
        # Games that were finished on a pad before the team gave up were still played.
        kept = tuple(game if card.is_over(game) else unplayed(game) for game in fixture.games)
        return fixture._replace(games=kept, forfeits=forfeits, postponed=False)
    games = []
    for nth, (was, given) in enumerate(zip_longest(card.games_of(settings, fixture), typed)):
        try:
            games.append(_game(settings, nth, was, given) if given else unplayed(was))
        except LeagueError as error:
            raise LeagueError(f"game {nth + 1}: {error}") from None
    fixture = fixture._replace(games=tuple(games), forfeits=(), postponed=False)
    if len(typed) > (played := len(card.counted(settings, fixture))):
        raise LeagueError(f"the fixture was won after game {played}; leave out the rest")
    if not (forfeits or card.is_complete(settings, fixture)):
        raise LeagueError(f"game {len(typed) + 1} has no result; add it, or report a forfeit")
    return fixture._replace(forfeits=forfeits)


def _game(settings: Settings, nth: int, was: FixtureGame, given: Typed) -> FixtureGame:
    score, winner, forfeit = given
    if score and forfeit:
        raise LeagueError("a game that is forfeited has no score")
    if score and score == was.score and card.is_over(was) and winner in (None, was.winner):
        return was  # it stands under the rules of its day, whatever the card has become
    if score:
        winner = check_correction(settings, nth, was, was._replace(score=score, winner=winner))
    if winner is None and not forfeit:
        raise LeagueError("give its score, or say who won")
    if (score, winner, forfeit) == (was.score, was.winner, was.forfeit):
        return was
    return unplayed(was)._replace(score=score, winner=winner, forfeit=forfeit)


def unplayed(game: FixtureGame) -> FixtureGame:
    return FixtureGame(players=game.players, start=game.start)
