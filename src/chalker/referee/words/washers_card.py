"""The sections of a washers rules card."""

from collections.abc import Iterator

from ..errors import listed
from ..rules import RULE_SETS, PlusExcess, WashersRules, hole_name
from ..washers.busts import bust_score
from .card_parts import TURNS, by_rounds, lead
from .phrases import counted

_CANCEL = {
    "hole": "Opposing washers in one hole cancel, one for one.",
    "net": "Only the side with the higher sum scores, and it scores the difference.",
    "none": "Nothing cancels. Each side scores the sum of its washers.",
}
_AHEAD = (
    "Then only the side with the highest washer left scores, for those of its washers that are "
    "worth more than any that the other side has left."
)
_ORDER = {
    "most-points": "The side with more points in the last round. With equal points, or none, "
    "the order stays.",
    "leader": "The side with the higher score. If the scores are level, the order stays.",
    "most-gained": "The side whose score rose more in the last round, or fell less. If they "
    "moved alike, the order stays.",
}


def summary(rules: WashersRules) -> str:
    values = [f"{name} {hole}" for name, hole in zip(rules.names, rules.holes, strict=False)]
    values += [f"closest {rules.closest}"] if values and rules.closest else []
    worth = ", ".join(values)
    by = f", by {rules.win_by}" if rules.win_by > 1 else ""
    if rules.rounds:
        win = f"The higher score after {counted(rules.rounds, 'round')}{by}."
    elif rules.bust == "none":
        win = f"First to {rules.target} or more{by}."
    elif rules.step_off:
        win = f"Exactly {rules.target}. Step off on reaching it."
    elif rules.bust_at == "throw-and-stop":
        win = f"Exactly {rules.target}. Going over ends your turn."
    else:
        win = f"Exactly {rules.target}. Every washer is thrown."
    return f"{worth[0].upper()}{worth[1:]}. {win}" if worth else win


def sections(rules: WashersRules) -> Iterator[tuple[str, str]]:
    yield "To win", _win(rules)
    if rules.outright:
        yield "Outright", _outright(rules)
    each = counted(rules.throws, "washer")
    yield "Throwing", f"Each side throws {each} a round, {TURNS[rules.turns]}.{_stance(rules)}"
    yield "Scoring", _holes(rules)
    yield "Cancelling", _cancelling(rules)
    if rules.closest:
        yield "Closest washer", _closest(rules)
    if rules.step_off:
        yield "Stepping off", _step_off(rules)
    if rules.bust != "none":
        yield "Going over", _bust(rules)
    if rules.bust != "none" and rules.cancel != "net":  # where only one side scores in a round
        yield f"Both on {rules.target}", _tie(rules)
    yield "Who throws first", _order(rules)


def feats(rules: WashersRules) -> str:
    """What wins outright."""
    words = {
        "each": "a washer in every hole",
        "alike": f"all {rules.throws} of its washers in one hole"
        if rules.throws > 1
        else "its washer in any hole",
    }
    return listed(
        f"a washer in the {hole_name(rules, feat)}" if isinstance(feat, int) else words[feat]
        for feat in rules.outright
    )


def _win(rules: WashersRules) -> str:
    text = f"Be on exactly {rules.target} when a round ends."
    if rules.rounds:
        text = by_rounds(rules)
    elif rules.bust == "none":
        text = f"Have {rules.target} or more when a round ends, and {lead(rules)}."
    if rules.skunk:
        text += f" Skunk: {rules.skunk} or more against 0 or less after a round also wins."
    return text


def _outright(rules: WashersRules) -> str:
    gone = ["cancelled"] * (rules.cancel == "hole") + ["lifted"] * (rules.bust_at != "round")
    left = f" Washers that are {listed(gone)} do not count." if gone else ""
    return (
        f"A side that ends a round with {feats(rules)} wins, whatever the score.{left} "
        "If both sides do, the round is scored as usual."
    )


def _stance(rules: WashersRules) -> str:
    """It is for the rule set's own equipment."""
    usual = RULE_SETS[rules.name]
    assert isinstance(usual, WashersRules)
    same = (len(rules.holes), rules.names) == (len(usual.holes), usual.names)
    return f" {rules.stance}" if same else ""


def _holes(rules: WashersRules) -> str:
    lying = "on the board"
    if rules.names:
        first, *rest = zip(rules.names, rules.holes, strict=True)
        worth = ["The {} is worth {}".format(*first), *("the {} {}".format(*one) for one in rest)]
        text, lying = f"{listed(worth, 'and')}.", "where it missed"
    elif len(rules.holes) == 1:
        text = f"The hole is worth {rules.holes[0]}."
    else:
        text = f"The holes are worth {listed(rules.holes, 'and')}, nearest first."
    return (
        f"{text} A washer lying {lying} can be knocked in by either side, and counts for "
        "its owner. A foul is dead."
    )


def _cancelling(rules: WashersRules) -> str:
    text = _CANCEL[rules.cancel]
    if rules.count == "ahead":
        return f"{text} {_AHEAD}"
    both = rules.cancel == "hole" and (len(rules.holes) > 1 or rules.closest)
    return f"{text} Both sides can score in a round." if both else text


def _closest(rules: WashersRules) -> str:
    assert rules.closest
    text = f"Of the washers that missed, the nearest is worth {rules.closest.value}"
    if rules.closest.each:
        text += ", and so is each that is nearer than the other side's nearest"
    text += ". In a dead heat, none counts."
    if rules.count == "ahead":
        text += " Nor does it if the other side has a washer left in a hole."
    if rules.cancel == "net":
        text += " These points join the side's sum before the difference is taken."
    return text


def _step_off(rules: WashersRules) -> str:
    then = "it throws out its hand, and then you throw yours"
    if rules.turns == "alternate":
        then = "you take turns as before"
    if rules.cancel == "none" and rules.bust_at == "throw-and-stop":
        then = "you bust, and it throws out its hand"
    must, once = {
        "hole": ("cancel", "you are cancelled"),
        "net": ("score", "it scores"),
        "none": ("knock in one of your misses", "it does"),
    }[rules.cancel]
    return (
        f"On reaching {rules.target}, stop and keep your washers. The other side throws, and must "
        f"{must} before it runs out, or you win. Once {once}, {then}."
    )


def _bust(rules: WashersRules) -> str:
    if rules.bust_at == "round":
        after = "" if rules.cancel == "none" else ", after cancelling,"
        text = f"End a round over {rules.target}{after} and you bust: {_cost(rules)}."
    else:
        text = f"Go over {rules.target} on any throw, and you bust at once: {_cost(rules)}."
    if rules.floor is not None:
        text += f" A bust never leaves less than {rules.floor}."
    points = max(rules.holes)
    start = rules.target - min(3, points - 1)
    if 0 <= start < rules.target:
        text += f" So {points} scored from {start} leaves {bust_score(rules, start, points)}."
    if rules.bust_at != "round":
        then = "throw on from there" if rules.bust_at == "throw" else "throw no more that round"
        text += f" Lift out the washers that were counting for you, and {then}."
    return text


def _cost(rules: WashersRules) -> str:
    bust, target = rules.bust, rules.target
    if isinstance(bust, int):
        return f"your score goes to {bust}"
    if isinstance(bust, PlusExcess):
        return f"your score goes to {bust.score} plus the amount over, and {target - 1} at most"
    if bust == "subtract":
        points = "the round's" if rules.bust_at == "round" else "those"
        return f"{points} points come off your score instead"
    if bust == "stay":
        return "your score stays where it was"
    twice_over = max(rules.holes) * rules.throws > target
    again = f", less any whole {target} in that" if twice_over else ""
    return f"your score becomes the amount that you went over{again}"


def _tie(rules: WashersRules) -> str:
    if isinstance(rules.tie, int):
        return f"If both are still there when the round ends, both restart from {rules.tie}."
    if rules.step_off and rules.tie == "first":
        advice = ", so cancel first and score afterwards" if rules.cancel == "hole" else ""
        return f"The side that got there first wins at once{advice}."
    if rules.step_off:
        return "The later side throws on. If both are still there at the end, the earlier one wins."
    return "The side that got there first wins when the round ends."


def _order(rules: WashersRules) -> str:
    if rules.order != "last-in":
        return _ORDER[rules.order]
    even = "a cancelled one or a knock-in" if rules.cancel == "hole" else "a knock-in"
    return f"The owner of the last washer to drop, even {even}. If none dropped, the order stays."
