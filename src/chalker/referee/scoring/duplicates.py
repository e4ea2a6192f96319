"""Telling whether a game on a sheet is one that is already kept."""

import hashlib
from collections import Counter
from typing import Literal

from ..game import Game
from ..sheet.writer import write_sheet
from ..words.phrases import counted
from .stored import game_from, setup_of

Likeness = Literal["same", "shorter", "longer", "differs"]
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
        abandoned = details.pop(_ABANDONED, "").lower() == "yes" and not game.winner
        if "id" not in details:
            # Made from the text, so that importing a file again adds nothing.
            digest = hashlib.sha256(write_sheet(game).encode()).hexdigest()[:16]
            self._alike[digest] += 1
            details["id"] = f"{digest}-{self._alike[digest]}"
        return with_details(game, details), abandoned


def as_another_game(duplicate: Game) -> Game:
    """A duplicate that differs, under an id of its own that later ones will get too."""
    return with_details(
        duplicate, {**duplicate.details, "id": f"{duplicate.details['id'][-96:]}-too"}
    )


def compare(kept: Game, duplicate: Game, abandoned: tuple[bool, bool]) -> Likeness:
    """`abandoned` is said of each. A shorter one is the same game, from earlier on."""
    ours, theirs = kept.plays, duplicate.plays
    shared = min(len(ours), len(theirs))
    parts = ("rules", "players", "start", "first")
    if ours[:shared] != theirs[:shared] or any(
        getattr(kept, p) != getattr(duplicate, p) for p in parts
    ):
        return "differs"
    if len(ours) == len(theirs):
        return "same"
    # A game that was given up with fewer plays was probably undone, and is no earlier duplicate.
    shorter = 0 if len(ours) < len(theirs) else 1
    if abandoned[shorter] and not abandoned[1 - shorter]:
        return "differs"
    return "shorter" if shorter else "longer"


def described(game: Game) -> str:
    """Enough to tell two duplicates apart."""
    (a, b), (a_score, b_score) = game.teams, game.score
    state = "finished" if game.winner else "not finished"
    return f"{a} {a_score}, {b} {b_score} after {counted(len(game.plays), 'play')}, {state}"
