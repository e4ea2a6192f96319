"""Finding, in a game's log, the place where a phone last saw it."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice, takewhile
from typing import Any

from ...referee.scoring.corrections import mirrored_play
from ...referee.scoring.unsent import Fork, Tap, UnsentView, unsent_view
from ...store import games
from ...store.database import Transaction
from ...store.games import Change, GameRow
from .. import access
from .records import row_of
from .replays import game_of


class UnsentPreview(UnsentView):
    version: int


def preview(
    tx: Transaction, key: str | None, game_id: str, body: Mapping[str, Any]
) -> UnsentPreview:
    row = row_of(tx, game_id)
    access.need_scorer(tx, row, key)
    return {"version": row.version, **unsent_view(*fork_and_taps(tx, row, body))}


def fork_and_taps(tx: Transaction, row: GameRow, body: Mapping[str, Any]) -> tuple[Fork, list[Tap]]:
    """The taps were made on the version `since`. Without one, they follow every play."""
    log, since = games.log(tx, row.id), body.get("since", row.version)
    unseen = list(islice(log, max(0, row.version - since)))
    last = next(change for change in log if "keep" in change.effect)
    shared = last.effect["keep"] + len(last.effect["add"])
    taps = [Tap(tap["kind"], tap, tap.get("wanted", True)) for tap in body["taps"]]
    taken_back, corrected, swapped, length = 0, False, False, shared
    for change in reversed(unseen):
        asked, kept = change.request, change.effect.get("keep", shared)
        if change.kind == "setup" and asked.get("swap"):
            swapped = not swapped
        elif change.kind == "correct" and asked["number"] <= shared:
            if "holes" not in asked:
                shared += 1 if asked.get("insert") else 0 if "play" in asked else -1
            else:  # a round that is counted again may gain or lose its closest washer
                shared += kept + len(change.effect.get("add", ())) - length
            corrected = True
        elif kept < shared and change.kind == "undo":
            shared, taken_back = kept, taken_back + 1
        elif kept < shared:
            corrected = True
        if "keep" in change.effect:
            length = kept + len(change.effect["add"])
    if swapped:
        taps = [tap._replace(body=_mirrored(tap.body)) for tap in taps]
    undone = len([*takewhile(lambda tap: tap.kind == "undo", taps[:taken_back])])
    mended = corrected or undone < taken_back
    return Fork(game_of(row), shared, last_entry(chain([last], log), shared), undone, mended), taps


def last_entry(log: Iterable[Change], plays: int) -> int:
    """How many plays the tap that made the last of so many entered. The log is newest first."""
    for change in log:
        effect = change.effect
        if effect.get("add") and effect["keep"] < plays <= effect["keep"] + len(effect["add"]):
            return plays - effect["keep"] if change.kind in ("rest-missed", "round") else 1
    return 1


def _mirrored(body: Mapping[str, Any]) -> Mapping[str, Any]:
    if "play" in body:
        return {**body, "play": mirrored_play(body["play"])}
    if "near" in body:
        body = {**body, "near": mirrored_play(body["near"])}
    return {**body, "holes": body["holes"][::-1]} if "holes" in body else body
