"""Setting up a game in the terminal, from flags and by asking for the rest."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from .. import RULE_SETS, ChalkerError, Game, NotationError, new_game, rule_set
from ..host import stamps
from ..referee.errors import quoted
from ..referee.game import given_rules
from ..referee.sheet.header import read_start
from ..referee.sheet.names import read_players
from .files import is_file, only_game_in
from .rules import rule_set_list
from .terminal import complain, plain, say

T = TypeVar("T")


@dataclass(frozen=True)
class Flags:
    rules: str | None = None
    players: str | None = None
    start: str | None = None
    first: str | None = None
    options: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self != Flags()


def at_a_keyboard() -> bool:
    return sys.stdin.isatty()


def ask(question: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(input(f"{question} [{default}]: ").strip() or default)
        except ChalkerError as error:
            complain(error)


def set_up(flags: Flags, base: Game | None = None) -> Game:
    """A new game. `base` has the rules, and whatever else its sheet says that no flag changes."""
    asking = base is None and flags.rules is None
    if asking:
        say(*(f"{number}  {line}" for number, line in enumerate(rule_set_list(), 1)), "")
        base = ask("Which game? A number, a name or a house-rules file", "1", _from_menu)
    model = base or _model(flags.rules or "")

    def start_game(players: str | None, first: str | None) -> Game:
        return new_game(
            given_rules(model),
            model.players if players is None else read_players(players),
            start=model.start if flags.start is None else read_start(flags.start),
            first=stamps.toss() if _is_toss(first) else first or model.first,
            options=_options(flags.options),
            details={**model.details, **stamps.for_a_game()},
        )

    players, first = flags.players, flags.first
    if asking and players is None:
        start_game(None, None)  # a bad flag is no fault of the answers to come
        question = "Who is playing? Like Ann vs Bob, or Ann & Cy vs Bob & Di"
        players, _ = ask(question, "A vs B", lambda text: (text, start_game(text, None)))
    if asking and first is None:
        question = "Who throws first? A name, or toss"
        first, game = ask(question, "toss", lambda text: (text, start_game(players, text)))
    else:
        game = start_game(players, first)
    if _is_toss(first):
        say(f"{plain(game.teams[game.first])} won the toss.")
    return game


def agrees(flags: Flags, game: Game) -> bool:
    """Whether the flags could have set this game up, as when a command is run again."""
    first = game.first if _is_toss(flags.first) else flags.first
    again = set_up(replace(flags, first=first), None if flags.rules else game)
    parts = ("rules", "players", "start", "first")
    return all(getattr(again, p) == getattr(game, p) for p in parts if getattr(flags, p)) and (
        not flags.options or again.rules == game.rules
    )


def _is_toss(first: str | None) -> bool:
    return first is not None and first.lower() == "toss"


def _from_menu(answer: str) -> Game:
    menu = {str(number): name for number, name in enumerate(RULE_SETS, 1)}
    if answer.isdigit() and answer not in menu:
        raise NotationError(f"choose a number from 1 to {len(menu)}")
    return _model(menu.get(answer, answer))


def _model(rules: str) -> Game:
    return only_game_in(rules) if is_file(rules) else new_game(rule_set(rules))


def _options(settings: tuple[str, ...]) -> dict[str, str]:
    options = {}
    for setting in settings:
        key, *value = re.split("[=:]", setting, maxsplit=1)
        if not value or key in options:
            raise NotationError(
                f"cannot use --set {quoted(setting)}; give each option once, like --set bust=15"
            )
        options[key] = value[0]
    return options
