"""House options that are each allowed, but not together."""

from collections.abc import Mapping
from typing import NamedTuple

from .errors import listed, quoted
from .rules import USUAL_LINES, PlusExcess, Rules, ShuffleboardRules, WashersRules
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
            return _holes(rules, label) or _ways_to_score(rules, label) or _busts(rules, label)
        case ShuffleboardRules():
            return _shuffleboard(rules, label) or _measurements(rules)


def _holes(rules: WashersRules, label: Mapping[str, str]) -> Clash | None:
    holes = " ".join(map(str, rules.holes))
    if rules.names and len(rules.names) != len(rules.holes):
        fix = f"give one word for each, {len(rules.holes)} in all"
        return Clash(
            ("holes", "names"),
            f"'names: {' '.join(rules.names)}' does not match 'holes: {holes}'; "
            f"{fix}, or set 'names: off'",
            f"{label['names']} does not match the holes {holes}; {fix}",
        )
    for feat in rules.outright:
        if feat not in ("each", "alike", *rules.holes):
            choices = listed(("each", "alike", *rules.holes, *rules.names))
            fault = f"cannot be {quoted(feat)}; use {choices}, as that is no hole of this game"
            return Clash(
                ("outright",) if isinstance(feat, str) else ("holes", "outright"),
                f"outright {fault}",
                f"{label['outright']} {fault}",
            )
    return None


def _ways_to_score(rules: WashersRules, label: Mapping[str, str]) -> Clash | None:
    lowest = min(rules.holes)
    if lowest < 0 and rules.cancel != "none":
        both = "" if rules.bust == "none" else " and 'bust: none'"
        return Clash(
            ("holes", "cancel"),
            f"a hole of {lowest} contradicts 'cancel: {rules.cancel}'; "
            f"set 'cancel: none'{both}, or use holes above 0",
            f"a hole of {lowest} cannot be cancelled; "
            f"set {label['cancel']} to None, or use holes above 0",
        )
    if rules.count == "ahead" and rules.cancel != "hole":
        return Clash(
            ("count", "cancel"),
            f"'count: ahead' contradicts 'cancel: {rules.cancel}', since it ranks the washers "
            "that are left in each hole; set 'cancel: hole' or 'count: all'",
            "only one side's washers can count when they cancel hole by hole; "
            f"set {label['cancel']} to “{WORDS['hole']}”, or change {label['count']}",
        )
    if rules.bust == "none":
        return None
    for key, used, written, plain in (
        ("holes", lowest < 0, f"a hole of {lowest}", f"a hole of {lowest}"),
        ("count", rules.count == "ahead", "'count: ahead'", "counting only one side's washers"),
        ("closest", rules.closest, f"'closest: {rules.closest}'", "scoring the closest washer"),
        ("win-by", rules.win_by > 1, f"'win-by: {rules.win_by}'", f"winning by {rules.win_by}"),
        ("rounds", rules.rounds, f"'rounds: {rules.rounds}'", "a fixed number of rounds"),
    ):
        if used:
            both = " and 'step-off: no'" if rules.step_off else ""
            return Clash(
                (key, "bust"),
                f"{written} contradicts 'bust: {rules.bust}', which needs an exact target; "
                f"set 'bust: none'{both}, or change '{key}'",
                f"{plain} does not go with an exact target; "
                f"set {label['bust']} to None, or change {label[key]}",
            )
    return None


def _busts(rules: WashersRules, label: Mapping[str, str]) -> Clash | None:
    if rules.bust_at != "round" and rules.bust == "none":
        return Clash(
            ("bust", "bust-at"),
            f"'bust-at: {rules.bust_at}' contradicts 'bust: none'; "
            "set 'bust-at: round' or choose another bust",
            "with no bust, nobody busts at once; "
            f"set {label['bust-at']} to “{WORDS['round']}”, or choose another {label['bust']}",
        )
    if rules.bust_at != "round" and rules.cancel == "net":
        return Clash(
            ("cancel", "bust-at"),
            f"'bust-at: {rules.bust_at}' contradicts 'cancel: net', since the difference is only "
            "known when the round ends; set 'bust-at: round' or choose another cancel",
            "the difference is only known when the round ends, so nobody can bust at once; "
            f"set {label['bust-at']} to “{WORDS['round']}”, or change {label['cancel']}",
        )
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
    for key, value in (("bust", rules.bust), ("tie", rules.tie), ("floor", rules.floor)):
        score = value.score if isinstance(value, PlusExcess) else value
        if isinstance(score, int) and score >= rules.target:
            fix = f"use {rules.target - 1} or less"
            return Clash(
                (key, "target"),
                f"'{key}: {value}' is not below 'target: {rules.target}'; {fix}",
                f"{label[key]} cannot be {value} in a game to {rules.target}; {fix}",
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
    zones, lines = len(rules.zones), rules.lines
    first, two = lines[0], lines[-1]
    usual = " ".join(map(inches_text, USUAL_LINES[: zones - 1]))
    foul, length = inches_text(rules.foul_line), inches_text(rules.length)
    if len(lines) != zones - 1:
        fault = f"a table with {zones} zones has {zones - 1} lines, not {len(lines)}"
        return Clash(
            ("zones", "lines"),
            f"{fault}; write 'lines: {usual}', or change 'zones'",
            f"{fault}; give them like {usual}",
        )
    if list(lines) != sorted(set(lines)):
        return Clash(
            ("lines",),
            f"lines are out of order; give the {zones}-line first, like '{usual}'",
            f"the lines are out of order; give the {zones}-line first, like {usual}",
        )
    if two >= rules.foul_line:
        fault = f"is not behind the lines; use more than {inches_text(two)}"
        return Clash(
            ("zones", "lines", "foul-line"),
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
    if rules.diameter >= min(rules.width, first):
        across = inches_text(rules.diameter)
        fault = f"does not fit the table; use less than the width and the {zones}-line"
        return Clash(
            ("diameter", "width", "lines"),
            f"a weight of 'diameter: {across}' {fault}",
            f"a weight that is {across} inches across {fault}",
        )
    return None
