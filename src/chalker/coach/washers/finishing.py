"""Whether any luck can end a game, which is known long before a solve would tell."""

from typing import cast

from ...referee.sides import SIDES, Side
from ...referee.washers.busts import bust_score
from ...referee.washers.game import WashersGame, lie_of
from ...referee.washers.settling import is_skunk
from ..skill import Skills, WashersSkill


def may_finish(game: WashersGame, skills: Skills) -> bool:
    rules = game.rules
    if rules.rounds or rules.outright or rules.bust_at != "round":
        return True  # there are more ways to end than are tried here, so only a solve can tell
    a, b = (_within_reach(game, skills, side) for side in SIDES)
    return (
        rules.target in a | b
        or is_skunk(rules, (max(a), min(b)))
        or is_skunk(rules, (min(a), max(b)))
    )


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
        rows = (row for skill in skills[side] for row in cast(WashersSkill, skill).chances)
        holes = {hole for row in rows for hole, p in zip(rules.holes, row, strict=True) if p}
        if this_round:  # a washer that is already in need not be one that the skill can hit
            holes |= {drop.hole for drop in lie_of(game).holes.drops if drop.side is side}
        found = {0}
        for _ in range(rules.throws):
            found |= {total + hole for total in found for hole in holes}
        return found

    taken_off = sums(side.other) if rules.cancel == "net" else {0}
    return {max(ours - theirs, 0) for ours in sums(side) for theirs in taken_off}
