"""Naming a side's players for a fixture: from its roster, or substitutes."""

from collections.abc import Sequence
from typing import NamedTuple

from ...club.leagues import card, lineups, reports
from ...club.leagues.model import Fixture, LeagueError
from ...referee.errors import listed
from ...store.database import Transaction
from ...store.players import Player
from ..players import players
from ..refusals import WrongKeyError
from .report_views import FixtureReport
from .reports import Turn, turn


class Substitute(NamedTuple):
    name: str


def name(
    tx: Transaction,
    key: str | None,
    id: str,
    number: int,
    side: int,
    games: Sequence[Sequence[str | Substitute]],
) -> FixtureReport:
    """For each game of the card, its players' ids in throwing order."""
    mine = turn(tx, key, id, number)
    league, was = mine.league, mine.fixture
    if mine.side not in (None, side):
        raise WrongKeyError("a captain names only their own team's line-up")
    chosen = [[_player(tx, one) for one in game] for game in games]
    _check_each_plays_once(mine, side, chosen)
    # A merged player goes by the id that this fixture, or else the roster, has for them.
    known = _ids(mine, side)
    own = {player.id: id for id, player in _in_order(tx, known)}
    new = lineups.named(league, was, side, [[own.get(p.id, p.id) for p in g] for g in chosen])
    before, after = _words(mine, was, side), _words(mine, new, side)
    if before == after:
        return mine.save(was, "")
    reports.need(league, was, mine.side, "lineup")
    team = league.team(was.teams[side]).name
    if any(game.players[side] for game in was.games):
        return mine.save(new, f"Changed the line-up of {team} from {before} to {after}")
    return mine.save(new, f"Named the line-up of {team}: {after}")


def _player(tx: Transaction, one: str | Substitute) -> Player:
    if isinstance(one, Substitute):
        return players.find_or_add(tx, one.name)
    return players.player_of(tx, one)


def _ids(mine: Turn, side: int) -> list[str]:
    roster = mine.league.team(mine.fixture.teams[side]).roster
    named = [id for game in mine.fixture.games for id in game.players[side]]
    return [member.player for member in roster] + named


def _in_order(tx: Transaction, ids: Sequence[str]) -> list[tuple[str, Player]]:
    people = players.resolve(tx, ids)
    return [(id, people[id]) for id in ids if id in people]


def _check_each_plays_once(mine: Turn, side: int, chosen: list[list[Player]]) -> None:
    ours = set(players.resolve(mine.tx, _ids(mine, side)).values())
    theirs = set(players.resolve(mine.tx, _ids(mine, 1 - side)).values()) - ours
    across = [game.players[1 - side] for game in mine.fixture.games]
    theirs |= set(players.resolve(mine.tx, (id for ids in across for id in ids)).values())
    for nth, game in enumerate(chosen, 1):
        for player in game:
            if game.count(player) > 1:
                raise LeagueError(f"game {nth}: {player.name} is named twice")
            if player in theirs:
                other = mine.league.team(mine.fixture.teams[1 - side]).name
                raise LeagueError(f"game {nth}: {player.name} plays for {other}")


def _words(mine: Turn, fixture: Fixture, side: int) -> str:
    sides = [game.players[side] for game in card.games_of(mine.league.settings, fixture)]
    people = players.resolve(mine.tx, (id for ids in sides for id in ids))
    names = [[people[id].name for id in ids if id in people] or ["nobody"] for ids in sides]
    each = [listed(one, "and") for one in names]
    return each[0] if len(set(each)) == 1 else "; ".join(each)
