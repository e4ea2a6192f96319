"""Whether a score that was only reported, with no plays, is one that the rules can give."""

from math import ceil, gcd
from typing import NamedTuple

from . import limits
from .errors import IllegalPlayError
from .outcome import reached
from .rules import Rules, ShuffleboardRules, WashersRules
from .shuffleboard.frames import worth, zones_of
from .sides import SIDES, Pair, Side, leader
from .washers.busts import bust_score
from .washers.settling import is_skunk
from .words.phrases import counted, score_text


class _Scoring(NamedTuple):
    """How a score can change under some rules."""

    values: set[int]
    most: int  # that a side gains in a round
    one_side: bool  # only one side scores in a round
    loss: int = 0  # the most that negative holes cost a side in a round
    exact: WashersRules | None = None  # the rules, if going over the target is a bust


def _scoring(rules: Rules) -> _Scoring:
    if isinstance(rules, ShuffleboardRules):
        values = {worth(rules, zone) for zone in zones_of(rules)} - {0}
        return _Scoring(values, rules.weights * max(values, default=0), rules.count == "ahead")
    values, best = set(rules.holes), max(0, *rules.holes)
    most, loss = rules.throws * best, rules.throws * -min(0, *rules.holes)
    if closest := rules.closest:
        values.add(closest.value)
        most += max(closest.value - best, 0) * (rules.throws if closest.each else 1)
    if rules.cancel == "net" or (loss and most):
        values = {gcd(*values)}  # differences can be any multiple of this
    one_side = rules.cancel == "net" or rules.count == "ahead"
    return _Scoring(values, most, one_side, loss, None if rules.bust == "none" else rules)


def final_winner(
    rules: Rules, score: Pair, start: Pair = (0, 0), named: Side | None = None, timed: bool = False
) -> Side:
    """Who won with this score. `timed` is a game that was cut short.

    `named` settles 21-21, and an outright win by a side that was not ahead.
    """
    scoring = _scoring(rules)
    for side in SIDES:
        _check_reachable(scoring, score[side], start[side])
    if scoring.exact and score == (rules.target, rules.target):
        return _both_on_target(scoring.exact, named)
    winner = named or leader(score)
    if winner is None or not _could_win_outright(rules, winner, score, start):
        winner = _winner_on_points(rules, scoring, score, named, timed)
    if rules.rounds:
        _check_fits_the_rounds(rules, rules.rounds, scoring, score, start)
    elif not scoring.exact:
        _check_not_over_sooner(rules, scoring, max(score), min(score))
    if isinstance(rules, WashersRules) and not (scoring.exact or scoring.loss):
        _check_no_earlier_skunk(rules, scoring, score, start)
    return winner


def _could_win_outright(rules: Rules, side: Side, score: Pair, start: Pair) -> bool:
    if not (isinstance(rules, WashersRules) and rules.outright):
        return False
    if (
        rules.bust != "none"
        or rules.cancel == "net"
        or rules.count == "ahead"
        or min(rules.holes) < 0
    ):
        return True  # the washers that won it need not show in the score
    points = {"each": sum(rules.holes), "alike": rules.throws * min(rules.holes)}
    least = min(points[feat] if isinstance(feat, str) else feat for feat in rules.outright)
    return score[side] - start[side] >= least


def _winner_on_points(
    rules: Rules, scoring: _Scoring, score: Pair, named: Side | None, timed: bool
) -> Side:
    washers = rules if isinstance(rules, WashersRules) else None
    winner, lead = leader(score), rules.win_by
    if winner is None:
        fix = (
            "say who won outright"
            if washers and washers.outright and not named
            else "check the score"
        )
        raise IllegalPlayError(f"a game cannot end level at {score_text(score)}; {fix}")
    if named not in (None, winner):
        raise IllegalPlayError(f"the side with fewer points cannot win at {score_text(score)}")
    if rules.rounds:
        won, needs = max(score) - min(score) >= lead, f"a lead of {lead}"
    else:
        won = bool(reached(score, rules.target, lead))
        needs = f"exactly {rules.target}" if scoring.exact else f"{rules.target} or more"
        needs += f" and a lead of {lead}" if lead > 1 else ""
    if not (won or timed or (washers and is_skunk(washers, score))):
        raise IllegalPlayError(
            f"nobody has won at {score_text(score)}; a win needs {needs}, unless time was called"
        )
    return winner


def _both_on_target(rules: WashersRules, named: Side | None) -> Side:
    if isinstance(rules.tie, int) or rules.cancel == "net":
        raise IllegalPlayError(f"these rules never end with both sides on {rules.target}")
    if named is None:
        raise IllegalPlayError(f"both sides are on {rules.target}; say which got there first")
    return named


def _check_reachable(scoring: _Scoring, score: int, start: int) -> None:
    if rules := scoring.exact:
        if score > rules.target:
            raise IllegalPlayError(f"{score} is a bust; no score ends above {rules.target}")
        lowest = _lowest(rules, scoring.most, start) if score < start else start
        if score < lowest:
            raise IllegalPlayError(f"a score cannot fall to {score}; the least is {lowest}")
        return
    if score < start and not scoring.loss:
        raise IllegalPlayError(f"a score cannot fall to {score}; this side began on {start}")
    if not _adds_up(scoring, score - start):
        raise IllegalPlayError(f"no scoring in this game adds up to {score}; check the score")


def _adds_up(scoring: _Scoring, change: int) -> bool:
    if abs(change) > 10 * limits.SCORE or (change > 0 and not scoring.most):
        return False
    sums = {0}
    for total in range(1, abs(change) + 1):
        if any(total - abs(value) in sums for value in scoring.values):
            sums.add(total)
    return abs(change) in sums


def _lowest(rules: WashersRules, most: int, start: int) -> int:
    """Where busts can take a side. A lower score may open the way to a bigger bust."""
    target = rules.target
    lowest = min(start, rules.tie) if isinstance(rules.tie, int) else start
    while True:
        busts = (
            bust_score(rules, before, points)
            for points in range(2, most + 1)
            # The least that busts, and the one whose overage comes round to nothing.
            for before in (max(lowest, target + 1 - points), target - (points % target or target))
            if lowest <= before < target < before + points
        )
        lower = min(busts, default=lowest)
        if lower >= lowest:
            return lowest
        lowest = lower


def _check_not_over_sooner(rules: Rules, scoring: _Scoring, high: int, low: int) -> None:
    target, lead = rules.target, rules.win_by
    if scoring.one_side and lead == 1 and low >= target:
        raise IllegalPlayError(f"the game ends when one side has {target}, so both cannot")
    most = max(target - 1, low + scoring.loss + lead - 1) + scoring.most
    if high > most:
        raise IllegalPlayError(f"the game would have ended before {high}; the most is {most}")


def _check_fits_the_rounds(
    rules: Rules, rounds: int, scoring: _Scoring, score: Pair, start: Pair
) -> None:
    """A game that took extra rounds ends close. Any other was scored in the usual number."""
    # Where one side scores at a time and any lead wins, the extra rounds add only the last score.
    sudden = scoring.one_side and rules.win_by == 1
    if max(score) - min(score) < rules.win_by + scoring.most + scoring.loss:
        if not sudden:
            return
        level = min(score), min(score)
        if min(score) >= max(start) and _fewest_rounds(scoring, level, start) <= rounds:
            return
    if _fewest_rounds(scoring, score, start) > rounds:
        played = counted(rounds, rules.nouns.round)
        raise IllegalPlayError(f"{score_text(score)} cannot be scored in {played}; check the score")


def _fewest_rounds(scoring: _Scoring, score: Pair, start: Pair) -> int:
    changes = [score[side] - start[side] for side in SIDES]
    needed = [ceil(one / (scoring.most if one > 0 else -scoring.loss)) for one in changes if one]
    return sum(needed) if scoring.one_side else max(needed, default=0)


def _check_no_earlier_skunk(
    rules: WashersRules, scoring: _Scoring, score: Pair, start: Pair
) -> None:
    """Where scores only rise, a side that ends on 0 or less was open to a skunk all along."""
    if rules.skunk and min(score) <= 0:
        most = max(rules.skunk - 1, *start) + scoring.most
        if max(score) > most:
            raise IllegalPlayError(
                f"a skunk at {rules.skunk} would have ended the game before {max(score)}; "
                f"the most is {most}"
            )
