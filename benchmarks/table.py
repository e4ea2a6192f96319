"""The table's physics beside pymunk, and the room's latency while the computer thinks."""

import argparse
import asyncio
import json
import math
import random
import time
from functools import partial
from statistics import median

import numpy as np
import pymunk
import uvloop

import chalker
from chalker.coach.shuffleboard.counting import counting_of
from chalker.coach.shuffleboard.physics import COLUMNS, board_of
from chalker.coach.shuffleboard.surface import Surface, place, weight_at
from chalker.coach.shuffleboard.throwing import table_of, throw
from chalker.coach.shuffleboard.trials import NOBODY, Trial, try_shots
from chalker.referee.sides import SIDES, A

from .common import report
from .load.client import Connection
from .load.latency import room_latency
from .load.servers import chalker_server, scratch_database

SURFACE = Surface(chalker.rule_set("knock-off"))
BOARD = board_of(SURFACE)


def seven_down(dice):
    """In the last 30 inches, where they are most in the way."""
    weights = []
    while len(weights) < 7:
        new = weight_at(SIDES[(len(weights) + 1) % 2], dice.uniform(1, 30), dice.uniform(-9, 9))
        if all(math.dist(place(new), place(old)) > BOARD.diameter for old in weights):
            weights.append(new)
    return weights


def any_shot(dice):
    """From a draw to a hard knock."""
    return SURFACE.shot(dice.uniform(-8, 8), dice.uniform(-9, 9), dice.uniform(-100, 10))


def ours(tables, shots):
    """Shots a second on one core, each counted."""
    rows = np.array([(s.speed, math.tan(math.radians(s.angle)), s.start) for s in shots])
    no_error, stakes = np.array([[1.0, 0.0]]), np.zeros((17, 17))
    setting = Trial(0, NOBODY, 0, NOBODY, 0.0), BOARD, counting_of(SURFACE.rules), stakes
    room, totals = np.zeros((2, 9, COLUMNS)), np.zeros((len(rows), 3))
    arrays, best = [table_of(weights) for weights in tables], math.inf
    for _ in range(4):
        began = time.process_time()
        for table in arrays:
            try_shots(table, rows, no_error, no_error, *setting, room, totals)
        best = min(best, time.process_time() - began)
    return len(tables) * len(rows) / best


def stepped(weights, shot, step):
    """Where pymunk leaves each weight, or None for one that is out."""
    space = pymunk.Space()
    space.collision_slop = 0
    angle, live = math.radians(shot.angle), {}
    for number, at in enumerate([*map(place, weights), (BOARD.length, shot.start)]):
        body = pymunk.Body(1, math.inf)
        body.position = at
        rim = pymunk.Circle(body, BOARD.diameter / 2)
        rim.elasticity = math.sqrt(BOARD.restitution)  # pymunk multiplies the two
        wax = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        wax.max_bias, wax.max_force = 0, BOARD.deceleration
        space.add(body, rim, wax)
        live[number] = body, rim, wax
    body.velocity = -shot.speed * math.cos(angle), shot.speed * math.sin(angle)
    moving = True
    while moving:
        for _ in range(8):  # looking after every step would cost more than the step
            space.step(step)
        moving = False
        for number, parts in list(live.items()):
            if parts[0].velocity.length_squared > 1e-12:
                moving = True
                distance, offset = parts[0].position
                if distance < 0 or abs(offset) > BOARD.half_width:
                    space.remove(*live.pop(number))
    ends = [live[n][0].position if n in live else None for n in range(len(weights) + 1)]
    return [end if end is not None and end.x < BOARD.short else None for end in ends]


def beside_pymunk(cases, speed):
    for step in (0.016, 0.004, 0.001, 0.00025):
        began = time.process_time()
        theirs = [stepped(weights, shot, step) for weights, shot, _ in cases]
        rate, gaps = len(cases) / (time.process_time() - began), []
        for (_, _, thrown), ends in zip(cases, theirs, strict=True):
            pairs = list(zip(thrown.paths, ends, strict=True))
            if any((path.fate == "rest") != (end is not None) for path, end in pairs):
                gaps.append(math.inf)
            else:
                gaps.append(max(math.dist(place(p.weight), e) for p, e in pairs if e is not None))
        gaps.sort()
        report(
            f"pymunk at {step * 1000:g} ms",
            f"{rate:.1f} shots a second (ours {speed / rate:,.0f} times); worst weight's gap: "
            f"median {median(gaps):.3f} in, p90 {gaps[len(gaps) * 9 // 10]:.3f} in; "
            f"the same weights stay on in {sum(map(math.isfinite, gaps))} of {len(gaps)}",
        )


async def keep_thinking(port, seconds, answers):
    """A person and the top level, each throwing as soon as they may."""
    client, ends = await Connection.open(port), time.monotonic() + seconds
    on_screen = {"computer": "B", "levels": ["expert", "expert"], "seed": 1}
    game, dice = None, random.Random(1)
    while time.monotonic() < ends:
        if game is None or game["status"] != "playing":
            setup = {"rules": "knock-off", "virtual": on_screen}
            game = json.loads(await client.post("/api/games", "", setup))
            key = game["key"]
        body = {"id": f"throw-{game['version']}", "version": game["version"]}
        if game["virtual"]["due"] == A:
            body["shot"] = SURFACE.shot(*[dice.uniform(-8, 8)] * 2, 10).view()
        began = time.perf_counter()
        game = json.loads(await client.post(f"/api/games/{game['id']}/throws", key, body))
        if "shot" not in body:
            answers.append(time.perf_counter() - began)
    client.close()


async def in_the_room(seconds):
    with scratch_database() as path:
        async with chalker_server(path) as server:
            await keep_thinking(server.port, 1, [])  # starts the table's process
            report("room at rest", await room_latency(server, partial(asyncio.sleep, seconds)))
            answers = []
            thinking = partial(keep_thinking, server.port, seconds, answers)
            report("room, the computer thinking", await room_latency(server, thinking))
    report(
        "its answers, through HTTP",
        f"{len(answers)}: median {median(answers):.3f} s, longest {max(answers):.3f} s",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=50, help="to throw in pymunk too")
    parser.add_argument("--seconds", type=float, default=20, help="of the room; 0 leaves it out")
    options, dice = parser.parse_args(), random.Random(1)
    tables = [seven_down(dice) for _ in range(200)]
    shots = [any_shot(dice) for _ in range(5_000)]
    throws = [(t, s, throw(SURFACE, t, A, s)) for t, s in zip(tables, shots, strict=False)]
    collisions = [case for case in throws if case[2].struck]
    speed = ours(tables, shots)
    report("seven down, with counting", f"{speed:,.0f} shots a second on one core")
    report("shots that strike a weight", f"{len(collisions) / len(throws):.0%}")
    beside_pymunk(collisions[: options.shots], speed)
    if options.seconds:
        uvloop.run(in_the_room(options.seconds))


if __name__ == "__main__":
    main()
