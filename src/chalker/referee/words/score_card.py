"""A game's plays for a score card: in words, or as a key to their notation."""

from collections.abc import Iterator
from typing import NamedTuple

from ..game import Game
from ..notation import read_frame, read_play
from ..rules import WashersRules, hole_name
from ..shuffleboard.calls import ZONE_NAMES
from ..shuffleboard.game import ShuffleboardGame, last_weights
from ..sides import Names, Side
from ..washers.game import WashersGame
from ..washers.throws import DEAD, MISS, Near, Throw

_NO_HOLE = {MISS: "miss", DEAD: "off/foul"}


class Turn(NamedTuple):
    """A side's run of washers, its closest, or one of its weights."""

    side: Side | None
    words: str


def rounds_in_words(game: Game) -> Iterator[list[Turn]]:
    """Each round's turns, and last those of a round that is not over."""
    turns: list[Turn] = []
    for after in game.history:
        if isinstance(after, ShuffleboardGame):
            turns = _weights(after)
        elif isinstance(play := read_play(after.last_play or ""), Near):
            turns.append(Turn(play.side, _near(play)))
        else:
            assert isinstance(after, WashersGame)
            before = after.undo()
            side, words = before.next, _throw(after.rules, before.throwers, play)
            if turns and turns[-1].side is side:
                words = f"{turns.pop().words}, {words}"
            turns.append(Turn(side, words))
        if after.settled:
            yield turns
            turns = []
    if turns:
        yield turns


def _near(near: Near) -> str:
    if near.side is None:
        return "Nobody is closest"
    return f"closest {near.count}" if near.count > 1 else "closest"


def _throw(rules: WashersRules, names: Names, throw: Throw) -> str:
    words = _NO_HOLE.get(throw.lands) or hole_name(rules, throw.lands)
    knocked = [
        f"{names[side]}'s into the {hole_name(rules, hole)}"
        for side, hole in throw.before + throw.after
    ]
    return f"{words} (knocks {' and '.join(knocked)})" if knocked else words


def _weights(game: ShuffleboardGame) -> list[Turn]:
    frame = read_frame(game.last_play or "")
    # A measured weight is given by the zone that the referee found it in.
    levels = frame.levels or [(ruled.weight,) for ruled in last_weights(game)]
    turns = [Turn(side, "failed turn") for side in frame.failed]
    for level in levels:
        for side, zone in level:
            turns.append(Turn(side, ZONE_NAMES.get(zone, zone) + (" (level)" if level[1:] else "")))
    return turns or [Turn(None, "Nothing scored")]


def notation_key(game: Game) -> list[str]:
    """What the signs in this game's plays mean, leaving out those that it does not use."""
    rules = game.rules
    meanings: dict[str, str] = {}
    for play in game.plays:
        signs = _throw_signs(rules, play) if isinstance(rules, WashersRules) else _frame_signs(play)
        for sign, meaning in signs:
            meanings.setdefault(sign, meaning)
    return list(meanings.values())


def _throw_signs(rules: WashersRules, play: str) -> Iterator[tuple[str, str]]:
    throw = read_play(play)
    if isinstance(throw, Near):
        if throw.side is None:
            yield play, f"{play} is a round in which nobody was closest"
        else:
            yield "near", "near= gives the side of each closest washer"
        return
    if throw.holed and rules.names:
        yield str(throw.lands), f"{throw.lands} is the {hole_name(rules, throw.lands)}"
    if throw.lands == MISS:
        yield "0", "0 is a miss"
    if throw.lands == DEAD:
        yield "x", "x is off the board or a foul"
    for drop in throw.before + throw.after:
        hole = hole_name(rules, drop.hole)
        yield "+", f"{drop} in {play} is a washer of {drop.side}'s knocked into the {hole}"


def _frame_signs(play: str) -> Iterator[tuple[str, str]]:
    frame = read_frame(play)
    for level in frame.levels:
        for weight in level:
            if weight.zone in ZONE_NAMES:
                yield weight.zone, f"{weight.zone} is a {ZONE_NAMES[weight.zone]}"
        if level[1:]:
            yield "=", "= joins weights that are level"
    if frame.failed:
        yield "X", "X is a failed turn"
    if frame.measured:
        yield "@", "@ gives inches from the far end, and then right of the centre line"
    if not any(frame):
        yield "-", "- is an empty table"
