"""A shuffleboard frame throw by throw, for a table where every weight's place is known."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import SetupError
from ..rules import ShuffleboardRules
from ..sides import SIDES, Names, Pair, Side
from .frames import Frame, Measured, throwing_order, why_out


class Turn(NamedTuple):
    side: Side
    at_once: int = 0  # a first lot, thrown together. Those weights are the other side's colour


class InPlay(NamedTuple):
    first: Side
    thrown: int = 0
    table: tuple[Measured, ...] = ()
    kept: Frame = Frame()  # from solo turns that are over


def turns_left(rules: ShuffleboardRules, play: InPlay) -> list[Turn]:
    turns = [Turn(side) for side in throwing_order(rules, play.first)]
    if rules.clear:
        turns.insert(rules.weights, Turn(play.first.other, rules.clear))
        turns.insert(0, Turn(play.first, rules.clear))
    return turns[play.thrown :]


def to_come(rules: ShuffleboardRules, play: InPlay) -> list[Side]:
    """Who throws after the side due, before the table is next cleared."""
    due, *later = (turn.side for turn in turns_left(rules, play))
    return [side for side in later if rules.turns != "solo" or side is due]


def throws_before_clearing(rules: ShuffleboardRules) -> int:
    """A whole frame's, or one side's where each has the table to itself."""
    return rules.weights * (1 if rules.turns == "solo" else 2)


def room_by_throws_to_come(rules: ShuffleboardRules) -> list[Pair]:
    """How many weights the side due and the other can have on the table, from the hammer back."""
    order = throwing_order(rules, SIDES[0])[: throws_before_clearing(rules)]
    return [
        (order[:at].count(side), order[:at].count(side.other) + (rules.clear or 0))
        for at, side in enumerate(order)
    ][::-1]


def in_hand(rules: ShuffleboardRules, play: InPlay) -> Pair:
    a, b = (turns_left(rules, play).count(Turn(side)) for side in SIDES)
    return a, b


def lifted(rules: ShuffleboardRules, resting: Iterable[Measured]) -> tuple[Measured, ...]:
    """The weights that stay for the next throw."""
    return tuple(weight for weight in resting if not why_out(rules, weight))


def is_knock_off(rules: ShuffleboardRules, play: InPlay, resting: Iterable[Measured]) -> bool:
    """Whether a throw put an opposing weight out, in a game that forbids it."""
    if rules.knock_offs or rules.turns == "solo":
        return False
    other = turns_left(rules, play)[0].side.other
    before, after = (
        sum(weight.side is other for weight in table)
        for table in (play.table, lifted(rules, resting))
    )
    return after < before


def after_throw(rules: ShuffleboardRules, play: InPlay, resting: Iterable[Measured]) -> InPlay:
    due, later = turns_left(rules, play)[0], to_come(rules, play)
    table = lifted(rules, resting)
    if not is_knock_off(rules, play, table):
        play = play._replace(table=table)
    if later and len(play.table) >= due.at_once:
        return play._replace(thrown=play.thrown + 1)
    failed = play.kept._replace(failed=tuple(sorted((*play.kept.failed, due.side))))
    kept = failed if due.at_once else as_it_lies(rules, play)
    return InPlay(play.first, play.thrown + 1 + len(later), (), kept)


def as_it_lies(rules: ShuffleboardRules, play: InPlay) -> Frame:
    """The frame if nothing more were thrown."""
    measured, failed = play.kept.measured, play.kept.failed
    if rules.clear and play.table:
        side = turns_left(rules, play)[0].side
        if any(weight.side is not side for weight in play.table):
            return Frame(measured=measured, failed=tuple(sorted((*failed, side))))
    in_order = sorted((*measured, *play.table), key=lambda weight: weight.distance)
    return Frame(measured=tuple(in_order), failed=failed)


def set_out(
    rules: ShuffleboardRules,
    table: Iterable[Measured],
    side: Side,
    later: int | None = None,
    names: Names = SIDES,
) -> InPlay:
    """A frame in which `side` is due with `later` throws to come. Left out, none was thrown off."""
    table, solo = tuple(table), rules.turns == "solo"
    most = throws_before_clearing(rules) - 1
    theirs = rules.clear or 0 if solo else rules.weights
    for one, room in ((side, rules.weights - 1), (side.other, theirs)):
        if (count := sum(weight.side is one for weight in table)) > room:
            allowed = "one weight" if room == 1 else f"{room or 'no'} weights"
            raise SetupError(
                f"with {names[side]} to throw, {names[one]} can have {allowed} on the table; "
                f"take {count - room} off",
                key="weights",
            )
    if later is None:
        later = max(most - sum(not solo or weight.side is side for weight in table), 0)
    if not 0 <= later <= most:
        raise SetupError(f"there cannot be {later} throws to come; use 0 to {most}", key="to_come")
    if solo:
        return InPlay(side, most - later + bool(rules.clear), table)
    first = next(one for one in SIDES if throwing_order(rules, one)[most - later] is side)
    return InPlay(first, most - later, table)
