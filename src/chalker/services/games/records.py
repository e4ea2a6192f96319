"""Between a game's row and the referee's game: showing one, and logging a change to it."""

import json
from typing import Any

from ...club.ratings import Teams
from ...coach.virtual import Virtual
from ...host.stamps import millis, new_id
from ...referee.game import Game, same_setup
from ...referee.plain import Json
from ...referee.scoring.stored import setup_of
from ...referee.scoring.view import view
from ...referee.sides import SIDES
from ...referee.words.rules_card import saved_name, title_of
from ...store import games
from ...store.database import Notice, Transaction
from ...store.games import Change, GameRow
from ..names import searchable
from ..players import players, results
from ..refusals import NotFoundError
from .replays import Replays

_replays = Replays()
game_of = _replays.get


def row_of(tx: Transaction, id: str, lock: bool = False) -> GameRow:
    row = games.get(tx, id, lock)
    if row is None or row.status == "deleted":
        raise NotFoundError("there is no such game" if row is None else "this game was deleted")
    return row


def status_of(game: Game) -> str:
    return "finished" if game.winner else "playing"


def news(tx: Transaction, row: GameRow) -> Json:
    """A game as every route and stream gives it. It never holds a key."""
    about = {"id": row.id, "version": row.version, "epoch": tx.database.epoch, "status": row.status}
    if row.status == "deleted":
        return about
    game = game_of(row)
    return about | {
        "board": {"id": row.board_id, "name": row.board_name} if row.board_id else None,
        "rematch": row.rematch,
        "match": row.event_id
        and {"event": row.event_id, "number": row.match, "title": row.caption},
        "updated": row.updated,
        "state": game.state(),
        "view": view(game),
        "virtual": row.virtual and Virtual.from_text(row.virtual).view(game),
    }


def opening(
    game: Game,
    key: str,
    at: int,
    board_id: str | None = None,
    status: str | None = None,
    teams: Teams | None = None,
) -> tuple[Json, Change]:
    """A new game's columns, and the first change in its log."""
    id, setup, plays, status = (
        game.details["id"],
        setup_of(game),
        game.plays,
        status or status_of(game),
    )
    columns = {
        "id": id,
        "key": key,
        "board_id": board_id,
        "created": at,
        "updated": at,
        "version": 0,
        "setup": json.dumps(setup),
        "plays": "\n".join(plays),
        "status": status,
        "player_ids": teams and json.dumps(teams),
        **_names(game),
        **_result(game),
    }
    effect = json.dumps({"setup": setup, "keep": 0, "add": plays, "status": status})
    return columns, Change(id, 0, new_id(), "start", "{}", effect, None, at)


def log_change(
    tx: Transaction,
    row: GameRow,
    kind: str,
    *,
    id: str | None = None,
    request: str = "{}",
    game: Game | None = None,
    note: str | None = None,
    **columns: Any,
) -> Json:
    """Appends one change, which gives a new `game`, or new values of other columns."""
    effect = dict(columns)
    if game is not None:
        before = game_of(row)
        had = row.plays.splitlines()
        one_more = game.last_play and game.undo() is before  # spares writing out all the others
        plays = (*had, game.last_play or "") if one_more else game.plays
        effect |= _plays_effect(had, plays)
        columns |= {"plays": "\n".join(plays), **_result(game)}
        columns.setdefault("status", status_of(game))
        if not same_setup(game, before):
            effect["setup"] = setup_of(game)
            columns |= {"setup": json.dumps(effect["setup"]), **_names(game)}
        if game.players != before.players and not row.event_id:
            teams = club_players(tx, game)
            columns["player_ids"] = teams and json.dumps(teams)
        if columns["status"] != row.status:
            effect["status"] = columns["status"]
    change = Change(
        row.id, row.version + 1, id or new_id(), kind, request, json.dumps(effect), note, millis()
    )
    games.append(tx, change, columns)
    kept = {name: value for name, value in columns.items() if name in GameRow._fields}
    was_rated = row.status == "finished" and row.player_ids
    row = row._replace(version=change.version, updated=change.at, **kept)
    if game is not None:
        _replays.keep(row, game)
    if row.status == "finished" and row.player_ids:
        rate(tx, game_of(row), json.loads(row.player_ids), row.updated)
    elif was_rated:
        results.forget(tx, row.id)
    told = news(tx, row)
    tx.tell(Notice("game", row.id, told))
    return told


def club_players(tx: Transaction, game: Game) -> Teams | None:
    """The players' ids, if every name is a different club player's."""
    ids: list[list[str]] = [[], []]
    for side, team in enumerate(game.players):
        for name in team:
            if (player := players.find(tx, name)) is None:
                return None
            ids[side].append(player.id)
    rated = game.details.get("virtual") != "yes" and set(ids[0]).isdisjoint(ids[1])
    return (ids[0], ids[1]) if rated else None


def rate(tx: Transaction, game: Game, teams: Teams, at: int) -> None:
    assert game.winner
    winner = SIDES.index(game.winner)
    results.record(tx, game.details["id"], game.rules.sport, teams, game.score, winner, at, game)


def _plays_effect(before: list[str], after: tuple[str, ...]) -> Json:
    shared = min(len(before), len(after))
    keep = next((at for at in range(shared) if before[at] != after[at]), shared)
    return {"keep": keep, "add": after[keep:]}


def _names(game: Game) -> Json:
    title = title_of(game)
    text = (game.details.get(key, "")[:200] for key in ("title", "event", "place"))
    kind = f"{title} {game.rules.title}" if saved_name(game) else title
    words = (*game.teams, kind, game.rules.sport, game.details.get("date", "")[:10], *text)
    a, b = game.teams
    return {"title": title, "team_a": a, "team_b": b, "search": searchable(" ".join(words))}


def _result(game: Game) -> Json:
    a, b = game.score
    return {"score_a": a, "score_b": b, "winner": game.winner and game.winner.value}
