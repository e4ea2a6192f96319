"""What the commands about odds share: skills from flags, and showing progress."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

from .. import ChalkerError, Game, NotationError, SetupError
from ..coach.odds import Odds, Progress
from ..coach.skill import LEVELS, USUAL_LEVEL, Skill, Skills
from ..coach.skill_file import read_skill
from ..coach.sports import sport_of
from ..referee.rules import Rules
from ..referee.sheet.lines import Decoder
from .files import STDIN, unreadable

F = TypeVar("F", bound=Callable[..., object])
_MOST_CHARACTERS = 100_000


def skill_options(command: F) -> F:
    for side in "ba":
        command = click.option(
            f"--skill-{side}",
            metavar="LEVEL|FILE",
            multiple=True,
            help=f"{side.upper()}'s skill file, or one of {', '.join(LEVELS)}. "
            f"Once for each partner. The default is {USUAL_LEVEL}.",
        )(command)
    return command


def skills_for(game: Game, *flags: Sequence[str]) -> Skills:
    """One for each player. Partners share a skill that is given once."""
    found = []
    for side, given, team in zip("ab", flags, game.players, strict=True):
        if len(given) not in (0, 1, len(team)):
            raise SetupError(
                f"--skill-{side} is given {len(given)} times; give it once for each player"
            )
        skills = tuple(_skill(name, game.rules) for name in given or [USUAL_LEVEL])
        found.append(skills * (len(team) // len(skills)))
    return found[0], found[1]


def _skill(name: str, rules: Rules) -> Skill:
    if name in LEVELS or (name.isalpha() and not os.path.exists(name)):
        return sport_of(rules).level_skill(name.lower())
    source, text = STDIN if name == "-" else name, ""
    try:
        with click.open_file(name, "rb") as file:
            for line in Decoder().lines(file):
                text += line
                if len(text) > _MOST_CHARACTERS:
                    raise NotationError("this is too long to be a skill file")
    except OSError as error:
        raise unreadable(name, error, ".toml") from None
    except ChalkerError as error:
        raise error.at(text.count("\n") + 1, 1, source) from None
    return read_skill(text, rules, source)


def solve(game: Game, skills: Skills) -> Odds:
    sport_of(game.rules).check_can_finish(game, skills)
    from ..services.odds.solving import solved  # Numba is slow to load, so it comes last

    with progress("Finding the positions of these rules, once") as step:
        return solved(game.rules, skills, game.start, step)


@contextmanager
def progress(doing: str) -> Iterator[Progress]:
    """A bar on standard error, in a terminal, once the work has lasted long enough to need one."""
    due, drawn = time.monotonic() + 0.3, False

    def step(done: int, of: int) -> None:
        nonlocal due, drawn
        if time.monotonic() >= due and sys.stderr.isatty():
            due, drawn = time.monotonic() + 0.1, True
            bar = "#" * (20 * done // of)
            click.echo(f"\r{doing} [{bar:-<20}] {done / of:4.0%}", nl=False, err=True)

    try:
        yield step
    finally:
        if drawn:
            click.echo(f"\r{'':{len(doing) + 28}}\r", nl=False, err=True)


@contextmanager
def if_slow(words: str) -> Iterator[None]:
    """For work that cannot tell how far it has come: says why it is slow, once it is."""
    timer = threading.Timer(2, click.echo, [words], {"err": True})
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def percent(chance: float) -> str:
    """Nothing is called certain unless it is, to the digits that are sure."""
    chance = round(chance, 7)
    return f"{min(max(chance, 0.001), 0.999) if 0 < chance < 1 else chance:.1%}"
