"""Many games between two skills, played through the referee."""

from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import NamedTuple, cast

from ..referee import limits
from ..referee.game import Game, play_count
from ..referee.new_game import new_game
from ..referee.rules import ShuffleboardRules, WashersRules
from ..referee.shuffleboard import frames
from ..referee.sides import SIDES, A, Pair, Side, partner_due
from ..referee.washers import throws as washers
from ..referee.washers.game import WashersGame, busts_of, lie_of
from .errors import NoOddsError
from .evidence import plain_aim
from .odds import Odds, best_aim, check_can_finish, known
from .shares import Figure, mean, share
from .shuffleboard.solver import frame_results
from .skill import FrameSkill, Skills, WashersSkill, landing
from .washers.positions import Progress

Aimer = Callable[[WashersGame], int | None]
_Draw = tuple[list[Pair], list[float]]  # a frame's results, and the running sum of their chances


class Played(NamedTuple):
    first: Side
    winner: Side
    rounds: int
    throws: int = 0
    busts: int = 0


class Summary(NamedTuple):
    a_wins: Figure
    first_wins: Figure
    rounds: Figure
    throws: Figure | None
    busts: Figure | None


def simulate(
    game: Game,
    odds: Odds | None,
    skills: Skills,
    games: int,
    seed: int,
    progress: Progress | None = None,
) -> Summary:
    """From the game's start score. The sides open in turn, so that skill hides no advantage.
    With no odds, washers are aimed plainly."""
    chance, rules = Random(seed), game.rules
    openers = [new_game(rules, game.players, start=game.start, first=side) for side in SIDES]
    for opener in openers:
        check_can_finish(opener, skills)
        if odds:
            known(odds.opening(opener.start, opener.first))
    aimer = best_aimer(odds) if odds else plain_aimer
    draws = [] if isinstance(rules, WashersRules) else _frame_draws(rules, skills)
    played = []
    for number in range(games):
        opener = openers[number % 2]
        if isinstance(opener, WashersGame):
            played.append(_count(play_out(opener, skills, aimer, chance)))
        else:
            played.append(_frames(opener, draws, chance))
        if progress:
            progress(number + 1, games)
    thrown = isinstance(rules, WashersRules)
    return Summary(
        share(sum(one.winner is A for one in played), games),
        share(sum(one.winner is one.first for one in played), games),
        mean([one.rounds for one in played]),
        mean([one.throws for one in played]) if thrown else None,
        mean([one.busts for one in played]) if thrown else None,
    )


def plain_aimer(game: WashersGame) -> int | None:
    return plain_aim(game.rules, lie_of(game))


def best_aimer(odds: Odds) -> Aimer:
    remembered: dict[object, int | None] = {}

    def aim(game: WashersGame) -> int | None:
        key = game.end, game.score, washers.gist(game.rules, lie_of(game))
        if key not in remembered:
            best = best_aim(odds.aims(game), game) or ""
            remembered[key] = int(best) if best.isdigit() else None
        return remembered[key]

    return aim


def play_out(game: WashersGame, skills: Skills, aimer: Aimer, chance: Random) -> WashersGame:
    for _ in range(limits.PLAYS - play_count(game)):
        if not game.next:
            return game
        team = skills[game.next]
        skill = cast(WashersSkill, team[partner_due(game.round_number, len(team))])
        game = game.play(landing(skill, game.rules.holes, aimer(game), chance.random()))
    raise _too_long()


def _count(game: WashersGame) -> Played:
    assert game.winner
    history = game.history
    busts = sum(len(busts_of(after)) for after in history)
    return Played(game.first, game.winner, game.round_number, len(history), busts)


def _frame_draws(rules: ShuffleboardRules, skills: Skills) -> list[dict[Side, _Draw]]:
    """By partner, and then by the side that opens the frame."""

    def draw(a: FrameSkill, b: FrameSkill, first: Side) -> _Draw:
        results = frame_results(rules, a, b, first)
        return list(results), list(accumulate(results.values()))

    pairs = cast(list[tuple[FrameSkill, FrameSkill]], list(zip(*skills, strict=True)))
    return [{first: draw(a, b, first) for first in SIDES} for a, b in pairs]


def _frames(game: Game, draws: list[dict[Side, _Draw]], chance: Random) -> Played:
    rules, score, first = cast(ShuffleboardRules, game.rules), game.start, game.first
    for frame in range(1, limits.PLAYS + 1):
        results, running = draws[partner_due(frame, len(draws))][first]
        (points,) = chance.choices(results, cum_weights=running)
        score, first, outcome = frames.settle(rules, score, first, points)
        if outcome:
            return Played(game.first, outcome.winner, frame)
    raise _too_long()


def _too_long() -> NoOddsError:
    return NoOddsError(f"with these skills a game was still going after {limits.PLAYS:,} plays")
