"""Agreeing on a result: one captain reports it, and the other confirms or disputes it.

A `side` of None is the secretary. Saying the same thing again changes nothing."""

from collections.abc import Sequence
from typing import Literal

from ...referee.sides import SIDES, leader
from ...referee.words.phrases import score_text
from . import card, lineups, scores, table
from .model import AWAY, Fixture, FixtureGame, League, LeagueError
from .scores import Typed
from .settings import Settings

Action = Literal["report", "forfeit", "confirm", "dispute", "lineup", "reopen"]
_HOUR = 3_600_000
_BRIEF_ABSENCE = _HOUR // 12  # such as a restart


def actions(league: League, fixture: Fixture, side: int | None) -> list[Action]:
    """What a captain, or the secretary, can do with a fixture as it stands."""
    status = table.result_of(league.settings, table.leavers(league), fixture).status
    if status != fixture.state or (status == "stands" and side is not None):
        return []
    waiting = status in ("reported", "disputed")
    answers = waiting and (side is None or side != fixture.reported_by)
    may: dict[Action, bool] = {
        "report": waiting or side != AWAY or league.settings.reporter == "either",
        "forfeit": True,
        "confirm": answers,
        "dispute": answers and side is not None and status == "reported",
        "lineup": True,
        "reopen": side is None and status != "open",
    }
    return [action for action, allowed in may.items() if allowed]


def report(
    league: League,
    fixture: Fixture,
    side: int | None,
    typed: Sequence[Typed],
    forfeits: Sequence[int],
    now: int,
) -> Fixture:
    """From the other captain, the same result confirms a report and a different one disputes it."""
    new = scores.entered(league.settings, lineups.filled(league, fixture), typed, forfeits)
    same = fixture.state != "open" and _result(new) == _result(fixture)
    if same and (fixture.state == "stands" or (side is not None and side == fixture.reported_by)):
        return fixture
    need(league, fixture, side, "forfeit" if forfeits else "report")
    if same:
        return confirm(league, fixture, side)
    if side is not None and fixture.state != "open" and side != fixture.reported_by:
        return _disputed(fixture, side, f"We have it as: {result_words(league, new)}")
    stands = side is None or not league.settings.stands_after
    state: Literal["stands", "reported"] = "stands" if stands else "reported"
    return new._replace(state=state, reported_by=side, reported=now, dispute="")


def confirm(league: League, fixture: Fixture, side: int | None) -> Fixture:
    if fixture.state == "stands":
        return fixture
    need(league, fixture, side, "confirm")
    if side is not None and fixture.reported_by is None:  # from a pad, which either may have held
        lost = card.outcome(league.settings, fixture).winner == 1 - side
        if not lost:
            return fixture._replace(reported_by=side)
    return fixture._replace(state="stands", dispute="")


def dispute(league: League, fixture: Fixture, side: int | None, why: str) -> Fixture:
    if side is None:
        raise LeagueError("a dispute is for a captain; the secretary corrects the result")
    if fixture.state != "disputed" or side == fixture.reported_by:
        need(league, fixture, side, "dispute")
    return _disputed(fixture, side, why)


def _disputed(fixture: Fixture, side: int, why: str) -> Fixture:
    """A pad's result becomes the other captain's to defend or to change."""
    return fixture._replace(state="disputed", dispute=why, reported_by=1 - side)


def reopened(fixture: Fixture) -> Fixture:
    """With its line-ups, and no result."""
    games = tuple(map(scores.unplayed, fixture.games))
    return fixture._replace(
        games=games, forfeits=(), state="open", reported_by=None, reported=0, dispute=""
    )


def waiting(league: League) -> list[Fixture]:
    return [one for one in league.fixtures.values() if one.state == "reported"]


def given_longer(league: League, away: int, now: int) -> list[Fixture]:
    """The reports that could not be answered from `away` until now, with that time given back."""
    missed = ((one, now - max(away, one.reported)) for one in waiting(league))
    return [
        one._replace(reported=one.reported + lost)
        for one, lost in missed
        if lost > _BRIEF_ABSENCE and league.settings.stands_after
    ]


def lapsed(league: League, now: int) -> list[Fixture]:
    """The reports that nobody answered in time, as they then stand."""
    since = now - league.settings.stands_after * _HOUR
    return [one._replace(state="stands") for one in waiting(league) if one.reported <= since]


def need(league: League, fixture: Fixture, side: int | None, action: Action) -> None:
    may = actions(league, fixture, side)
    if action in may:
        return
    if fixture.state == "stands" and side is not None:
        stands = result_words(league, fixture)
        raise LeagueError(f"the result stands ({stands}); only the secretary can change it")
    if not may:
        raise LeagueError("a team has dropped out, which has settled this fixture")
    if action == "report":
        raise LeagueError("in this league the home team's captain reports the result")
    if fixture.state == "open":
        raise LeagueError("no result has been reported yet")
    raise LeagueError(f"this is your own report; it is for the other captain to {action} it")


def _result(fixture: Fixture) -> object:
    played = [(g.score, g.winner, g.forfeit) for g in fixture.games if card.is_over(g)]
    return played, fixture.forfeits


def result_words(league: League, fixture: Fixture) -> str:
    """Such as `Ringers won 2-1 (15-9, 8-15, 16-3)`. In each game's score, home comes first."""
    settings = league.settings
    names = [league.team(id).name for id in fixture.teams]
    games = ", ".join(_game_words(game, names) for game in card.counted(settings, fixture))
    return _verdict(settings, fixture, names) + (f" ({games})" if games else "")


def _verdict(settings: Settings, fixture: Fixture, names: list[str]) -> str:
    outcome = card.outcome(settings, fixture)
    games = score_text((max(outcome.games), min(outcome.games)))
    if outcome.forfeits:
        return " and ".join(names[side] for side in outcome.forfeits) + " forfeited"
    if not outcome.complete:
        return "No result"
    return f"Drawn {games}" if outcome.winner is None else f"{names[outcome.winner]} won {games}"


def _game_words(game: FixtureGame, names: list[str]) -> str:
    if game.winner is None:
        return "forfeited by both"
    if game.score is None:
        return (
            f"forfeited by {names[1 - game.winner]}"
            if game.forfeit
            else f"won by {names[game.winner]}"
        )
    ahead = leader(game.score) == SIDES[game.winner]
    return score_text(game.score) + ("" if ahead else f" to {names[game.winner]}")
