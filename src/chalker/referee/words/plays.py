"""A play named in a few words, for an undo button or a list."""

from ..game import Game, thrower_of
from ..notation import read_play
from ..rules import WashersRules, hole_name
from ..washers.throws import DEAD, MISS, Near
from .phrases import counted


def play_words(game: Game) -> str:
    """The last play of a game: `Ann's 5`, or `frame 3 (Bob 4)`."""
    side, what = thrower_of(game), what_was_played(game)
    return f"{game.undo().throwers[side]}'s {what}" if side else what


def what_was_played(game: Game) -> str:
    """The same without the thrower: `5`, or `miss with 1 knock-in`."""
    rules = game.rules
    if not isinstance(rules, WashersRules):
        assert game.settled
        scorers = zip(game.settled.throwers, game.settled.points, strict=True)
        points = ", ".join(f"{name} {points}" for name, points in scorers if points)
        return f"frame {game.settled.number} ({points or 'no points'})"
    throw = read_play(game.last_play or "")
    if isinstance(throw, Near):
        whose = "neither" if throw.side is None else game.undo().throwers[throw.side]
        washers = f"{throw.count} closest washers" if throw.count > 1 else "closest washer"
        return f"the {washers} ({whose})"
    what = {MISS: "miss", DEAD: "dead washer"}.get(throw.lands) or hole_name(rules, throw.lands)
    knock_ins = len(throw.before + throw.after)
    return f"{what} with {counted(knock_ins, 'knock-in')}" if knock_ins else what
