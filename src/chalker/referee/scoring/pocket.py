"""The referee as the pocket app calls it: JSON in, JSON out, and nothing kept but a cache."""

import base64
import json
from collections import deque
from collections.abc import Callable
from typing import Any

from ..errors import ChalkerError, IllegalPlayError
from ..game import Game
from ..new_game import new_game
from ..options import house_options, rule_set
from ..plain import Json
from ..setup import rules_named
from ..sheet.reader import read_sheet, scan_text
from ..words.rules_card import card_of
from . import changes, duplicates
from .corrections import MisfitError
from .stored import game_from, setup_of
from .view import plays_view, view

_lately: deque[tuple[Json, list[str], Game]] = deque(maxlen=4)


def _game(stored: Json) -> Game:
    for setup, plays, game in _lately:
        if (setup, plays) == (stored["setup"], stored["plays"]):
            return game
    return game_from(stored["setup"], stored["plays"])


def _stored(game: Game) -> Json:
    """The set-up and the plays are the game. The view lets a page show it before Python is up."""
    setup, plays = setup_of(game), list(game.plays)
    _lately.appendleft((setup, plays, game))
    return {"id": game.details["id"], "setup": setup, "plays": plays, "view": view(game)}


def start(rules_name: str | None = None, **setup: Any) -> Json:
    setup["details"] = setup["details"] | rules_named(rules_name)
    return _stored(new_game(**setup))


def change(game: Json, kind: str, body: Json) -> Json:
    before = _game(game)
    if game.get("abandoned"):
        raise IllegalPlayError("this game was abandoned; take it up again first")
    try:
        if kind == "undo":
            after, note = changes.undo_entry(before, body.get("plays", 1))
        else:
            after, note = changes.apply(before, kind, body)
    except MisfitError as error:
        return {"misfit": changes.misfit_view(before, error) | {"detail": error.message}}
    return {"game": _stored(after), "note": note}


def preview(game: Json, play: str | None = None, before: int | None = None) -> Json:
    at = _game(game) if before is None else changes.before_play(_game(game), before)
    return view(at if play is None else at.play(play))


def plays(game: Json) -> list[Json]:
    return plays_view(_game(game))


def score(sheet: str) -> Json:
    """What `chalker score --json` gives."""
    return read_sheet(sheet).state()


def card(game: Json) -> Json:
    played = _game(game)
    return {
        "rounds": played.state()["rounds"],
        "rules": card_of(played)._asdict(),
    }


def house_rules(rules: str, options: Json) -> Json:
    return house_options(rule_set(rules, options))


def sheets(games: list[Json]) -> str:
    return "\n".join(
        duplicates.sheet_of(_game(game), bool(game.get("abandoned"))) for game in games
    )


def read(content: str, name: str) -> Json:
    """The games in a file, which comes as base64 since its encoding is not known yet."""
    identify = duplicates.Identifier()
    games, problems = [], []
    for found in scan_text(base64.b64decode(content)):
        if isinstance(found, ChalkerError):
            problems.append(f"{name}:{found}")
        else:
            game, abandoned = identify(found)
            games.append(_stored(game) | {"abandoned": abandoned})
    return {"games": games, "problems": problems}


def compare(kept: Json, copy: Json) -> Json:
    """`other` is the copy as a game of its own, for keeping both."""
    ours, theirs = _game(kept), _game(copy)
    abandoned = bool(kept.get("abandoned")), bool(copy.get("abandoned"))
    verdict = duplicates.compare(ours, theirs, abandoned)
    return {
        "verdict": verdict,
        "kept": duplicates.described(ours),
        "copy": duplicates.described(theirs),
        "other": verdict == "differs" and copy | _stored(duplicates.as_another_game(theirs)),
    }


_ANSWERS: tuple[Callable[..., object], ...] = (
    *(start, change, preview, plays, score, card, house_rules),
    *(sheets, read, compare),
)


def answer(request: str) -> str:
    what, given = json.loads(request)
    try:
        return json.dumps({"result": next(f for f in _ANSWERS if f.__name__ == what)(**given)})
    except ChalkerError as error:
        return json.dumps({"detail": error.plain, "field": error.key, "line": error.line})
