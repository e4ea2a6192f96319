"""The computer's top level against two plain players with the same hand, at Knock Off."""

import argparse
import os
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import chalker
from chalker.coach.shares import share
from chalker.coach.shuffleboard.moment import Moment
from chalker.coach.shuffleboard.playing import take_turn
from chalker.coach.shuffleboard.surface import Surface, place
from chalker.coach.shuffleboard.thrown import kind_of
from chalker.referee.shuffleboard.frame_in_play import InPlay, after_throw, turns_left
from chalker.referee.sides import SIDES, A

LEVEL = "expert"


def draw(moment, side):
    """Straight for the middle of the 3, down the lane with the most room."""
    rules = moment.surface.rules
    radius, edge = float(rules.diameter) / 2, float(rules.width / 2 - rules.diameter)
    taken = [place(weight)[1] for weight in moment.play.table]

    def room(lane):
        return min((abs(lane - offset) for offset in taken), default=0), -abs(lane)

    lane = max((edge * step / 8 for step in range(-8, 9)), key=room)
    return moment.surface.shot(lane, lane, (float(rules.lines[0]) - radius) / 2 + radius)


def knock(moment, side):
    """Full on the other side's best weight, hard enough to take it off. With none on, a draw."""
    theirs = [place(weight) for weight in moment.play.table if weight.side is not side]
    if not theirs:
        return draw(moment, side)
    distance, offset = min(theirs)
    return moment.surface.shot(offset, offset, -distance / 2 - 30)


def play(plain, number, level=LEVEL):
    """The computer is A, and the sides open in turn."""
    game = chalker.new_game("knock-off", first=SIDES[number % 2])
    surface, seconds, kinds, throws = Surface(game.rules), [], Counter(), 0
    while game.next:
        frame = InPlay(game.next)
        while turns := turns_left(game.rules, frame):
            side, throws = turns[0].side, throws + 1
            moment = Moment(surface, (level, LEVEL), game.score, frame)
            shot = None if side is A else plain(moment, side)
            began = time.process_time()
            thrown = take_turn(moment, shot, f"{plain.__name__} {number} {throws}")
            if side is A:
                seconds.append(time.process_time() - began)
                kinds[kind_of(game.rules, thrown)] += 1
            frame = after_throw(game.rules, frame, thrown.weights)
        game = game.play(str(frame.kept))
    return game.winner is A, game.round_number, seconds, kinds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--level", default=LEVEL, help="the computer's")
    args = parser.parse_args()
    play(draw, -1, args.level)  # compiles, and solves the odds between frames
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for plain, target in ((draw, 0.9), (knock, 0.6)):
            games = range(args.games)
            each = list(pool.map(play, [plain] * len(games), games, [args.level] * len(games)))
            wins, frames, times, kinds = zip(*each, strict=True)
            won, seconds = share(sum(wins), args.games), sorted(s for one in times for s in one)
            shots = sum(kinds, Counter())
            print(
                f"Against {plain.__name__}: {sum(wins)} of {args.games}, {won.value:.1%} "
                f"({won.low:.1%} to {won.high:.1%}), target {target:.0%}; "
                f"{sum(frames) / args.games:.1f} frames a game"
            )
            print("  " + ", ".join(f"{k} {n / shots.total():.0%}" for k, n in shots.most_common()))
            print(
                f"  An answer on one core: median {median(seconds):.3f} s, "
                f"longest {seconds[-1]:.3f} s, target 0.5 s",
                flush=True,
            )


if __name__ == "__main__":
    main()
