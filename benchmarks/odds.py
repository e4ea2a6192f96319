"""The washers solver beside plain NumPy, the room while it solves, and what it says of tactics.

One part, briefly:  python -m benchmarks.odds room --seconds 5
"""

import argparse
import asyncio
import json
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count, product
from random import Random
from typing import Any

import numba
import numpy as np
import uvloop

import chalker
from chalker.coach.shares import share
from chalker.coach.skill import LEVELS, Skills
from chalker.coach.sports import sport_of
from chalker.coach.washers.aims import plain_aim, plain_aim_at
from chalker.coach.washers.positions import Positions
from chalker.coach.washers.scores import scores_for
from chalker.coach.washers.simulation import best_aimer, play_out
from chalker.coach.washers.skill import graded
from chalker.coach.washers.solver import WashersOdds
from chalker.referee.rules import WashersRules
from chalker.referee.sides import SIDES, A
from chalker.referee.washers import throws as washers
from chalker.services.odds.solving import positions_of, solved

from .common import empty_cache, report
from .load.client import Connection
from .load.latency import room_latency
from .load.servers import ORGANISER_KEY, Server, chalker_server, scratch_database

PRESETS = ("washers-stepoff", "washers-classic")
SOLVES = 5
GAMES = 4_000
SETTLED = 1e-9  # a sweep that moves no value by more is the last


def timed(work: Callable[..., Any], *args: object) -> tuple[float, Any]:
    """Processor seconds, and the result."""
    began = time.thread_time()
    result = work(*args)
    return time.thread_time() - began, result


def landings(skills: Skills) -> np.ndarray:
    """`[side, aim, lands]`. The last aim is to throw it away, and the first landing a miss."""
    return np.array(
        [[(1 - sum(row), *row) for row in (*team[0].chances, (0, 0, 0))] for team in skills]
    )


def value_iteration(positions: Positions, skills: Skills) -> tuple[np.ndarray, int]:
    """The textbook method: all values at once from those before. Returns them, and the sweeps.

    It starts from 0.5 and keeps one value a position, where the solver keeps two bounds.
    """
    scores, moves, due, openings = positions
    values = np.full(scores.endings + len(due), 0.5)
    values[:2] = 1, 0
    turns = []
    for side, (table, best) in enumerate(zip(landings(skills), (np.max, np.min), strict=True)):
        own = np.flatnonzero(due == side)
        turns.append((scores.endings + own, moves[own].T.astype(np.intp, order="C"), table, best))
    sweeps, moved = 0, 1.0
    while moved > SETTLED:
        before = values.copy()
        for numbers, leads_to, table, best in turns:
            values[numbers] = best(table @ before[leads_to], axis=0)
        values[2 : scores.endings] = values[openings]
        sweeps, moved = sweeps + 1, np.abs(values - before).max()
    return values, sweeps


def positions_met(rules: WashersRules, knocked_in: bool) -> list[chalker.Game]:
    """From random games. A knock-in is of either side's washer, at any throw that allows one."""
    dice, met = Random(1), []
    while len(met) < 500:
        game = chalker.new_game(rules)
        while not game.winner:
            if not knocked_in:
                met.append(game)
            elif lying := [side for side in chalker.Side if game.on_board[side]]:
                knock_in = f"{dice.choice(lying)}{dice.choice(rules.holes)}"
                met.append(game.play(f"{dice.choice('000135')}+{knock_in}"))
            game = game.play(dice.choice("000135"))
    return met


def look_ups(odds: WashersOdds, rules: WashersRules) -> None:
    for name, knocked_in in (("look-up", False), ("look-up after a knock-in", True)):
        times = sorted(
            1000 * timed(lambda game: (odds.chance(game), odds.aims(game)), game)[0]
            for game in positions_met(rules, knocked_in)
        )
        median, slow = statistics.median(times), times[len(times) * 99 // 100]
        report(name, f"p50 {median:.3f}  p99 {slow:.3f} ms (target: under 1)")


def solving(_: argparse.Namespace) -> None:
    for preset in PRESETS:
        print(preset)
        rules = chalker.rule_set(preset)
        building, positions = timed(positions_of, rules, scores_for(rules))
        loading = min(timed(positions_of, rules, scores_for(rules))[0] for _ in range(SOLVES))
        report("positions", f"{len(positions.due):,} in {len(positions.to_bytes()) / 1e6:.1f} MB")
        report("built with an empty cache", f"{building:.1f} s (target: about 10)")
        report("loaded from the cache", f"{1000 * loading:.0f} ms")

        skills = (sport_of(rules).level_skill("regular"),), (sport_of(rules).level_skill("strong"),)
        odds = WashersOdds(rules, positions, skills)  # compiles, or loads what was compiled
        plain, (values, sweeps) = timed(value_iteration, positions, skills)
        apart = np.abs(values - odds._values[0]).max()
        assert apart < 1e-6, f"the two methods are {apart} apart"
        # Each is a hair from those skills, so that it is as hard and yet has never been solved.
        pairs = [((graded(1 + n / 1000),), skills[1]) for n in range(1, SOLVES + 1)]
        ours = statistics.median(timed(solved, rules, pair)[0] for pair in pairs)
        report("plain value iteration", f"{plain:.2f} s, {sweeps:,} sweeps, {apart:.0e} apart")
        report("a new pair of skills", f"{ours:.3f} s, {plain / ours:.1f} x as fast (target: 25)")
        look_ups(odds, rules)


async def keep_solving(server: Server, seconds: float) -> None:
    """One more practice throw makes a skill that the coach has not met, so each answer is new."""
    with closing(await Connection.open(server.port)) as connection:

        async def post(path: str, body: dict[str, Any]) -> dict[str, Any]:
            return json.loads(await connection.post(path, ORGANISER_KEY, body))

        player, end = await post("/api/players", {"name": "Zed"}), time.perf_counter() + seconds
        for number in count(1):
            throw = {"id": f"throw-{number}", "aim": 5, "lands": 0 if number % 4 else 5}
            await post(f"/api/players/{player['id']}/practice", throw)
            question = {"rules": PRESETS[number % 2], "players": [["Zed"], ["Bob"]]}
            while (status := (await post("/api/odds", question))["status"]) == "solving":
                pass  # the server itself waits before it says so
            assert status == "ready"
            if number >= len(PRESETS) and time.perf_counter() > end:
                break
    report("pairs of skills solved", f"{number}, after building both rule sets")


async def full_room(name: str, work: Callable[[Server], Any]) -> float:
    with scratch_database() as path, empty_cache():
        async with chalker_server(path) as server:
            latency = await room_latency(server, partial(work, server))
    report(f"play to viewer, {name}", latency)
    report("peak memory, with children", f"{server.peak_megabytes:.0f} MB")
    return latency.milliseconds(95)


def room(options: argparse.Namespace) -> None:
    rest = uvloop.run(full_room("at rest", lambda _: asyncio.sleep(options.seconds)))
    busy = uvloop.run(full_room("solving", partial(keep_solving, seconds=options.seconds)))
    report("p95", f"{busy / rest:.1f} x the room at rest (target: under 50 ms)")


def plain_aims(rules: WashersRules, positions: Positions) -> np.ndarray:
    """The most points that fit, for each position, numbered as `landings` numbers aims."""
    scores, moves, due, openings = positions
    aims, throws = np.full(len(due), -1), [washers.Throw(h) for h in (washers.MISS, *rules.holes)]
    endings = scores.endings

    def visit(at: int, lie: washers.Lie) -> None:
        aims[at] = (*rules.holes, None).index(plain_aim_at(rules, lie))
        for number, throw in zip(moves[at].tolist(), throws, strict=True):
            if (then := number - endings) >= 0 and aims[then] < 0:
                visit(then, washers.after_throw(rules, lie, throw))

    for (a, b), first in product(scores.pairs, SIDES):
        opening = int(openings[scores.number((a, b), first) - len(SIDES)])
        visit(opening - endings, washers.open_round(rules, (a, b), first))
    return aims


@numba.njit
def evaluate(moves: np.ndarray, openings: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """A's chances when the throw from each position lands by `chances`."""
    endings = len(openings) + 2
    values, moved = np.zeros(endings + len(moves)), 1.0
    values[0] = 1
    while moved > SETTLED:
        moved = 0.0
        for at in range(len(moves)):
            value = 0.0
            for lands in range(moves.shape[1]):
                value += chances[at, lands] * values[moves[at, lands]]
            moved = max(moved, abs(value - values[endings + at]))
            values[endings + at] = value
        values[2:endings] = values[openings]
    return values


def best_aims(odds: WashersOdds, positions: Positions, skills: Skills) -> np.ndarray:
    """A's, for each position."""
    return (odds._values[0][positions.moves] @ landings(skills)[0].T).argmax(axis=1)


def chance_with(positions: Positions, skills: Skills, a: np.ndarray, b: np.ndarray | int) -> float:
    """A's, from 0-0 and a toss, when each side keeps to these aims."""
    scores, moves, due, openings = positions
    values = evaluate(moves, openings, landings(skills)[due, np.where(due, b, a)])
    return statistics.fmean(values[scores.number((0, 0), first)] for first in SIDES)


def refereed(odds: WashersOdds, rules: WashersRules, skills: Skills) -> str:
    """Best play against the most points that fit once more, with no use of the positions."""
    dice, best = Random(1), best_aimer(odds)

    def aim(game: Any) -> int | None:
        return best(game) if game.next is A else plain_aim(game)

    games = (chalker.new_game(rules, first=SIDES[number % 2]) for number in range(GAMES))
    won = share(sum(play_out(game, skills, aim, dice).winner is A for game in games), GAMES)
    return f"{won.value:.1%} ({won.low:.1%} to {won.high:.1%}) of {GAMES:,} games"


def tactics(_: argparse.Namespace) -> None:
    for preset in PRESETS:
        rules = chalker.rule_set(preset)
        positions = positions_of(rules, scores_for(rules))
        habits = rules.holes.index(5), plain_aims(rules, positions)
        report(preset, "best play v: the 5, what fits; first thrower at: 0-0, 16-16")
        for level in LEVELS:
            skills = ((sport_of(rules).level_skill(level),),) * 2
            odds = WashersOdds(rules, positions, skills)
            best = best_aims(odds, positions, skills)
            chances = [chance_with(positions, skills, best, habit) for habit in habits]
            chances += [odds.opening((score, score), A) for score in (0, 16)]
            report(level, "  ".join(f"{chance:6.1%}" for chance in chances))
            if level == "regular":
                report("  v what fits, by the referee", refereed(odds, rules, skills))


def main() -> None:
    parts = {part.__name__: part for part in (solving, room, tactics)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="the default is all of them")
    parser.add_argument("--seconds", type=float, default=30, help="of each room")
    options = parser.parse_args()
    with empty_cache():
        for name in [options.part] if options.part else parts:
            parts[name](options)


if __name__ == "__main__":
    main()
