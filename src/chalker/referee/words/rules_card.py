"""A rules card, written from the options in force so that house rules read correctly too."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .. import limits
from ..errors import listed
from ..game import Game, is_doubles
from ..options import house_options, house_words
from ..rules import Rules, ShuffleboardRules, WashersRules
from ..setup import RULES_NAME
from ..shuffleboard.frames import Zone, worth
from ..values import inches_text
from ..washers.throws import bust_score
from .phrases import counted, qualifying

Section = tuple[str, str]

_TURNS = {
    "in-a-row": "all in a row",
    "alternate": "one each in turn",
    "solo": "on an empty table of its own",
}
_CANCEL = {
    "hole": "Opposing washers in one hole cancel, one for one. Both sides can score in a round.",
    "net": "Only the side with the higher sum scores, and it scores the difference.",
}
_ORDER = {
    "last-in": "The owner of the last washer to drop, even a cancelled one or a knock-in. "
    "If none dropped, the order stays.",
    "most-points": "The side with more points in the last round. With equal points, or none, "
    "the order stays.",
}
_COUNT = {
    "ahead": "Only the side with the weight nearest the far end scores, for each weight that is "
    "ahead of the other side's best.",
    "all": "Both sides score every weight that they have on the table.",
}
_DEAD_HEAT = {
    "void": "If the sides are tied for the lead, nobody scores.",
    "skip": "Weights tied for the lead are set aside, and the rest are counted.",
}
_HAMMER = (
    "The side with more points in the last frame, so the other has the hammer: the last weight. "
    "After equal points, or none, the hammer changes sides."
)


class RulesCard(NamedTuple):
    title: str
    summary: str
    sections: tuple[Section, ...]


def rules_card(rules: Rules, doubles: bool | None = None, name: str = "") -> RulesCard:
    """The card for a rule set, under any saved name. For a game, say whether it is doubles."""
    match rules:
        case WashersRules():
            summary, sections = _washers_summary(rules), _washers(rules)
        case ShuffleboardRules():
            summary, sections = _shuffleboard_summary(rules), _shuffleboard(rules)
    ends = (
        "In singles, both players throw from one end and then walk over. In doubles, partners "
        f"stay at opposite ends and take alternate {rules.nouns.round}s, "
        "the first-named players first."
    )
    parts = (*sections, ("Ends", ends))
    if changes := house_words(rules, doubles):
        parts += (("House rules", f"{rules.title}, changed as follows. {'. '.join(changes)}."),)
    elif name:
        parts += (("House rules", f"The same as {rules.title}."),)
    return RulesCard(name or rules_title(rules, doubles), summary, parts)


def card_of(game: Game) -> RulesCard:
    return rules_card(game.rules, is_doubles(game), saved_name(game))


@lru_cache(maxsize=256)
def rules_title(rules: Rules, doubles: bool | None = None) -> str:
    return f"{rules.title}, house rules" if house_options(rules, doubles) else rules.title


def title_of(game: Game) -> str:
    return saved_name(game) or rules_title(game.rules, is_doubles(game))


def saved_name(game: Game) -> str:
    """The name of the saved house rules that a game was started with, or else nothing."""
    return game.details.get(RULES_NAME, "")[: limits.NAME_CHARACTERS]


def _washers_summary(rules: WashersRules) -> str:
    if rules.bust == "none":
        return f"First to {rules.target} or more."
    how = "Step off on reaching it" if rules.step_off else "Every washer is thrown"
    return f"Exactly {rules.target}. {how}."


def _washers(rules: WashersRules) -> Iterator[Section]:
    yield "To win", _washers_win(rules)
    each = counted(rules.throws, "washer")
    stance = f" {rules.stance}" if len(rules.holes) == 3 else ""  # it is for a three-hole board
    yield "Throwing", f"Each side throws {each} a round, {_TURNS[rules.turns]}.{stance}"
    yield "Scoring", _holes(rules)
    yield "Cancelling", _CANCEL[rules.cancel]
    if rules.step_off:
        yield "Stepping off", _step_off(rules)
    if rules.bust != "none":
        yield "Going over", _bust(rules)
        yield f"Both on {rules.target}", _tie(rules)
    yield "Who throws first", _ORDER[rules.order]


def _washers_win(rules: WashersRules) -> str:
    text = f"Be on exactly {rules.target} when a round ends."
    if rules.bust == "none":
        text = f"Have {rules.target} or more when a round ends, and the higher score."
    if rules.skunk:
        text += f" Skunk: {rules.skunk} or more against 0 or less after a round also wins."
    return text


def _holes(rules: WashersRules) -> str:
    text = f"The holes are worth {listed(rules.holes, 'and')}, nearest first."
    if len(rules.holes) == 1:
        text = f"The hole is worth {rules.holes[0]}."
    return (
        f"{text} A washer lying on the board can be knocked in by either side, and counts for "
        "its owner. A foul is dead."
    )


def _step_off(rules: WashersRules) -> str:
    then = "it throws out its hand, and then you throw yours"
    if rules.turns == "alternate":
        then = "you take turns as before"
    return (
        f"On reaching {rules.target}, stop and keep your washers. The other side throws, and must "
        f"cancel before it runs out, or you win. Once you are cancelled, {then}."
    )


def _bust(rules: WashersRules) -> str:
    if isinstance(rules.bust, int):
        cost = f"your score goes to {rules.bust}"
    else:
        cost = {
            "subtract": "the round's points come off your score instead",
            "overage": "your score becomes the amount that you went over",
            "stay": "your score stays where it was",
        }[rules.bust]
    text = f"End a round over {rules.target}, after cancelling, and you bust: {cost}."
    if rules.floor is not None:
        text += f" A bust never leaves less than {rules.floor}."
    points = max(rules.holes)
    start = rules.target - min(3, points - 1)
    if 0 <= start < rules.target:
        text += f" So {points} scored from {start} leaves {bust_score(rules, start, points)}."
    return text


def _tie(rules: WashersRules) -> str:
    if isinstance(rules.tie, int):
        return f"If both are still there when the round ends, both restart from {rules.tie}."
    if rules.step_off and rules.tie == "first":
        return "The side that got there first wins at once, so cancel first and score afterwards."
    if rules.step_off:
        return "The later side throws on. If both are still there at the end, the earlier one wins."
    return "The side that got there first wins when the round ends."


def _target(rules: ShuffleboardRules) -> str:
    doubles = f" ({rules.doubles_target} in doubles)" if rules.doubles_target else ""
    return f"{rules.target}{doubles}"


def _shuffleboard_summary(rules: ShuffleboardRules) -> str:
    if rules.count == "ahead":
        how = "The farthest weight wins the frame"
    elif rules.clear:
        how = "Clear the table, then score"
    else:
        how = "Each side throws alone" if rules.turns == "solo" else "Every weight scores"
    return f"{how}. To {_target(rules)}."


def _shuffleboard(rules: ShuffleboardRules) -> Iterator[Section]:
    lead = f"a lead of {rules.win_by} or more" if rules.win_by > 1 else "the higher score"
    yield "To win", f"Reach {_target(rules)} with {lead}."
    each = counted(rules.weights, "weight")
    yield "Throwing", f"Each side throws {each} a frame, {_TURNS[rules.turns]}."
    if rules.clear:
        yield "Clearing", _clearing(rules.clear)
    unless = rules.qualify and f" A side needs {qualifying(rules.qualify)} to score at all."
    yield "Scoring", _COUNT[rules.count] + (unless or "")
    yield "Values", _values(rules)
    yield "Lines", _lines(rules)
    if rules.count == "ahead":
        yield "Dead heat", _DEAD_HEAT[rules.dead_heat]
    yield "Who throws first", "The order never changes." if rules.turns == "solo" else _HAMMER
    yield "At the table", _table(rules)


def _clearing(weights: int) -> str:
    return (
        f"First throw {counted(weights, 'other weight')} at once. All must stay on, past the foul "
        "line, and your own must then knock them all off. Otherwise the turn is a hickey and "
        "scores nothing."
    )


def _values(rules: ShuffleboardRules) -> str:
    one, two, three, hanger, corner = (worth(rules, zone) for zone in Zone)
    corners = f", and {corner} if it hangs over a corner" if corner != hanger else ""
    return (
        f"Zone 1 is worth {one}, zone 2 is worth {two} and zone 3 is worth {three}. "
        f"A hanger over the far end is worth {hanger}{corners}."
    )


def _lines(rules: ShuffleboardRules) -> str:
    three, two, foul = map(inches_text, (*rules.lines, rules.foul_line))
    return (
        f"The 3-line is {three} in from the far end, the 2-line {two} in and the foul line "
        f"{foul} in. Touching a line takes the lower zone. A weight that is not clear of the foul "
        "line is lifted before the next throw."
    )


def _table(rules: ShuffleboardRules) -> str:
    length, width, diameter = map(inches_text, (rules.length, rules.width, rules.diameter))
    return (
        f"The surface is {length} by {width} in, and weights are {diameter} in across. Throw from "
        "behind the end, keep hands off the surface, and lift nothing until the frame is called."
    )
