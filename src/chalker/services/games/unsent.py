"""Finding, in a game's log, the place where a phone last saw it."""

import json
from collections.abc import Sequence
from itertools import takewhile

from ...referee.plain import Json
from ...referee.scoring.corrections import mirrored_play
from ...referee.scoring.unsent import Fork, Tap, unsent_view
from ...store import games
from ...store.database import Transaction
from ...store.games import Change, GameRow
from .. import access
from .records import game_of, row_of


def preview(tx: Transaction, key: str | None, game_id: str, body: Json) -> Json:
    row = row_of(tx, game_id)
    access.need_scorer(tx, row, key)
    return {"version": row.version} | unsent_view(*fork_and_taps(tx, row, body))


def fork_and_taps(tx: Transaction, row: GameRow, body: Json) -> tuple[Fork, list[Tap]]:
    """The taps were made on the version `since`. Without one, they follow every play."""
    log, since = games.log(tx, row.id), body.get("since", row.version)
    seen = [change for change in log if change.version <= since]
    shared = _play_count(seen)
    taps = [Tap(tap["kind"], tap, tap.get("wanted", True)) for tap in body["taps"]]
    taken_back, corrected = 0, False
    for change in log[len(seen) :]:
        asked, kept = json.loads(change.request), json.loads(change.effect).get("keep", shared)
        if change.kind == "setup" and asked.get("swap"):
            taps = [tap._replace(body=_mirrored(dict(tap.body))) for tap in taps]
        elif change.kind == "correct" and asked["number"] <= shared:
            shared += 1 if asked.get("insert") else 0 if "play" in asked else -1
            corrected = True
        elif kept < shared and change.kind == "undo":
            shared, taken_back = kept, taken_back + 1
        elif kept < shared:
            corrected = True
    undone = len([*takewhile(lambda tap: tap.kind == "undo", taps[:taken_back])])
    mended = corrected or undone < taken_back
    return Fork(game_of(row), shared, last_entry(seen, shared), undone, mended), taps


def last_entry(log: Sequence[Change], plays: int) -> int:
    """How many plays the tap that made the last of so many entered."""
    for logged in reversed(log):
        effect = json.loads(logged.effect)
        if effect.get("add") and effect["keep"] < plays <= effect["keep"] + len(effect["add"]):
            kept: int = effect["keep"]
            return plays - kept if logged.kind in ("rest-missed", "round") else 1
    return 1


def _play_count(log: Sequence[Change]) -> int:
    effects = (json.loads(change.effect) for change in reversed(log))
    last = next(effect for effect in effects if "keep" in effect)
    return int(last["keep"]) + len(last["add"])


def _mirrored(body: Json) -> Json:
    if "play" in body:
        return body | {"play": mirrored_play(body["play"])}
    return body | {"holes": body["holes"][::-1]} if "holes" in body else body
