"""`chalker play`"""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

import click

from .. import ChalkerError, Game, NotationError, SetupError, read_sheet
from ..referee import limits
from ..referee.errors import quoted
from ..referee.sentences import score_text
from ..referee.sheet.header import header_key
from ..referee.sheet.lines import decode_lines
from .files import STDIN, is_file, only_game_in
from .questions import Flags, ask, at_a_keyboard, set_up
from .saved_game import SavedGame, last_sheet
from .scorer import Scorer
from .terminal import complain, plain, say

Lines = Iterator[tuple[int, str]]
INTERRUPTED = 130


@click.command()
@click.argument("sheet", metavar="[SHEET]", required=False)
@click.option("--rules", metavar="NAME|FILE", help="A rule set, or a house-rules file.")
@click.option("--players", metavar="NAMES", help="'Ann vs Bob', or 'Ann & Cy vs Bob & Di'.")
@click.option("--start", metavar="SCORES", help="Start scores, like 5-0.")
@click.option("--first", metavar="WHO", help="Who opens: A, B, a name, or toss.")
@click.option("--set", "options", metavar="OPTION=VALUE", multiple=True, help="A house option.")
def play(
    sheet: str | None,
    rules: str | None,
    players: str | None,
    start: str | None,
    first: str | None,
    options: tuple[str, ...],
) -> None:
    """Keep score in the terminal.

    The game is saved to SHEET after every play, or else in Chalker's data folder. If SHEET holds
    a game, that game goes on. With no arguments, the last unfinished game does. A rule set or a
    house-rules file in place of SHEET starts a game by those rules.
    """
    flags = Flags(rules, players, start, first, options)
    if "-" in (sheet, rules):
        raise SetupError("standard input is for the plays; name a file instead of -")
    lines = iter(()) if at_a_keyboard() else _piped_lines()
    saved = None
    try:
        base, lines = _piped_header(lines)
        saved = _open(sheet, flags, base)
        saved.remember()
        scorer = Scorer(saved)
        if at_a_keyboard():
            _converse(scorer)
        else:
            _follow(scorer, lines)
    except (KeyboardInterrupt, EOFError) as stop:
        say("")
        sys.exit(INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0)
    finally:
        if saved:
            _farewell(saved)


def _open(sheet: str | None, flags: Flags, base: Game | None) -> SavedGame:
    if sheet and _is_rules(sheet):
        if flags.rules:
            raise SetupError(f"{quoted(sheet)} and --rules both give the rules; keep one")
        sheet, flags = None, replace(flags, rules=sheet)
    if base and flags.rules:
        raise SetupError("the piped header and the command both give the rules; keep one")
    if sheet and os.path.exists(sheet):
        if flags or base:
            raise SetupError(
                f"{sheet} already holds a game; go on with it by leaving out the set-up, "
                "or choose another file name"
            )
        return SavedGame.open(Path(sheet))
    if not (sheet or flags or base) and (unfinished := _unfinished()):
        return unfinished
    if not (base or flags.rules or at_a_keyboard()):
        raise SetupError("there is no game to go on with; start one with --rules NAME")
    return SavedGame.create(set_up(flags, base), Path(sheet) if sheet else None)


def _is_rules(sheet: str) -> bool:
    """A rule set's name, or a file that is only a header and must not be played into."""
    if not is_file(sheet):
        return True
    if not os.path.exists(sheet):
        return False
    game = only_game_in(sheet)
    return not game.last_play and "id" not in game.details


def _unfinished() -> SavedGame | None:
    path = last_sheet()
    if path is None:
        return None
    try:
        saved = SavedGame.open(path)
    except ChalkerError as error:
        complain(f"The last game cannot be opened. {error}")
        return None
    game = saved.game
    if game.winner:
        return None
    question = plain(f"Go on with {' vs '.join(game.teams)} at {score_text(game.score)}?")
    return saved if not at_a_keyboard() or ask(question, "yes", _yes_or_no) else None


def _yes_or_no(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise NotationError("answer yes or no")
    return answer.lower().startswith("y")


def _converse(scorer: Scorer) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  gives input() line editing
    scorer.greet()
    while True:
        line = input(scorer.prompt())
        try:
            if (scorer.game.winner and not line.strip()) or not scorer.take(line):
                return
        except ChalkerError as error:
            complain(f"Not taken: {error.message}")


def _follow(scorer: Scorer, lines: Lines) -> None:
    """Takes piped lines. A bad one stops it, as the throws after it would go to the wrong side."""
    scorer.greet()
    for number, line in lines:
        try:
            if not scorer.take(line):
                return
        except ChalkerError as error:
            raise error.at(number, error.column or 1, STDIN) from None


def _piped_lines() -> Lines:
    number = 0
    try:
        for number, line in enumerate(decode_lines(sys.stdin.buffer), 1):
            yield number, line.lstrip("\ufeff").rstrip()
    except ChalkerError as error:
        raise error.at(number + 1, 1, STDIN) from None


def _piped_header(lines: Lines) -> tuple[Game | None, Lines]:
    """The game that a whole sheet sets up, if one is piped in, and the lines after its header."""
    header = []
    has_keys = False
    for number, line in lines:
        word, colon, _ = line.partition(":")
        is_key = bool(colon and header_key(word))
        if (
            line and not is_key and not line.lstrip().startswith("#")
        ) or number > limits.GAME_LINES:
            lines = chain([(number, line)], lines)
            break
        header.append(line)
        has_keys |= is_key
    try:
        return read_sheet("\n".join(header)) if has_keys else None, lines
    except ChalkerError as error:
        error.source = STDIN
        raise


def _farewell(saved: SavedGame) -> None:
    path = plain(shlex.quote(str(saved.path)))
    say(f"Saved in {path}" if saved.game.winner else f"Saved. Go on with: chalker play {path}")
    if saved.original:
        say(f"The sheet as it was typed is kept in {plain(saved.original)}")
