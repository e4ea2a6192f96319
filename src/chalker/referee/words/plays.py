"""A play named in a few words, for an undo button or a list."""

from ..game import Game
from ..notation import read_throw
from ..washers.game import WashersGame
from ..washers.throws import DEAD, MISS
from .sentences import counted


def play_words(game: Game) -> str:
    """The last play of a game: `Ann's 5`, or `frame 3 (Bob 4)`."""
    before = game.undo()
    assert before.next
    assert game.last_play
    if not isinstance(game, WashersGame):
        assert game.settled
        scorers = zip(game.settled.throwers, game.settled.points, strict=True)
        points = ", ".join(f"{name} {points}" for name, points in scorers if points)
        return f"frame {game.settled.number} ({points or 'no points'})"
    throw = read_throw(game.last_play)
    what = {MISS: "miss", DEAD: "dead washer"}.get(throw.lands, throw.lands)
    words = f"{before.throwers[before.next]}'s {what}"
    knock_ins = len(throw.before + throw.after)
    return f"{words} with {counted(knock_ins, 'knock-in')}" if knock_ins else words
