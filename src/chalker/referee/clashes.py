"""House options that are each allowed, but not together."""

from collections.abc import Mapping
from typing import NamedTuple

from .rules import Rules, ShuffleboardRules, WashersRules
from .values import WORDS, inches_text


class Clash(NamedTuple):
    """`message` says what to write on a sheet, and `plain` what to change on a form."""

    keys: tuple[str, ...]
    message: str
    plain: str


def clash_in(rules: Rules, labels: Mapping[str, str]) -> Clash | None:
    label = {key: f"“{words}”" for key, words in labels.items()}
    match rules:
        case WashersRules():
            return _washers(rules, label)
        case ShuffleboardRules():
            return _shuffleboard(rules, label) or _measurements(rules)


def _washers(rules: WashersRules, label: Mapping[str, str]) -> Clash | None:
    if rules.bust == "none" and rules.step_off:
        return Clash(
            ("bust", "step-off"),
            "'bust: none' contradicts 'step-off: yes', which needs an exact target; "
            "set 'step-off: no' or choose another bust",
            "with no bust there is no exact target to step off on; "
            f"set {label['step-off']} to No, or choose another {label['bust']}",
        )
    if rules.bust == "none" and isinstance(rules.tie, int):
        return Clash(
            ("bust", "tie"),
            f"'bust: none' contradicts 'tie: {rules.tie}', since level scores then play on; "
            "remove the tie or choose another bust",
            f"with no bust, level scores play on and cannot restart from {rules.tie}; "
            f"change {label['tie']}, or choose another {label['bust']}",
        )
    for key, score in (("bust", rules.bust), ("tie", rules.tie), ("floor", rules.floor)):
        if isinstance(score, int) and score >= rules.target:
            fix = f"use {rules.target - 1} or less"
            return Clash(
                (key, "target"),
                f"'{key}: {score}' is not below 'target: {rules.target}'; {fix}",
                f"{label[key]} cannot be {score} in a game to {rules.target}; {fix}",
            )
    return None


def _shuffleboard(rules: ShuffleboardRules, label: Mapping[str, str]) -> Clash | None:
    if rules.turns == "solo" and rules.count == "ahead":
        return Clash(
            ("turns", "count"),
            "'turns: solo' contradicts 'count: ahead', since each side has the table to itself; "
            "set 'count: all' or choose other turns",
            "a side that is alone on the table has nobody to be ahead of; "
            f"set {label['count']} to “{WORDS['all']}”, or choose other {label['turns']}",
        )
    if rules.clear is not None and rules.turns != "solo":
        return Clash(
            ("clear", "turns"),
            f"'clear: {rules.clear}' contradicts 'turns: {rules.turns}'; "
            "set 'turns: solo' or 'clear: off'",
            "clearing needs the table to yourself; "
            f"set {label['turns']} to “{WORDS['solo']}”, or {label['clear']} to Off",
        )
    return None


def _measurements(rules: ShuffleboardRules) -> Clash | None:
    three, two = rules.lines
    foul, length = inches_text(rules.foul_line), inches_text(rules.length)
    if three >= two:
        return Clash(
            ("lines",),
            "lines are out of order; give the 3-line first, like '6 12'",
            "the lines are out of order; give the 3-line first, like 6 12",
        )
    if two >= rules.foul_line:
        fault = f"is not behind the lines; use more than {inches_text(two)}"
        return Clash(
            ("lines", "foul-line"),
            f"'foul-line: {foul}' {fault}",
            f"a foul line at {foul} inches {fault}",
        )
    if rules.foul_line > rules.length:
        fix = f"use {length} or less"
        return Clash(
            ("foul-line", "length"),
            f"'foul-line: {foul}' is off a table of 'length: {length}'; {fix}",
            f"a foul line at {foul} inches is off a table that is {length} inches long; "
            "use a longer table, or move the foul line",
        )
    if rules.diameter >= min(rules.width, three):
        across = inches_text(rules.diameter)
        fault = "does not fit the table; use less than the width and the 3-line"
        return Clash(
            ("diameter", "width", "lines"),
            f"a weight of 'diameter: {across}' {fault}",
            f"a weight that is {across} inches across {fault}",
        )
    return None
