"""The league nights that are open, and the fixtures that they want boards for."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ...club.events.queue import Waiting
from ...club.leagues import card, table
from ...club.leagues.model import Fixture, FixtureGame, League
from ...store import games, settings
from ...store.boards import Board
from ...store.database import Notice, Transaction
from ...store.games import LEAGUE, GameRow
from ..damage import DamagedError
from ..players import players
from ..refusals import NotFoundError
from . import loading
from .loading import Stored

# Kept apart from the leagues, so that filling the boards reads none whose night is not open.
_NIGHTS = "league-nights"


class Night(NamedTuple):
    opened: int
    fixtures: list[int]


class Due(NamedTuple):
    """One of a night's fixtures that is still to finish."""

    stored: Stored
    fixture: Fixture
    waiting: Waiting
    teams: set[str]
    players: set[str]
    game: GameRow | None  # in play, or called
    board: str | None

    @property
    def owner(self) -> str:
        return LEAGUE + self.stored.row.id


def nights(tx: Transaction) -> dict[str, Night]:
    """By league."""
    kept = settings.get(tx, _NIGHTS)
    return {id: Night(*night) for id, night in json.loads(kept).items()} if kept else {}


def set_night(tx: Transaction, id: str, night: Night | None) -> None:
    left = {league: one for league, one in (nights(tx) | {id: night}).items() if one}
    settings.put(tx, _NIGHTS, json.dumps(left)) if left else settings.remove(tx, _NIGHTS)
    tx.tell(Notice("room"))


def playable(league: League, fixture: Fixture) -> bool:
    result = table.result_of(league.settings, table.leavers(league), fixture)
    return result.status == "open" and not (result.outcome.complete or fixture.postponed)


def open_game(fixture: Fixture) -> FixtureGame | None:
    return next((game for game in fixture.games if game.live and not card.is_over(game)), None)


def board_of(fixture: Fixture, boards: list[Board]) -> Board | None:
    """A fixture is on the board that shows one of its games."""
    own = {game.id for game in fixture.games if game.live}
    return next((board for board in boards if board.game_id in own), None)


def in_order(fixture: Fixture) -> tuple[int, int]:
    return fixture.slot, fixture.number


def due(tx: Transaction, tonight: Mapping[str, Night], boards: list[Board]) -> list[Due]:
    """In the order of calling."""
    found: list[Due] = []
    for id, night in tonight.items():
        with suppress(DamagedError, NotFoundError):  # which must not stop the others' matches
            found += _due(tx, loading.load(tx, id), night, boards)
    return sorted(found, key=lambda one: one.waiting)


def _due(tx: Transaction, stored: Stored, night: Night, boards: list[Board]) -> Iterator[Due]:
    league = stored.league
    listed = (league.fixtures.get(number) for number in night.fixtures)
    wanted = {one: _players(league, one) for one in listed if one and playable(league, one)}
    now = players.resolve(tx, (id for ids in wanted.values() for id in ids))
    for fixture, ids in wanted.items():
        game, board = open_game(fixture), board_of(fixture, boards)
        row = games.get(tx, game.id) if game else None
        begun = bool(row and row.plays) or any(map(card.is_over, fixture.games))
        yield Due(
            stored,
            fixture,
            Waiting(not begun, night.opened, *in_order(fixture)),
            {f"{stored.row.id}.{team}" for team in fixture.teams},
            {now[id].id for id in ids if id in now},
            row,
            board.id if board else None,
        )


def _players(league: League, fixture: Fixture) -> list[str]:
    """Those who are named for its games, or the whole roster until every game has a line-up."""
    lines = card.games_of(league.settings, fixture)
    left = [lines[nth] for nth in card.to_play(league.settings, fixture)]
    ids = [id for game in left for side in game.players for id in side]
    for side, team in enumerate(fixture.teams):
        if not all(game.players[side] for game in left):
            ids += [member.player for member in league.team(team).roster]
    return ids
