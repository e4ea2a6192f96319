"""Replaying a game's later plays after an earlier one, or its set-up, has been corrected."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from ..errors import ChalkerError, IllegalPlayError
from ..game import Game, thrower_of
from ..sides import SIDES, Side
from ..washers.game import WashersGame

Way = Literal["keep-throwers", "keep-order", "drop"]
_SWAP = str.maketrans("AB", "BA")


class Entered(NamedTuple):
    """A play as it stood in the game before the correction.

    `side` is None for a frame, and for the closest washer.
    """

    number: int
    side: Side | None
    play: str
    round: int


class Replay(NamedTuple):
    game: Game
    dropped: tuple[Entered, ...] = ()
    moved: tuple[Entered, ...] = ()  # now counted for the other side
    unmeasured: tuple[int, ...] = ()  # rounds that have come to need a closest washer


class MisfitError(IllegalPlayError):
    """Later plays no longer fit. `ways` are the scorer's choices, with what each would give."""

    def __init__(self, why: str, misfits: tuple[Entered, ...], ways: dict[Way, Replay]) -> None:
        super().__init__(f"play {misfits[0].number} no longer fits: {why}")
        self.misfits = misfits
        self.ways = ways


def entered(game: Game, but_first: int = 0) -> list[Entered]:
    return [
        Entered(number, thrower_of(after), after.last_play or "", after.undo().round_number)
        for number, after in enumerate(game.history[but_first:], but_first + 1)
    ]


def mirrored(plays: Sequence[Entered]) -> list[Entered]:
    """The same plays with A and B changed over."""
    return [Entered(n, side and side.other, mirrored_play(play), r) for n, side, play, r in plays]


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


def _waits(game: Game) -> bool:
    return isinstance(game, WashersGame) and game.waits_for_near


class _Closest:
    """The later `near=` plays. Each follows the end of its round, wherever that comes to be."""

    def __init__(self, game: Game, later: Sequence[Entered]) -> None:
        self.left = deque(play for play in later if game.rules.by_throw and not play.side)
        self.numbers = {play.number for play in self.left}
        self.dropped: list[Entered] = []
        self.unmeasured: list[int] = []

    def follow(self, game: Game, thrown_in: int, more: bool) -> Game:
        """The game with its round closed, if it waits. With `more`, throws are to come."""
        if not (game.settled or _waits(game)):
            return game
        if self.left and self.left[0].round <= thrown_in:
            near = self.left.popleft()
            if after := _try(game, near):
                return after
            self.dropped.append(near)
        if not (more and _waits(game)):
            return game
        self.unmeasured.append(game.round_number)
        return game.play("near=-")

    def opening(self, game: Game, later: Sequence[Entered]) -> Game:
        """The same, before any of the later throws."""
        if not later or (game.settled and later[0].side):
            return game
        thrown_in = later[0].round if not later[0].side else min(later[0].round, game.round_number)
        return self.follow(game, thrown_in, len(later) > len(self.numbers))

    def result(self, game: Game, dropped: Iterable[Entered], moved: Iterable[Entered]) -> Replay:
        lost = sorted((*dropped, *self.dropped, *self.left))
        return Replay(game, tuple(lost), tuple(moved), tuple(self.unmeasured))


def keep_order(game: Game, later: Sequence[Entered]) -> Replay:
    """The taps were right, and each goes to whoever is now due."""
    closest = _Closest(game, later)
    game = closest.opening(game, later)
    left = deque(play for play in later if play.number not in closest.numbers)
    moved: list[Entered] = []
    while left and (after := _try(game, left[0])):
        play = left.popleft()
        if play.side not in (None, game.next):
            moved.append(play)
        game = closest.follow(after, play.round, bool(left))
    return closest.result(game, left, moved)


def _keep_throwers(game: Game, later: Sequence[Entered]) -> Replay:
    """Each side keeps its own throws, and they are taken in the order that is now due."""
    if not game.rules.by_throw:
        return _as_entered(game, later)
    closest = _Closest(game, later)
    game = closest.opening(game, later)
    own = [deque(play for play in later if play.side is side) for side in SIDES]
    while game.next and own[game.next] and (after := _try(game, own[game.next][0])):
        play = own[game.next].popleft()
        game = closest.follow(after, play.round, any(own))
    return closest.result(game, (*own[0], *own[1]), ())


def _why(game: Game, play: Entered) -> str:
    if game.next is None:
        return "the game is over by then"
    if _waits(game):
        return "the round would need its closest washer" if play.side else "too few would be lying"
    if game.rules.by_throw and not play.side:
        return "no closest washer would be due then"
    if play.side not in (None, game.next):
        return f"it would be {game.throwers[game.next]}'s throw"
    return "the washer that it knocks in would not be on the board"
