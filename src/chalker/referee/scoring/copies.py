"""Telling whether a game on a sheet is one that is already kept."""

import hashlib
from collections import Counter
from typing import Literal

from ..game import Game
from ..sentences import counted
from ..sheet.writer import write_sheet
from .stored import game_from, setup_of

_ABANDONED = "x-abandoned"


def sheet_of(game: Game, abandoned: bool) -> str:
    return write_sheet(
        with_details(game, {**game.details, _ABANDONED: "yes"}) if abandoned else game
    )


def with_details(game: Game, details: dict[str, str]) -> Game:
    if details == game.details:
        return game
    return game_from(setup_of(game) | {"details": details}, game.plays)


class Identifier:
    """Gives the games of one file their ids, and says which were abandoned."""

    def __init__(self) -> None:
        self._alike: Counter[str] = Counter()

    def __call__(self, game: Game) -> tuple[Game, bool]:
        details = dict(game.details)
        abandoned = bool(details.pop(_ABANDONED, None)) and not game.winner
        if "id" not in details:
            # Made from the text, so that importing a file again adds nothing.
            digest = _digest(game)
            self._alike[digest] += 1
            details["id"] = f"{digest}-{self._alike[digest]}"
        return with_details(game, details), abandoned


def as_another_game(copy: Game) -> Game:
    """A copy that differs, under an id of its own that is the same each time."""
    return with_details(copy, {**copy.details, "id": _digest(copy)})


def _digest(game: Game) -> str:
    return hashlib.sha256(write_sheet(game).encode()).hexdigest()[:16]


def compare(kept: Game, copy: Game) -> Literal["known", "longer", "differs"]:
    """A shorter copy is known: it is the same game, from earlier on."""
    ours, theirs = kept.plays, copy.plays
    shared = min(len(ours), len(theirs))
    parts = ("rules", "players", "start", "first")
    if ours[:shared] != theirs[:shared] or any(getattr(kept, p) != getattr(copy, p) for p in parts):
        return "differs"
    return "longer" if len(theirs) > shared else "known"


def described(game: Game) -> str:
    """Enough to tell two copies apart."""
    (a, b), (a_score, b_score) = game.teams, game.score
    state = "finished" if game.winner else "not finished"
    return f"{a} {a_score}, {b} {b_score} after {counted(len(game.plays), 'play')}, {state}"
