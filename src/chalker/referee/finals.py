"""Whether a score that was only reported, with no plays, is one that the rules can give."""

from .errors import IllegalPlayError
from .outcome import reached
from .rules import Rules, ShuffleboardRules, WashersRules
from .shuffleboard.frames import Zone, worth
from .sides import SIDES, Pair, Side, leader
from .washers.throws import bust_score, is_skunk
from .words.sentences import score_text


def final_winner(
    rules: Rules, score: Pair, start: Pair = (0, 0), named: Side | None = None, timed: bool = False
) -> Side:
    """Who won with this score. `named` settles 21-21, and `timed` is a game that was cut short."""
    for side in SIDES:
        _check_reachable(rules, score[side], start[side])
    exact = isinstance(rules, WashersRules) and rules.bust != "none"
    if isinstance(rules, WashersRules) and exact and score == (rules.target, rules.target):
        return _both_on_target(rules, named)
    winner = leader(score)
    if winner is None:
        raise IllegalPlayError(f"a game cannot end level at {score_text(score)}; check the score")
    if named not in (None, winner):
        raise IllegalPlayError(f"the side with fewer points cannot win at {score_text(score)}")
    if not timed and not _is_over(rules, score):
        lead = _lead_to_win(rules)
        needs = f"exactly {rules.target}" if exact else f"{rules.target} or more"
        raise IllegalPlayError(
            f"nobody has won at {score_text(score)}; a win needs {needs}"
            + (f" and a lead of {lead}" if lead > 1 else "")
            + ", unless time was called"
        )
    if not exact:
        _check_not_over_sooner(rules, max(score), min(score))
    return winner


def _both_on_target(rules: WashersRules, named: Side | None) -> Side:
    if isinstance(rules.tie, int) or rules.cancel == "net":
        raise IllegalPlayError(f"these rules never end with both sides on {rules.target}")
    if named is None:
        raise IllegalPlayError(f"both sides are on {rules.target}; say which got there first")
    return named


def _lead_to_win(rules: Rules) -> int:
    return rules.win_by if isinstance(rules, ShuffleboardRules) else 1


def _is_over(rules: Rules, score: Pair) -> bool:
    if isinstance(rules, ShuffleboardRules):
        return reached(score, rules.target, rules.win_by) is not None
    return is_skunk(rules, score) or max(score) >= rules.target


def _values(rules: Rules) -> set[int]:
    if isinstance(rules, WashersRules):
        return {1} if rules.cancel == "net" else set(rules.holes)  # differences can be anything
    return {worth(rules, zone) for zone in Zone} - {0}


def _most_in_a_round(rules: Rules) -> int:
    if isinstance(rules, WashersRules):
        return rules.throws * max(rules.holes)
    return rules.weights * max(_values(rules), default=0)


def _check_reachable(rules: Rules, score: int, start: int) -> None:
    if isinstance(rules, WashersRules) and rules.bust != "none":
        if score > rules.target:
            raise IllegalPlayError(f"{score} is a bust; no score ends above {rules.target}")
        lowest = _lowest(rules, start) if score < start else start
        if score < lowest:
            raise IllegalPlayError(f"a score cannot fall to {score}; the least is {lowest}")
        return
    if score < start:
        raise IllegalPlayError(f"a score cannot fall to {score}; this side began on {start}")
    values, sums = _values(rules), {0}
    for total in range(1, min(score - start, 10_000) + 1):
        if any(total - value in sums for value in values):
            sums.add(total)
    if score - start not in sums:
        raise IllegalPlayError(f"no scoring in this game adds up to {score}; check the score")


def _lowest(rules: WashersRules, start: int) -> int:
    """Where busts can take a side. A lower score may open the way to a bigger bust."""
    target, most = rules.target, _most_in_a_round(rules)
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


def _check_not_over_sooner(rules: Rules, high: int, low: int) -> None:
    lead = _lead_to_win(rules)
    one_scores = (
        rules.cancel == "net" if isinstance(rules, WashersRules) else rules.count == "ahead"
    )
    if one_scores and lead == 1 and low >= rules.target:
        raise IllegalPlayError(f"the game ends when one side has {rules.target}, so both cannot")
    most = max(rules.target - 1, low + lead - 1) + _most_in_a_round(rules)
    if high > most:
        raise IllegalPlayError(f"the game would have ended before {high}; the most is {most}")
