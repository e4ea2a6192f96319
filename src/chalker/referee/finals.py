"""Whether a score that was only reported, with no plays, is one that the rules can give."""

from typing import NamedTuple

from .errors import IllegalPlayError
from .outcome import reached
from .rules import Rules, ShuffleboardRules, WashersRules
from .shuffleboard.frames import Zone, worth
from .sides import SIDES, Pair, Side, leader
from .washers.throws import bust_score, is_skunk
from .words.phrases import score_text


class _Scoring(NamedTuple):
    """How a score can grow under some rules."""

    values: set[int]
    most: int  # in a round
    lead: int  # that a win needs
    one_side: bool  # only one side scores in a round
    exact: WashersRules | None = None  # the rules, if going over the target is a bust
    skunk: bool = False  # the score in question is one


def _scoring(rules: Rules, score: Pair) -> _Scoring:
    match rules:
        case WashersRules():
            net, exact = rules.cancel == "net", None if rules.bust == "none" else rules
            values = {1} if net else set(rules.holes)  # differences can be anything
            most = rules.throws * max(rules.holes)
            return _Scoring(values, most, 1, net, exact, is_skunk(rules, score))
        case ShuffleboardRules():
            values = {worth(rules, zone) for zone in Zone} - {0}
            most = rules.weights * max(values, default=0)
            return _Scoring(values, most, rules.win_by, rules.count == "ahead")


def final_winner(
    rules: Rules, score: Pair, start: Pair = (0, 0), named: Side | None = None, timed: bool = False
) -> Side:
    """Who won with this score. `named` settles 21-21, and `timed` is a game that was cut short."""
    scoring = _scoring(rules, score)
    exact, lead = scoring.exact, scoring.lead
    for side in SIDES:
        _check_reachable(scoring, score[side], start[side])
    if exact and score == (rules.target, rules.target):
        return _both_on_target(exact, named)
    winner = leader(score)
    if winner is None:
        raise IllegalPlayError(f"a game cannot end level at {score_text(score)}; check the score")
    if named not in (None, winner):
        raise IllegalPlayError(f"the side with fewer points cannot win at {score_text(score)}")
    if not (timed or scoring.skunk or reached(score, rules.target, lead)):
        needs = f"exactly {rules.target}" if exact else f"{rules.target} or more"
        raise IllegalPlayError(
            f"nobody has won at {score_text(score)}; a win needs {needs}"
            + (f" and a lead of {lead}" if lead > 1 else "")
            + ", unless time was called"
        )
    if not exact:
        _check_not_over_sooner(scoring, rules.target, max(score), min(score))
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
    if score < start:
        raise IllegalPlayError(f"a score cannot fall to {score}; this side began on {start}")
    sums = {0}
    for total in range(1, min(score - start, 10_000) + 1):
        if any(total - value in sums for value in scoring.values):
            sums.add(total)
    if score - start not in sums:
        raise IllegalPlayError(f"no scoring in this game adds up to {score}; check the score")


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


def _check_not_over_sooner(scoring: _Scoring, target: int, high: int, low: int) -> None:
    if scoring.one_side and scoring.lead == 1 and low >= target:
        raise IllegalPlayError(f"the game ends when one side has {target}, so both cannot")
    most = max(target - 1, low + scoring.lead - 1) + scoring.most
    if high > most:
        raise IllegalPlayError(f"the game would have ended before {high}; the most is {most}")
