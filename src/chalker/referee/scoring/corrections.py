"""Replaying a game's later plays after an earlier one, or its set-up, has been corrected."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ..errors import ChalkerError, IllegalPlayError
from ..game import Game, thrower_of
from ..sides import SIDES, Side

Way = Literal["keep-throwers", "keep-order", "drop"]
_SWAP = str.maketrans("AB", "BA")


class Entered(NamedTuple):
    """A play as it stood in the game before the correction. `side` is None for a frame."""

    number: int
    side: Side | None
    play: str


class Replay(NamedTuple):
    game: Game
    dropped: tuple[Entered, ...] = ()
    moved: tuple[Entered, ...] = ()  # now counted for the other side


class MisfitError(IllegalPlayError):
    """Later plays no longer fit. `ways` are the scorer's choices, with what each would give."""

    def __init__(self, why: str, misfits: tuple[Entered, ...], ways: dict[Way, Replay]) -> None:
        super().__init__(f"play {misfits[0].number} no longer fits: {why}")
        self.misfits = misfits
        self.ways = ways


def entered(game: Game, but_first: int = 0) -> list[Entered]:
    return [
        Entered(number, thrower_of(after), after.last_play or "")
        for number, after in enumerate(game.history[but_first:], but_first + 1)
    ]


def mirrored(plays: Sequence[Entered]) -> list[Entered]:
    """The same plays with A and B changed over."""
    return [Entered(n, side and side.other, mirrored_play(play)) for n, side, play in plays]


def mirrored_play(play: str) -> str:
    return play.translate(_SWAP)


def replay(game: Game, later: Sequence[Entered], way: Way | None) -> Replay:
    """Plays `later` onto `game`. If they do not fit, `way` says what to do, or the error asks."""
    fitting = _as_entered(game, later)
    if not fitting.dropped or way == "drop":
        return fitting
    keeping: dict[Way, Callable[[Game, Sequence[Entered]], Replay]] = {
        "keep-throwers": _keep_throwers,
        "keep-order": keep_order,
    }
    if way:
        return keeping[way](game, later)
    offered = {
        name: result
        for name, keep in keeping.items()
        if len((result := keep(game, later)).dropped) < len(fitting.dropped)
    }
    offered["drop"] = fitting
    raise MisfitError(_why(fitting.game, fitting.dropped[0]), fitting.dropped, offered)


def _try(game: Game, play: Entered) -> Game | None:
    try:
        return game.play(play.play)
    except ChalkerError:
        return None


def _as_entered(game: Game, later: Sequence[Entered]) -> Replay:
    for at, play in enumerate(later):
        after = _try(game, play) if play.side in (None, game.next) else None
        if after is None:
            return Replay(game, tuple(later[at:]))
        game = after
    return Replay(game)


def keep_order(game: Game, later: Sequence[Entered]) -> Replay:
    """The taps were right, and each goes to whoever is now due."""
    moved: list[Entered] = []
    for at, play in enumerate(later):
        after = _try(game, play)
        if after is None:
            return Replay(game, tuple(later[at:]), tuple(moved))
        if play.side not in (None, game.next):
            moved.append(play)
        game = after
    return Replay(game, (), tuple(moved))


def _keep_throwers(game: Game, later: Sequence[Entered]) -> Replay:
    """Each side keeps its own throws, and they are taken in the order that is now due."""
    if not game.rules.by_throw:
        return _as_entered(game, later)
    own = [deque(play for play in later if play.side is side) for side in SIDES]
    while game.next and own[game.next] and (after := _try(game, own[game.next][0])):
        own[game.next].popleft()
        game = after
    return Replay(game, tuple(sorted((*own[0], *own[1]))))


def _why(game: Game, play: Entered) -> str:
    if game.next is None:
        return "the game is over by then"
    if play.side not in (None, game.next):
        return f"it would be {game.throwers[game.next]}'s throw"
    return "the washer that it knocks in would not be on the board"
