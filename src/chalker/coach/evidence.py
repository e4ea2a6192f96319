"""What a game shows of its players' skill, as counts under names that can be stored."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..referee.game import Game
from ..referee.notation import read_throw
from ..referee.options import house_options
from ..referee.rules import ShuffleboardRules, WashersRules
from ..referee.shuffleboard.game import ShuffleboardGame
from ..referee.sides import SIDES, Side, partner_due
from ..referee.washers import throws
from ..referee.washers.game import WashersGame, lie_of
from ..referee.washers.throws import Lie

HOLES = 3  # throws at a board with more or fewer say little about the usual one
THROW, FRAME = "aim ", "frame "


def throw_name(aim: int, lands: int | None) -> str:
    """Holes go by position, nearest first, so that house values share one record."""
    return f"{THROW}{aim} {'miss' if lands is None else lands}"


def frame_prefix(rules: ShuffleboardRules, hammer: bool) -> str:
    """Frames go by rule set, and by those house options that change what a frame is worth."""
    house = [f"{k}={v}" for k, v in house_options(rules).items() if k not in ("target", "win-by")]
    return f"{FRAME}{','.join([rules.name, *house])} {'hammer' if hammer else 'first'} "


def frames_in(counts: Mapping[str, int], prefix: str) -> dict[int, int]:
    """How many frames gave each number of points."""
    return {int(name[len(prefix) :]): n for name, n in counts.items() if name.startswith(prefix)}


def plain_aim(rules: WashersRules, lie: Lie) -> int | None:
    """The hole that most people go for: the answer to a 21, or else the most points that fit."""
    side = lie.due
    assert side
    if side.other in lie.holes.on_target:
        return max(throws.answers(rules, lie, side.other), default=None)
    return max(throws.fitting(rules, lie, side), default=None)


def tally(game: Game, teams: Sequence[Sequence[str]]) -> dict[tuple[str, str], int]:
    """Counts by player and name. `teams` are the players' ids, in the order of `game.players`."""
    counts: Counter[tuple[str, str]] = Counter()
    for after in game.history:
        round_number = after.undo().round_number
        for side, name in _shown_by(after):
            team = teams[SIDES.index(side)]
            counts[team[partner_due(round_number, len(team))], name] += 1
    return counts


def _shown_by(after: Game) -> Iterator[tuple[Side, str]]:
    before = after.undo()
    if isinstance(before, ShuffleboardGame) and after.settled:
        for side in SIDES:
            prefix = frame_prefix(before.rules, before.hammer is side)
            yield side, f"{prefix}{after.settled.points[side]}"
    elif isinstance(before, WashersGame) and before.next and after.last_play:
        holes, lands = before.rules.holes, read_throw(after.last_play).lands
        if len(holes) == HOLES and (aim := plain_aim(before.rules, lie_of(before))):
            position = holes.index(lands) if lands in holes else None
            yield before.next, throw_name(holes.index(aim), position)
