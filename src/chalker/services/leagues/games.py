"""Every change to a league's fixtures is saved here, and their games are started."""

from ...club.leagues.model import Fixture, League, LeagueError
from ...store import boards, games
from ...store.database import Transaction
from ...store.games import GameRow
from .. import access
from ..events import director
from ..games import called
from ..games.records import row_of
from ..games.views import GameWithKey, with_key
from ..refusals import ConflictError
from . import calling, fixture_games, keys, loading
from .loading import SECRETARY, Stored

PAD = "The scorer"  # in a fixture's history


def commit(
    tx: Transaction, stored: Stored, league: League, what: str = "", who: str = SECRETARY
) -> Stored:
    """Saves a change with all that follows: results, games that are stopped, and free boards."""
    saved = fixture_games.write(tx, stored, league, what, who)
    return settle(tx, stored, saved)


def settle(tx: Transaction, before: Stored, saved: Stored) -> Stored:
    """A night loses the fixtures that move to another date, and closes once the rest stand."""
    id = saved.row.id
    night = calling.nights(tx).get(id)
    if night is None:
        return saved
    was, now = before.league.fixtures, saved.league.fixtures
    still = [n for n in night.fixtures if n in now and n in was and now[n].date == was[n].date]
    for number in set(night.fixtures).difference(still).intersection(now):
        saved = call_off(tx, saved, number)
    if all(now[number].state == "stands" or now[number].postponed for number in still):
        calling.set_night(tx, id, None)
    elif still != night.fixtures:
        calling.set_night(tx, id, night._replace(fixtures=still))
    director.fill_boards(tx)
    return loading.load(tx, id)


def call_off(tx: Transaction, stored: Stored, number: int) -> Stored:
    """Takes a fixture's game off its board, unless that has begun."""
    game = calling.open_game(stored.league.fixtures[number])
    row = games.get(tx, game.id, lock=True) if game else None
    waits = row and row.board_id and not row.plays
    return fixture_games.place(tx, stored, number, None) if waits else stored


def start(tx: Transaction, key: str | None, id: str, number: int) -> GameWithKey:
    """The fixture's game in play, or else its next, so that asking twice gives one game."""
    stored = loading.load(tx, id)
    fixture = stored.league.fixture(number)
    side = keys.side_of(tx, key, stored, fixture)
    return with_key(tx, _going(tx, stored, fixture, keys.who(stored.league, fixture, side)))


def after(tx: Transaction, key: str | None, row: GameRow) -> GameWithKey:
    """The card's next game, for whoever scored this one."""
    if not (row.league_id and row.match):
        raise ConflictError("this game no longer counts in its fixture")
    stored = loading.load(tx, row.league_id)
    following = _going(tx, stored, stored.league.fixture(row.match), PAD)
    if following.key != row.key:
        access.need_scorer(tx, following, key)
    return with_key(tx, following)


def _going(tx: Transaction, stored: Stored, fixture: Fixture, who: str) -> GameRow:
    if calling.open_game(fixture) is None:
        if fixture.postponed:
            raise LeagueError("this fixture is postponed; ask the secretary to give it a date")
        if not calling.playable(stored.league, fixture):
            raise ConflictError("this fixture has no further game")
        board = calling.board_of(fixture, boards.every(tx))
        begun = fixture_games.begin(tx, stored, fixture, board.id if board else None, who)
        fixture = settle(tx, stored, begun).league.fixtures[fixture.number]
    game = calling.open_game(fixture)
    assert game
    return row_of(tx, game.id)


def replace_keys(tx: Transaction, stored: Stored, team: str) -> None:
    """A captain's old link could fetch the keys of that team's games."""
    theirs = (one for one in stored.league.fixtures.values() if team in one.teams)
    live = [game.id for fixture in theirs for game in fixture.games if game.live]
    for key in {row.key for row in games.some(tx, live)}:
        games.replace_key(tx, key, access.new_key())


def let_go(tx: Transaction, id: str) -> None:
    """For a league that is being deleted, and may be damaged. What was played stays rated."""
    calling.set_night(tx, id, None)
    for row in games.in_fixtures(tx, id):
        called.detach(tx, row.id, rated=row.status == "finished")
    director.fill_boards(tx)
