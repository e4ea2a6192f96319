"""The sections of a shuffleboard rules card."""

from collections.abc import Iterator

from ..errors import listed
from ..rules import ShuffleboardRules, needs_a_hanger
from ..shuffleboard.frames import Zone, worth
from ..values import inches_text
from .card_parts import TURNS, by_rounds, lead
from .phrases import counted, qualifying

_COUNT = {
    "ahead": "Only the side with the weight nearest the far end scores, for each weight that is "
    "ahead of the other side's best.",
    "all": "Both sides score every weight that they have on the table.",
}
_DEAD_HEAT = {
    "void": "If the sides are tied for the lead, nobody scores.",
    "skip": "Weights tied for the lead are set aside, and the rest are counted.",
}
_KNOCK_OFFS = (
    "Not allowed. A throw that knocks off an opposing weight is taken off, and the other weights "
    "go back where they were."
)


def summary(rules: ShuffleboardRules) -> str:
    if rules.turns == "solo":
        how = "Each side throws alone"
        if rules.clear:
            how += f", and must clear {counted(rules.clear, 'weight')} first"
        elif rules.qualify:
            how += f", and needs {_needed(rules)} to score"
    elif rules.count == "all":
        how = "On one table, every weight counts"
    elif not any(rules.zones[:-1]):
        how = f"On one table, only {len(rules.zones)}s and hangers score"
    else:
        how = "The farthest weight wins the frame"
    if not rules.knock_offs and rules.turns != "solo":
        how = f"No knock-offs. {how}"
    by = f", by {rules.win_by}" if rules.win_by > 1 else ""
    length = counted(rules.rounds, "frame") if rules.rounds else f"To {_target(rules)}{by}"
    return f"{how}. {length}."


def sections(rules: ShuffleboardRules) -> Iterator[tuple[str, str]]:
    reach = f"Reach {_target(rules)} with {lead(rules)}."
    yield "To win", by_rounds(rules) if rules.rounds else reach
    each = counted(rules.weights, "weight")
    yield "Throwing", f"Each side throws {each} a frame, {TURNS[rules.turns]}."
    if not rules.knock_offs and rules.turns != "solo":
        yield "Knock-offs", _KNOCK_OFFS
    if rules.clear:
        yield "Clearing", _clearing(rules.clear)
    needed = rules.qualify and qualifying(rules.qualify, len(rules.zones))
    unless = f" A side needs {needed} to score at all." if needed else ""
    yield "Scoring", _COUNT[rules.count] + unless
    yield "Values", _values(rules)
    yield "Lines", _lines(rules)
    if rules.count == "ahead":
        yield "Dead heat", _DEAD_HEAT[rules.dead_heat]
    yield "Who throws first", _order(rules)
    yield "At the table", _table(rules)


def _target(rules: ShuffleboardRules) -> str:
    doubles = f" ({rules.doubles_target} in doubles)" if rules.doubles_target else ""
    return f"{rules.target}{doubles}"


def _needed(rules: ShuffleboardRules) -> str:
    return "a hanger" if needs_a_hanger(rules) else f"a {rules.qualify} or better"


def _order(rules: ShuffleboardRules) -> str:
    if rules.turns == "solo":
        return "The order never changes."
    return (
        f"The side with {'more' if rules.order == 'winner' else 'fewer'} points in the last frame, "
        "so the other has the hammer: the last weight. After equal points, or none, the hammer "
        "changes sides."
    )


def _clearing(weights: int) -> str:
    return (
        f"First throw {counted(weights, 'other weight')} at once. All must stay on, past the foul "
        "line, and your own must then knock them all off. Otherwise the turn is a hickey and "
        "scores nothing."
    )


def _values(rules: ShuffleboardRules) -> str:
    zones = listed((f"zone {n} is worth {value}" for n, value in enumerate(rules.zones, 1)), "and")
    hanger, corner = worth(rules, Zone.HANGER), worth(rules, Zone.CORNER)
    corners = f", and {corner} if it hangs over a corner" if corner != hanger else ""
    return f"{zones.capitalize()}. A hanger over the far end is worth {hanger}{corners}."


def _lines(rules: ShuffleboardRules) -> str:
    top = len(rules.zones)
    first, *rest, foul = map(inches_text, (*rules.lines, rules.foul_line))
    others = ", ".join(f"the {top - n}-line {inches} in" for n, inches in enumerate(rest, 1))
    return (
        f"The {top}-line is {first} in from the far end, {others} and the foul line "
        f"{foul} in. Touching a line takes the lower zone. A weight that is not clear of the foul "
        "line is lifted before the next throw."
    )


def _table(rules: ShuffleboardRules) -> str:
    length, width, diameter = map(inches_text, (rules.length, rules.width, rules.diameter))
    return (
        f"The surface is {length} by {width} in, and weights are {diameter} in across. Throw from "
        "behind the end, keep hands off the surface, and lift nothing until the frame is called."
    )
