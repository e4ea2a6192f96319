"""Placing a phone's unsent taps in a game that has gone on without them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from ..errors import ChalkerError, IllegalPlayError
from ..game import Game, play_count
from ..words.phrases import counted
from ..words.plays import play_words
from .changes import (
    Changed,
    ChangeKind,
    apply,
    before_play,
    holes_of,
    noted,
    undo_entry,
    undo_round,
)
from .corrections import Entered, Replay, entered, keep_order
from .shortcuts import counts_of, most_positions, round_words
from .view import PadView, view

Place = Literal["before", "after", "instead"]
_PLACES: dict[Place, str] = {
    "before": "Before the plays entered meanwhile",
    "after": "After them",
    "instead": "In place of them",
}
_MOST_POSITIONS = 15_000  # in all the rounds, of which a real one has about 16


class Tap(NamedTuple):
    """A change as a pad makes it. One that is not `wanted` only marks a place."""

    kind: ChangeKind
    body: Mapping[str, Any]
    wanted: bool


class Fork(NamedTuple):
    """Where the phone's story and the game's part."""

    game: Game  # as it now is
    shared: int  # how many of the plays that the phone had seen are still there
    last_entry: int = 1  # how many of them its last tap entered
    undone: int = 0  # how many of its first taps are undos that were also made elsewhere
    mended: bool = False  # other plays that it had seen were taken back or corrected

    @property
    def base(self) -> Game:
        return before_play(self.game, self.shared + 1) if self.went_on else self.game

    @property
    def meanwhile(self) -> list[Entered]:
        return entered(self.game, self.shared) if self.went_on else []

    @property
    def went_on(self) -> bool:
        return play_count(self.game) > self.shared


class Placed(NamedTuple):
    """With a `misfit`, `words` stops short of the tap that does not fit."""

    words: list[str | None]  # None for a tap that is not wanted
    reached: Game  # after the last tap
    result: Replay
    misfit: ChalkerError | None = None


class TapMisfit(TypedDict):
    """The first tap that does not fit, counting from 0."""

    tap: int
    why: str


class PlaceView(TypedDict):
    """What one place would give. `reached` is the game after the last tap, `view` at the end."""

    place: Place
    words: str
    differs: bool
    taps: list[str | None]
    misfit: TapMisfit | None
    reached: PadView
    view: PadView
    moved: list[str]
    dropped: list[str]


class TapView(TypedDict):
    words: str | None
    entered: bool
    owed: bool


class UnsentView(TypedDict):
    """What each tap was, whether it is still owed, and what each place for them would give."""

    meanwhile: list[str]
    mended: bool
    taps: list[TapView]
    choices: list[PlaceView]


def score_unsent(fork: Fork, taps: Sequence[Tap], place: Place) -> Changed:
    _check_size(fork, taps)
    placed = _place(fork, taps, place)
    if placed.misfit:
        raise placed.misfit
    late = ", ".join(filter(None, placed.words)) or "nothing"
    return noted(fork.game, placed.result, f"Entered late: {late}.")


def unsent_view(fork: Fork, taps: Sequence[Tap]) -> UnsentView:
    _check_size(fork, taps)
    as_tapped = _place(fork, [tap._replace(wanted=True) for tap in taps], "before").words
    known = _already_entered(fork, taps)
    history = fork.game.history
    # A wrong guess would spoil the game, so only what is plainly missing is owed. An undo is in
    # doubt once another phone has played, and so is all that follows it.
    owed = range(len(taps) if known is None else known, len(taps))
    if fork.went_on:
        owed = range(owed.start, next((at for at in owed if taps[at].kind == "undo"), owed.stop))
    choices: list[PlaceView] = []
    outcomes = []
    for place, label in _PLACES.items():
        words, reached, result, misfit = _place(fork, taps, place)
        outcome = words, result.game.plays
        choices.append(
            {
                "place": place,
                "words": label,
                "differs": outcome not in outcomes,
                "taps": words,
                "misfit": {"tap": len(words), "why": misfit.plain} if misfit else None,
                "reached": view(reached),
                "view": view(result.game),
                "moved": [play_words(history[play.number - 1]) for play in result.moved],
                "dropped": [play_words(history[play.number - 1]) for play in result.dropped],
            }
        )
        outcomes.append(outcome)
    return {
        "meanwhile": [play_words(after) for after in history[fork.shared :]],
        "mended": fork.mended,
        "taps": [
            {
                "words": as_tapped[at] if at < len(as_tapped) else None,
                "entered": known is not None and at < known,
                "owed": at in owed,
            }
            for at in range(len(taps))
        ],
        "choices": choices,
    }


def _check_size(fork: Fork, taps: Sequence[Tap]) -> None:
    rounds = (holes_of(tap.body) for tap in taps if tap.kind == "round")
    if sum(most_positions(fork.game.rules, holes) for holes in rounds) > _MOST_POSITIONS:
        raise IllegalPlayError("these rounds have too many orders to check; send fewer at a time")


def _place(fork: Fork, taps: Sequence[Tap], place: Place) -> Placed:
    game, later = (fork.game, []) if place == "after" else (fork.base, fork.meanwhile)
    entries = [1 if place == "after" and fork.went_on else fork.last_entry]
    words = ["an undo" if tap.wanted else None for tap in taps[: fork.undone]]
    replaced: list[Entered] = []
    for tap in taps[fork.undone :]:
        if not tap.wanted:
            game, later = _past(game, tap, later) or (game, later)
            words.append(None)
            continue
        try:
            after = _tapped(game, tap, entries)
        except ChalkerError as error:
            return Placed(words, game, Replay(game), error)
        words.append(_tap_words(game, tap, after))
        if place == "instead":
            added = max(0, play_count(after) - play_count(game))
            replaced, later = replaced + later[:added], later[added:]
        game = after
    rest = keep_order(game, later)
    return Placed(words, game, rest._replace(dropped=(*replaced, *rest.dropped)))


def _tapped(game: Game, tap: Tap, entries: list[int]) -> Game:
    """`entries` are how many plays each tap so far entered, for an undo to take back."""
    if tap.kind == "undo":
        last = entries.pop() if entries else 1
        if tap.body.get("round"):
            return undo_round(game).game
        return undo_entry(game, last if tap.body.get("entry") else 1).game
    after = apply(game, tap.kind, tap.body).game
    entries.append(play_count(after) - play_count(game))
    return after


def _past(game: Game, tap: Tap, later: list[Entered]) -> tuple[Game, list[Entered]] | None:
    """The game and what is left of `later`, if that opens with what this tap would enter."""
    if tap.kind == "undo":
        return None
    try:
        ours = apply(game, tap.kind, tap.body).game
    except ChalkerError:
        return None
    theirs = game
    for count, play in enumerate(later, 1):
        try:
            theirs = theirs.play(play.play)
        except ChalkerError:
            return None
        # A round that is given by its counts has no order of throws to compare.
        by_counts = tap.kind == "round" and ours.settled
        if theirs.settled if by_counts else play_count(theirs) == play_count(ours):
            if by_counts:
                same = theirs.settled == ours.settled
            elif tap.kind == "round":  # it waits for its closest washer
                same = counts_of(theirs.history[-count:]) == counts_of(ours.history[-count:])
            else:
                same = _last_plays(theirs, count) == _last_plays(ours, count)
            return (theirs, later[count:]) if same else None
    return None


def _last_plays(game: Game, count: int) -> list[str | None]:
    return [game.last_play, *_last_plays(game.undo(), count - 1)] if count else []


def _already_entered(fork: Fork, taps: Sequence[Tap]) -> int | None:
    """How many of the taps were also entered elsewhere, or None if the two stories differ."""
    if fork.mended or fork.shared > play_count(fork.game):
        return None
    game, later = fork.base, fork.meanwhile
    for at, tap in enumerate(taps[fork.undone :], fork.undone):
        if not later:
            return at
        if (both := _past(game, tap, later)) is None:
            return None
        game, later = both
    return len(taps)


def _tap_words(before: Game, tap: Tap, after: Game) -> str:
    if tap.kind == "undo":
        taken = play_count(before) - play_count(after)
        if tap.body.get("round") and before.settled:
            return f"taking back {round_words(before.settled)}"
        return f"taking back {play_words(before) if taken == 1 else counted(taken, 'throw')}"
    if tap.kind == "round":
        waiting = f"the throws of round {before.round_number}"
        return round_words(after.settled) if after.settled else waiting
    missed = play_count(after) - play_count(before)
    if missed == 1:
        return play_words(after)
    assert before.next
    return f"{before.throwers[before.next]}'s {missed} misses"
