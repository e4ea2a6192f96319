"""House rules as a few questions: the options under each, and when each of them applies."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..rules import Sport

Answers = Mapping[str, str]  # every option, as a sheet writes it


class Ask(NamedTuple):
    """`example` names the worked example that shows what the option does.

    Where it does not apply it is `unused`, if that is given, and the form says `otherwise`.
    """

    key: str
    example: str
    help: str = ""
    applies: Callable[[Answers], bool] = lambda _: True
    unused: str | None = None
    otherwise: str = ""


def _busts(answers: Answers) -> bool:
    return answers["bust"] != "none"


def _no_bust(answers: Answers) -> bool:
    return not _busts(answers)


def _busts_alone(answers: Answers) -> bool:
    """A side's total is its own, and does not hang on the other side's sum."""
    return _busts(answers) and answers["cancel"] != "net"


def _one_table(answers: Answers) -> bool:
    return answers["turns"] != "solo"


_WASHERS = {
    "How is the game won?": (
        Ask("target", "finish", applies=lambda it: _busts(it) or it["rounds"] == "off"),
        Ask(
            "bust", "finish", "What going over costs. Choose None to win by 2, or play set rounds."
        ),
        Ask("win-by", "finish", "", _no_bust, "1"),
        Ask("rounds", "finish", "", _no_bust, "off"),
        Ask("bust-at", "finish", "", _busts_alone, "round"),
        Ask("floor", "finish", "", _busts, "off"),
        Ask("step-off", "step-off", "Stop throwing as soon as you reach it.", _busts, "no"),
        Ask("tie", "tie", "", _busts_alone, "first"),
    ),
    "What do you throw at?": (
        Ask("holes", "round", "The points for each place that scores: hole, box, cup or rim."),
        Ask("names", "round", "A word for each, in the same order, like: box cup."),
        Ask("throws", "round"),
    ),
    "How does a round score?": (
        Ask("cancel", "round"),
        Ask("count", "round", "", lambda it: _no_bust(it) and it["cancel"] == "hole", "all"),
        Ask(
            "closest",
            "closest",
            "Of the misses, those closer than the other side's best.",
            _no_bust,
            "off",
            "To score the closest washer, set Bust to None under the first question.",
        ),
    ),
    "Who throws when?": (Ask("turns", "turns"), Ask("order", "order")),
    "Can it end early?": (
        Ask("skunk", "skunk", "A win for reaching this while the other side has nothing."),
        Ask("outright", "outright"),
    ),
}
_SHUFFLEBOARD = {
    "How is the game won?": (
        Ask("target", "finish", applies=lambda it: it["rounds"] == "off"),
        Ask("win-by", "finish"),
        Ask("rounds", "finish"),
    ),
    "What is a weight worth?": (
        Ask("zones", "frame", "Three numbers, or four if the table has four zones."),
        Ask("hanger", "frame"),
        Ask("corner", "corner"),
    ),
    "Who throws when?": (
        Ask("turns", "frame"),
        Ask("weights", "frame"),
        Ask("order", "frame", "", _one_table, "winner"),
        Ask(
            "knock-offs", "frame", "Whether you may knock off the other side's.", _one_table, "yes"
        ),
    ),
    "How does a frame score?": (
        Ask("count", "frame", "", _one_table, "all"),
        Ask("dead-heat", "dead-heat", "", lambda it: _one_table(it) and it["count"] == "ahead"),
        Ask("qualify", "qualify"),
        Ask("clear", "clear", "Knock these off first.", lambda it: not _one_table(it), "off"),
    ),
    "What size is the table?": tuple(
        Ask(key, "measured") for key in ("lines", "foul-line", "length", "width", "diameter")
    ),
}
QUESTIONS: dict[Sport, dict[str, tuple[Ask, ...]]] = {
    "washers": _WASHERS,
    "shuffleboard": _SHUFFLEBOARD,
}
