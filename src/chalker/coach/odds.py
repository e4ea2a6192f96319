"""What a solved game can be asked."""

import math
from abc import ABC, abstractmethod
from typing import cast

from ..referee.game import Game
from ..referee.sides import SIDES, A, Pair, Side
from ..referee.washers.game import WashersGame, lie_of
from ..referee.washers.throws import bust_score, is_skunk
from .errors import never_ends, out_of_reach
from .evidence import plain_aim
from .skill import Skills, WashersSkill

_AS_GOOD = 1e-8  # the solver's own margin


class Odds(ABC):
    """One rule set solved for one set of skills. A chance is A's, unless it says otherwise."""

    @property
    @abstractmethod
    def size(self) -> int:
        """In bytes."""

    @abstractmethod
    def opening(self, score: Pair, first: Side, round_number: int = 1) -> float:
        """At the start of a round. Not a number if the game may never end."""

    def _in_play(self, game: Game) -> float:
        assert game.next
        return self.opening(game.score, game.next, game.round_number)

    def chance(self, game: Game) -> float:
        return float(game.winner is A) if game.winner else known(self._in_play(game))

    def aims(self, game: Game) -> dict[str, float]:
        """The winning chance of the side due, for each aim and best play after it."""
        return {}


def known(chance: float) -> float:
    if math.isnan(chance):
        raise never_ends()
    return min(max(chance, 0.0), 1.0)


def both(chance: float) -> list[float]:
    """A's and B's, to the digits that are sure."""
    return [round(chance, 7), round(1 - chance, 7)]


def best_aim(aims: dict[str, float], game: Game) -> str | None:
    """Of aims that are as good as each other, the plain one, or a side that cannot lose would
    throw away for ever. Failing that the one listed last: away, or the farthest hole."""
    top = max(aims.values(), default=0)
    best = [aim for aim, chance in aims.items() if chance >= top - _AS_GOOD]
    if len(best) > 1 and isinstance(game, WashersGame):
        plain = str(plain_aim(game.rules, lie_of(game)))
        return plain if plain in best else best[-1]
    return best[-1] if best else None


def check_can_finish(game: Game, skills: Skills) -> None:
    """Refuses at once a washers game that no luck can end. Other endless ones take a solve."""
    if game.winner or not isinstance(game, WashersGame):
        return
    rules = game.rules
    a, b = (_within_reach(game, skills, side) for side in SIDES)
    if rules.target in a | b:
        return
    if not (is_skunk(rules, (max(a), min(b))) or is_skunk(rules, (min(a), max(b)))):
        raise out_of_reach(rules.target)


def _within_reach(game: WashersGame, skills: Skills, side: Side) -> set[int]:
    """Every score that a side could come to, and maybe more. Complete unless it has the target."""
    rules = game.rules
    later = _possible_points(game, skills, side, this_round=False)
    waiting = [(game.score[side], _possible_points(game, skills, side, this_round=True))]
    found: set[int] = set()
    while waiting:
        score, possible = waiting.pop()
        for points in possible:
            total = score + points
            if total == rules.target or (total > rules.target and rules.bust == "none"):
                return {rules.target}
            if total > rules.target:
                total = bust_score(rules, score, points)
            if total not in found:
                found.add(total)
                waiting.append((total, later))
    return found


def _possible_points(game: WashersGame, skills: Skills, side: Side, this_round: bool) -> set[int]:
    rules = game.rules

    def sums(side: Side) -> set[int]:
        rows = (row for skill in skills[side] for row in cast(WashersSkill, skill).table)
        holes = {hole for row in rows for hole, p in zip(rules.holes, row, strict=True) if p}
        if this_round:  # a washer that is already in need not be one that the skill can hit
            holes |= {drop.hole for drop in lie_of(game).holes.drops if drop.side is side}
        found = {0}
        for _ in range(rules.throws):
            found |= {total + hole for total in found for hole in holes}
        return found

    taken_off = sums(side.other) if rules.cancel == "net" else {0}
    return {max(ours - theirs, 0) for ours in sums(side) for theirs in taken_off}
