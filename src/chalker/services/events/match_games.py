"""Making games and results follow an event's matches."""

from ...club.events.event import Event, players_of
from ...club.events.model import Match, MatchGame
from ...club.events.outcomes import rules_of, start_of
from ...club.events.wording import round_name
from ...club.ratings import Teams
from ...host import stamps
from ...referee.new_game import new_game
from ...referee.setup import rules_named
from ...referee.words.phrases import score_text
from ...store import boards, games
from ...store import results as stored_results
from ...store.database import Transaction
from ...store.players import Player
from .. import access
from ..games import house_rules
from ..games.damaged import is_whole
from ..games.records import log_change, opening
from ..games.replays import game_of
from ..players import results
from .loading import Stored


def teams_of(event: Event, match: Match) -> Teams:
    """The players' ids. In doubles, someone with no partner throws both ends."""
    doubles = event.settings.doubles
    a, b = (team * 2 if doubles and len(team) == 1 else team for team in players_of(event, match))
    return a, b


def begin_game(
    tx: Transaction, stored: Stored, match: Match, board: str, people: dict[str, Player]
) -> Match:
    """The match's next game, waiting on the board."""
    row, event = stored
    match = match._replace(played_by=None)  # this game is for the teams as they are now
    sides, teams = event.states[match.number].known_sides, teams_of(event, match)
    earlier = games.get(tx, match.games[0].id) if match.games else None
    opener = game_of(earlier).first if earlier and is_whole(earlier) else None
    start = start_of(event, match, sides)
    saved_as = house_rules.name_of(tx, event.stage_of(match).resolved)
    game = new_game(
        rules_of(event, match),
        [[people[id].name for id in team] for team in teams],
        start=start,
        first=(opener.other if len(match.games) % 2 else opener) if opener else stamps.toss(),
        details={**stamps.for_a_game(), "event": row.name, **rules_named(saved_as)},
    )
    best_of = event.stage_of(match).best_of
    which = (
        f"Game {len(match.games) + 1} of {best_of} ({score_text(match.wins)}), "
        if best_of > 1
        else ""
    )
    key = earlier.key if earlier and earlier.board_id == board else access.new_key()
    columns = opening(game, key, stamps.millis()) | {
        "board_id": board,
        "player_ids": teams,
        "event_id": row.id,
        "match": match.number,
        "caption": which + round_name(event, match),
    }
    games.add(tx, [columns])
    boards.update(tx, board, game_id=columns["id"])
    played = (*match.games, MatchGame(columns["id"], True))
    return match._replace(sides=sides, board=board, games=played, start=start)


def follow(tx: Transaction, before: Event, after: Event) -> None:
    """Stops the games that a change has taken out of their matches, and rates typed-in scores."""
    for number, old in before.matches.items():
        if (new := after.matches.get(number)) is not old:
            _follow_match(tx, after, old, new or old.cleared())


def _follow_match(tx: Transaction, event: Event, old: Match, new: Match) -> None:
    typed = {
        at: game for at, game in enumerate(new.games) if not game.live and game not in old.games
    }
    # A correction is for those who played, even if one has been swapped since.
    earlier = (
        [_played_by(tx, game) for game in old.games if game.begun is not None] if typed else []
    )
    kept, displaced = {game.id: game for game in new.games}, {game.id for game in new.displaced}
    for game in old.games:
        if game.live and not (game.id in kept and kept[game.id].live):
            _detach(tx, game, rated=game.id in displaced, timed=game.id == new.cut_short)
        elif game.id not in kept and game.id not in displaced:
            results.forget(tx, game.id)
    for at, game in typed.items():
        assert game.score
        assert game.winner is not None
        teams = (earlier[at] if at < len(earlier) else None) or teams_of(event, new)
        sport = event.settings.sport
        results.record(tx, game.id, sport, teams, game.score, game.winner, stamps.millis())
    if (again := kept.get(old.cut_short or "")) and again.live:
        _attach(tx, again, new, teams_of(event, new))
    # A game that is new was put on its board as it was made.
    going_on = new.open_game and any(game.id == new.open_game.id for game in old.games)
    if new.open_game and going_on and (new.board != old.board or new.open_game != old.open_game):
        _move(tx, new.open_game.id, old.board, new.board)


def let_go(tx: Transaction, game_id: str, finished: bool) -> None:
    """For an event that is being deleted and cannot be read."""
    _detach(tx, MatchGame(game_id, True), rated=finished, timed=False)


def _played_by(tx: Transaction, game: MatchGame) -> Teams | None:
    if result := stored_results.get(tx, game.id):
        return result.teams
    row = games.get(tx, game.id)
    return row.player_ids if row else None


def _detach(tx: Transaction, game: MatchGame, rated: bool, timed: bool) -> None:
    """The game is kept, but no longer speaks for the match."""
    row = games.get(tx, game.id, lock=True)
    assert row
    columns: games.Settable = {"match": None}
    if not rated:
        columns["player_ids"] = None
        results.forget(tx, game.id)
    if row.status == "finished":
        note = "It no longer counts in its event." if rated else "Its result was replaced."
    elif not row.plays and not timed:  # or its plays may still be on their way
        note, columns["status"] = "The match was called off this board.", "deleted"
    else:
        note, columns["status"] = (
            "Time was called." if timed else "The match was stopped.",
            "stopped",
        )
    log_change(tx, row, "detach", note=note, **columns)


def _attach(tx: Transaction, game: MatchGame, match: Match, teams: Teams) -> None:
    """Late plays have finished a game that was cut short, or left it to be played on."""
    row = games.get(tx, game.id, lock=True)
    assert row
    teams = _played_by(tx, game) or teams
    if game.winner is None:
        results.forget(tx, game.id)
    note = "The late plays count."
    log_change(
        tx, row, "resume", game=game_of(row), note=note, match=match.number, player_ids=teams
    )


def _move(tx: Transaction, game_id: str, was: str | None, board_id: str | None) -> None:
    row = games.get(tx, game_id, lock=True)
    assert row
    if was and was != board_id and (old := boards.get(tx, was)) and old.game_id == game_id:
        boards.update(tx, was, game_id=None)
    board = boards.get(tx, board_id) if board_id else None
    if board and board.game_id != game_id:
        boards.update(tx, board.id, game_id=game_id)
    # Off every board, it stays under the last one's key, so that plays on their way still count.
    if board and board.id != row.board_id:
        moved = row._replace(board_name=board.name)
        log_change(tx, moved, "move", note=f"Moved to {board.name}.", board_id=board.id)
    elif was != board_id:  # so that its pad hears
        log_change(
            tx, row, "move", note=f"Back on {board.name}." if board else "Taken off its board."
        )
