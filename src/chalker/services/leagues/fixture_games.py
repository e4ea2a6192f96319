"""Making games and results follow a league's fixtures."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time

from ...club.leagues import card, lineups, table
from ...club.leagues.model import Fixture, FixtureGame, League, Lineups
from ...club.seasons.schedule import moment
from ...host import stamps
from ...referee.errors import SetupError
from ...referee.game import Game
from ...referee.new_game import new_game
from ...referee.scoring import changes
from ...referee.setup import rules_named
from ...referee.sides import SIDES
from ...store import boards, games
from ...store import results as stored_results
from ...store.database import Transaction
from ...store.games import LEAGUE
from .. import access
from ..games import called, house_rules
from ..games.records import log_change
from ..games.replays import game_of
from ..players import players, results
from . import calling, loading
from .loading import SECRETARY, Stored

CHALKER = "Chalker"  # in a fixture's history


def write(
    tx: Transaction, stored: Stored, league: League, what: str = "", who: str = SECRETARY
) -> Stored:
    """Saves a change, stops the games that it has replaced, and rates those that were typed."""
    before, after = stored.league, Stored(stored.row, league)
    left = table.leavers(league) != table.leavers(before)
    followed = []
    for number, new in league.fixtures.items():
        old = before.fixtures.get(number)
        if (new is not old or left) and (new.games or (old and old.games)):
            followed.append(_follow(tx, after, old or new._replace(games=()), new))
    for number in before.fixtures.keys() - league.fixtures.keys():
        _drop(tx, before.fixtures[number].games)
    return loading.save(tx, stored, league.with_fixtures(*followed), what, who)


def place(tx: Transaction, stored: Stored, number: int, board: str | None) -> Stored:
    """Calls a fixture to a board, or with None calls off its game, which has not begun."""
    fixture = stored.league.fixtures[number]
    game = calling.open_game(fixture)
    if game and board:
        called.move(tx, game.id, None, board)
        return loading.save(tx, stored, stored.league)  # so that its screens hear
    if game:
        return write(tx, stored, stored.league.with_fixtures(without(fixture, game.id)))
    return begin(tx, stored, fixture, board)


def without(fixture: Fixture, game_id: str) -> Fixture:
    """That game is to be played again, by the same line-ups."""
    kept = (_blank(game) if game.id == game_id else game for game in fixture.games)
    return fixture._replace(games=tuple(kept))


def begin(
    tx: Transaction, stored: Stored, fixture: Fixture, board: str | None, who: str = CHALKER
) -> Stored:
    """The card's next game. It keeps the last one's key, so that every phone can follow."""
    league = stored.league
    nth = card.to_play(league.settings, fixture)[0]
    lines = list(card.games_of(league.settings, fixture))
    lines[nth] = card.games_of(league.settings, lineups.filled(league, fixture))[nth]
    fixture = fixture._replace(games=tuple(lines))
    earlier = games.some(tx, [game.id for game in lines if game.live])
    key = max(earlier, key=lambda row: row.created).key if earlier else access.new_key()
    lines[nth] = _add_game(tx, stored, fixture, nth, key, board)
    begun = league.with_fixtures(fixture._replace(games=tuple(lines)))
    return loading.save(tx, stored, begun, f"Put game {nth + 1} on a pad", who)


def _add_game(
    tx: Transaction, stored: Stored, fixture: Fixture, nth: int, key: str, board: str | None
) -> FixtureGame:
    settings, line = stored.league.settings, fixture.games[nth]
    start = card.start_of(stored.league, fixture, nth, line.players)
    game, teams = _new_game(tx, stored, fixture, nth, start)
    which = f"Game {nth + 1} of {len(settings.card)}, " if settings.card[1:] else ""
    caption = which + " vs ".join(stored.league.team(id).name for id in fixture.teams)
    id = called.add(tx, game, key, board, teams, (LEAGUE + stored.row.id, fixture.number), caption)
    return FixtureGame(id, line.players, live=True, start=start)


def _new_game(
    tx: Transaction, stored: Stored, fixture: Fixture, nth: int, start: tuple[int, int]
) -> tuple[Game, Lineups | None]:
    """Without two line-ups that can meet, it goes under the teams' names and is not rated."""
    settings, ids = stored.league.settings, fixture.games[nth].players
    line, opener = settings.card[nth], card.opener(settings, nth)
    saved_as = rules_named(house_rules.name_of(tx, line.resolved))

    def between(names: Sequence[Sequence[str]]) -> Game:
        return new_game(
            card.rules_of(line),
            names,
            start=start,
            first=stamps.toss() if opener is None else SIDES[opener],
            details={**stamps.for_a_game(), "event": stored.row.name, **saved_as},
        )

    with suppress(SetupError):
        return between(_names(tx, ids)), ids
    with suppress(SetupError):
        return between([[stored.league.team(id).name] for id in fixture.teams]), None
    return between(("Home", "Away")), None  # a team's name need not be fit for a player


def _names(tx: Transaction, ids: Lineups) -> list[list[str]]:
    now = players.resolve(tx, ids[0] + ids[1])
    return [[now[id].name for id in side if id in now] for side in ids]


def _follow(tx: Transaction, stored: Stored, old: Fixture, new: Fixture) -> Fixture:
    settings = stored.league.settings
    had, lines = card.games_of(settings, old), card.games_of(settings, new)
    playable = calling.playable(stored.league, new._replace(postponed=False))
    now = [
        _settled(f"{stored.row.id}.{new.number}.{nth}", was, game, playable)
        for nth, (was, game) in enumerate(zip(had, lines, strict=False))
    ]
    new = new._replace(games=tuple(now) if new.games else ())
    for nth, (was, game) in enumerate(zip(had, now, strict=False)):
        if was.id and was.id != game.id:
            _drop(tx, [was])
        if game.live and was.live and (game.players != was.players or new.postponed):
            now[nth] = _lined_up(tx, stored, new, nth, was)
        elif game.id and not game.live and (game != was or new.date != old.date):
            _rate(tx, stored.league, new, game, moved=new.date != old.date)
    return new._replace(games=tuple(now) if new.games else ())


def _settled(id: str, was: FixtureGame, game: FixtureGame, playable: bool) -> FixtureGame:
    """A game on a pad stays, unless another result is typed over it. `id` is for a typed one."""
    repeated = game.winner == was.winner and game.score in (None, was.score) and not game.forfeit
    if was.live and card.is_over(was) and repeated:
        return was._replace(players=game.players)
    if not card.is_over(game):
        return game if game.live and playable and not card.is_over(was) else _blank(game)
    return game._replace(id="" if game.forfeit else id, live=False)


def _blank(game: FixtureGame) -> FixtureGame:
    return FixtureGame(players=game.players, start=game.start)


def _lined_up(
    tx: Transaction, stored: Stored, fixture: Fixture, nth: int, was: FixtureGame
) -> FixtureGame:
    """A game that has not begun is made again, or called off if its fixture is postponed.
    One that has begun takes the new names."""
    game, row = fixture.games[nth], games.get(tx, was.id, lock=True)
    assert row
    if not row.plays:
        called.detach(tx, row.id)
        if fixture.postponed:
            return _blank(game)
        board = calling.board_of(fixture, boards.every(tx))
        return _add_game(tx, stored, fixture, nth, row.key, board.id if board else None)
    if game.players != was.players and all(game.players):
        body = {"players": _names(tx, game.players)}
        renamed, note = changes.apply(game_of(row), "setup", body)
        log_change(tx, row, "setup", game=renamed, note=note, player_ids=game.players)
    return game._replace(start=was.start)


def _drop(tx: Transaction, lines: Sequence[FixtureGame]) -> None:
    for game in lines:
        if game.live:
            called.detach(tx, game.id)
        elif game.id:
            results.forget(tx, game.id)


def _rate(
    tx: Transaction, league: League, fixture: Fixture, game: FixtureGame, moved: bool
) -> None:
    if not all(game.players):
        results.forget(tx, game.id)
        return
    assert game.winner is not None
    at = _played_at(league, fixture)
    results.record(tx, game.id, league.settings.sport, game.players, game.score, game.winner, at)
    if moved and (result := stored_results.get(tx, game.id)):
        results.replace(tx, result, result._replace(at=at))


def _played_at(league: League, fixture: Fixture) -> int:
    """A result that comes before its fixture's date is today's."""
    if fixture.date is None:
        return stamps.millis()
    at = time.fromisoformat(fixture.time or "12:00")
    due = moment(date.fromisoformat(fixture.date), at, league.settings.zone)
    return min(round(due.timestamp() * 1000), stamps.millis())
