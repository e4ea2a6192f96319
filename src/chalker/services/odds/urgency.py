"""Whose odds are worked out first. Anyone can start a game, so being one is not enough."""

from enum import Enum, auto

from ...referee.game import Game, is_doubles
from ...referee.rules import RULE_SETS, WashersRules, for_game
from ...store.games import GameRow
from ..games.replays import is_long

_USUAL_SCORES = 25  # from the lowest start to the target
_USUAL_LEAD = 5


class Urgency(Enum):
    FIRST = auto()  # on one of the club's boards, or by rules that many games share
    USUAL = auto()
    OUTSIZED = auto()  # may take many seconds


def urgency_of(row: GameRow, game: Game) -> Urgency:
    if is_long(row.id):
        return Urgency.OUTSIZED
    rules, plain = game.rules, for_game(RULE_SETS[game.rules.name], is_doubles(game))
    rotates = max(map(len, game.players)) > 2  # up to twelve pairings to solve for
    if row.board_id or row.event_id or (rules == plain and min(game.start) >= 0 and not rotates):
        return Urgency.FIRST
    outsized = rules.target - min(0, *game.start) > max(plain.target, _USUAL_SCORES)
    outsized |= rotates or rules.rounds != plain.rounds or rules.win_by > _USUAL_LEAD
    if isinstance(rules, WashersRules):
        assert isinstance(plain, WashersRules)
        outsized |= rules.throws > plain.throws + 1 or len(rules.holes) > len(plain.holes)
        outsized |= max(rules.holes) > max(plain.holes) or rules.bust_at != "round"
    else:
        assert not isinstance(plain, WashersRules)
        outsized |= rules.weights > 2 * plain.weights
    return Urgency.OUTSIZED if outsized else Urgency.USUAL
