"""Worked examples for house rules: a few throws that suit the rules, and the referee's calls."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypedDict

from ..calls import Call
from ..errors import listed
from ..game import Game
from ..new_game import new_game
from ..rules import Rules, ShuffleboardRules, WashersRules, for_game, hole_name
from ..sides import SIDES, A, B, Pair
from ..washers.game import WashersGame
from .phrases import score_text

_NAMES = ("Red", "Blue")
_BLANK_PLAYS = 200  # an example of a longer game is its first round, and not its last
_ORDER_CALLS = ("throws-first", "hammer")
_TURNING_POINTS = ("bust", "lifted", "steps-off")  # what is worth saying before the round ends
_THROW_CALLS = ("missed", "dropped", "knocked-in", "cancelled", "on-target")


class Example(TypedDict):
    played: str
    called: str


def examples(rules: Rules) -> dict[str, Example]:
    """By the names that the questions give them."""
    rules = for_game(rules, False)
    return dict(_washers(rules) if isinstance(rules, WashersRules) else _shuffleboard(rules))


def _washers(rules: WashersRules) -> Iterator[tuple[str, Example]]:
    top, low = max(rules.holes), min(rules.holes)

    def short(points: int) -> int:
        return max(0, rules.target - max(1, points))

    red, blue = [top, low, low], [top]
    if rules.bust == "none":
        yield "finish", _round(rules, [top], [], (short(top), short(1)), "finish")
    else:
        over = short(max(1, top - 2))
        yield "finish", _round(rules, [top, top if top == 1 else low], [], (over, short(9)))
    yield "step-off", _round(rules, [top, low], [], (short(top), short(9)))
    yield "tie", _round(rules, [top], [low], (short(top), short(low)))
    yield (
        "round",
        _round(rules, red, blue if len(rules.holes) == 1 else [top, top], shows="closest"),
    )
    yield "closest", _round(rules, [], [], shows="closest")
    yield "order", _round(rules, [top], [low], (0, min(2 * abs(top), short(abs(top) + 1))), "order")
    yield "turns", _turns(rules)
    skunk = min(max(0, (rules.skunk or 11) - top), short(1))
    yield "skunk", _round(rules, [top], [], (skunk, 0))
    feat = rules.outright[0] if rules.outright else "each"
    feats = {"each": rules.holes, "alike": [top] * rules.throws}
    yield "outright", _round(rules, [feat] if isinstance(feat, int) else feats[feat], [])


def _round(
    rules: WashersRules,
    red: Sequence[int],
    blue: Sequence[int],
    start: Pair = (0, 0),
    shows: Literal["score", "finish", "order", "closest"] = "score",
) -> Example:
    """Each side drops these and misses the rest."""
    game = new_game(rules, _NAMES, start=start)
    if shows == "finish" and not rules.skunk:
        game = _last_round(game, ["x"] * 2 * rules.throws)
    opening, number = _opening(game), game.round_number
    to_drop, dropped = (iter(red), iter(blue)), (list[int](), list[int]())
    calls, near = list[Call](), ""
    while (side := game.next) and game.round_number == number:
        assert isinstance(game, WashersGame)
        if game.waits_for_near:
            play, near = _near(game) if shows == "closest" else ("near=-", "")
        else:
            hole = next(to_drop[side], 0)
            dropped[side].extend([hole] if hole else [])
            play = str(hole)
        game = game.play(play)
        calls += [call for call in game.calls if game.settled or call.kind in _TURNING_POINTS]
    throws = (_dropped(rules, _NAMES[side], dropped[side]) for side in SIDES)
    left_out = _THROW_CALLS if shows == "order" else _THROW_CALLS + _ORDER_CALLS
    called = " ".join(str(call) for call in calls if call.kind not in left_out)
    return {"played": f"{opening}{' '.join(throws)}{near}", "called": called}


def _near(game: WashersGame) -> tuple[str, str]:
    """The play and its words, when a side has the closest two, or its only one."""
    side = A if game.on_board[A] else B
    count, closest = min(2, game.on_board[side]), game.rules.closest
    words = f" {_NAMES[side]} has the closest {'miss' if count == 1 else 'two misses'}."
    return f"near={side * (count if closest and closest.each else 1)}", words


def _dropped(rules: WashersRules, name: str, holes: list[int]) -> str:
    each = [
        f"{_how_many(holes.count(hole))} in the {hole_name(rules, hole)}"
        for hole in dict.fromkeys(holes)
    ]
    return f"{name} puts {listed(each, 'and')}." if holes else f"{name} misses."


def _how_many(washers: int) -> str:
    return {1: "one", 2: "two", 3: "three"}.get(washers, str(washers))


def _turns(rules: WashersRules) -> Example:
    game, order = new_game(rules, _NAMES), []
    while game.next and not game.settled:
        order.append(_NAMES[game.next])
        game = game.play("x")
    return {"played": "Red opens, so the washers go:", "called": f"{', '.join(order)}."}


def _shuffleboard(rules: ShuffleboardRules) -> Iterator[tuple[str, Example]]:
    top = len(rules.zones)
    behind = max(0, rules.target - max(1, rules.zones[-1]))
    yield "finish", _frame(rules, [f"A{top}"], (behind, rules.target - 1), last=True)
    yield "frame", _frame(rules, ["AH", f"A{top}", "B2", "A1"], order=True)
    yield "corner", _frame(rules, ["AC", "AH"])
    yield "qualify", _frame(rules, ["A2", "A1"])
    level = f"Red and Blue are level in the {top}"
    if rules.weights > 1:
        yield "dead-heat", _called(rules, f"A{top}=B{top} A2", f"{level}, and Red has a 2.")
    else:
        yield "dead-heat", _called(rules, f"A{top}=B{top}", f"{level}.")
    if rules.clear:
        words = f"Red clears the table and keeps a {top}. Blue does not clear it."
        yield "clear", _called(rules, f"BX A{top}", words)
    else:
        yield "clear", _frame(rules, [f"A{top}", "B2"])
    red, blue = 8, 70
    words = f"Red's weight is {red} in from the far end, and Blue's is {blue} in."
    yield "measured", _called(rules, f"A@{red} B@{blue}", words)


def _frame(
    rules: ShuffleboardRules,
    wanted: list[str],
    start: Pair = (0, 0),
    order: bool = False,
    last: bool = False,
) -> Example:
    """As many of these weights as each side has."""
    weights = [
        one
        for at, one in enumerate(wanted)
        if sum(other[0] == one[0] for other in wanted[:at]) < rules.weights
    ]
    zones = {"H": "hanger", "C": "corner hanger"}
    said = [
        f"a {'red' if side == A else 'blue'} {zones.get(zone, zone)}"
        for side, zone in map(tuple, weights)
    ]
    words = f"The frame ends with {listed(said, 'and')}."
    return _called(rules, " ".join(weights), words, start, order, last)


def _called(
    rules: ShuffleboardRules,
    frame: str,
    words: str,
    start: Pair = (0, 0),
    order: bool = False,
    last: bool = False,
) -> Example:
    game = new_game(rules, _NAMES, start=start)
    if last:
        game = _last_round(game, ["-"])
    calls = [call for call in game.play(frame).calls if order or call.kind not in _ORDER_CALLS]
    return {"played": _opening(game) + words, "called": " ".join(map(str, calls))}


def _last_round(game: Game, blank: Iterable[str]) -> Game:
    """In a game of so many rounds, the start of the last, with nothing scored on the way."""
    plays = [*blank] * ((game.rules.rounds or 1) - 1)
    for play in plays if len(plays) <= _BLANK_PLAYS else ():
        game = game.play(play)
    return game


def _opening(game: Game) -> str:
    rules = game.rules
    when = f" in {rules.nouns.round} {game.round_number} of {rules.rounds}" if rules.rounds else ""
    return f"It is {score_text(game.score)}{when}. " if any(game.score) else ""
