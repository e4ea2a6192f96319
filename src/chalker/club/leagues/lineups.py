"""Who plays each game of a fixture: as a captain names them, or else as usual."""

from collections.abc import Sequence

from ...referee.errors import ChalkerError
from ...referee.words.phrases import counted
from . import card
from .model import AWAY, HOME, Fixture, FixtureGame, League, LeagueError, Lineups
from .scores import check_correction
from .settings import CardGame


def filled(league: League, fixture: Fixture) -> Fixture:
    """Each game that has not begun gets its start, and the usual players where none are named."""
    games = list(card.games_of(league.settings, fixture))
    usual = [_usual(league, team) for team in fixture.teams]
    for nth, game in enumerate(games):
        if not (game.live or card.is_over(game)):
            home, away = (game.players[s] or usual[s][nth] for s in (HOME, AWAY))
            if set(home) & set(away):  # one team's usual player is standing in for the other
                home, away = game.players
            start = card.start_of(league, fixture, nth, (home, away))
            games[nth] = game._replace(players=(home, away), start=start)
    return fixture._replace(games=tuple(games))


def _usual(league: League, id: str) -> list[tuple[str, ...]]:
    """For each game, the last line-up that is all on today's roster, or a roster that fits."""
    roster = tuple(member.player for member in league.team(id).roster)
    played = [one for one in league.fixtures.values() if one.reported and id in one.teams]
    played.sort(key=_when, reverse=True)

    def usual(nth: int, line: CardGame) -> tuple[str, ...]:
        for one in played:
            players = card.games_of(league.settings, one)[nth].players[one.teams.index(id)]
            if _fits(line, players) and set(players) <= set(roster):
                return players
        return roster if _fits(line, roster) else ()

    return [usual(nth, line) for nth, line in enumerate(league.settings.card)]


def _when(fixture: Fixture) -> tuple[str, int, int]:
    return fixture.date or "", fixture.week, fixture.slot


def _fits(line: CardGame, players: Sequence[str]) -> bool:
    return line.fewest <= len(players) <= line.most


def named(league: League, fixture: Fixture, side: int, lineup: Sequence[Sequence[str]]) -> Fixture:
    """One side's players for each game. A game may be left with none."""
    lines = league.settings.card
    if len(lineup) != len(lines):
        raise LeagueError(f"the card has {counted(len(lines), 'game')}; give the players of each")
    games = []
    for nth, game in enumerate(card.games_of(league.settings, fixture)):
        try:
            games.append(_seated(league, fixture, nth, game, side, tuple(lineup[nth])))
        except ChalkerError as error:
            raise LeagueError(f"game {nth + 1}: {error}") from None
    # Whoever was in the line-up stays what they were, however the roster has changed since.
    known = {id for game in fixture.games for id in game.players[side]}
    regulars = {member.player for member in league.team(fixture.teams[side]).roster} - known
    regulars |= known - set(fixture.substitutes[side])
    extra = tuple(dict.fromkeys(id for ids in lineup for id in ids if id not in regulars))
    substitutes = _with_side(fixture.substitutes, side, extra)
    return fixture._replace(games=tuple(games), substitutes=substitutes)


def _seated(
    league: League, fixture: Fixture, nth: int, game: FixtureGame, side: int, ids: tuple[str, ...]
) -> FixtureGame:
    line = league.settings.card[nth]
    if ids == game.players[side]:
        return game
    if ids and not _fits(line, ids):
        fewest = f"{line.fewest} to " if line.fewest < line.most else ""
        raise LeagueError(f"a side has {fewest}{counted(line.most, 'player')}, not {len(ids)}")
    players = _with_side(game.players, side, ids)
    now = game._replace(players=players, start=card.start_of(league, fixture, nth, players))
    if now.score:
        check_correction(league.settings, nth, game, now)
    return now


def _with_side(both: Lineups, side: int, ids: tuple[str, ...]) -> Lineups:
    return (ids, both[AWAY]) if side == HOME else (both[HOME], ids)
