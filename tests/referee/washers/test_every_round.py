"""Every washers round from scores near 21, beside a second, naive reading of the rules."""

import itertools
from functools import lru_cache

import pytest

import chalker

HOLES = (1, 3, 5)
remembered = lru_cache(maxsize=4096)  # neighbouring rounds ask the same questions


@remembered
def totals(start, drops):
    def left(side, hole):
        return max(0, drops.count((side, hole)) - drops.count((1 - side, hole)))

    return tuple(start[side] + sum(hole * left(side, hole) for hole in HOLES) for side in (0, 1))


@remembered
def on_21(start, drops):
    """The sides on 21, the one that has been there longer first."""

    def arrived(side):
        return max(n for n in range(len(drops) + 1) if totals(start, drops[:n])[side] != 21)

    return sorted((side for side in (0, 1) if totals(start, drops)[side] == 21), key=arrived)


def expect(step_off, start, drops, hands, thrower):
    """Who is due (None when the round is over), the provisional score, and who is on 21."""
    on, running = on_21(start, drops), totals(start, drops)
    score = tuple(
        total if total <= 21 else total - 21 if step_off else began - (total - began)
        for began, total in zip(start, running, strict=True)
    )
    if step_off and on:
        due = 1 - on[0] if len(on) == 1 and hands[1 - on[0]] else None
    else:
        due = next((side for side in (thrower, 1 - thrower) if hands[side]), None)
    return due, score, on


def throws(lying, knock_ins):
    """Each throw as (notation, [(owner or None for the thrower, hole)])."""
    for lands in (0, *HOLES):
        own = [(None, lands)] if lands else []
        yield str(lands), own
        for side, hole in itertools.product((0, 1), HOLES):
            if knock_ins and lying[side]:
                yield f"{lands}+{'AB'[side]}{hole}", [*own, (side, hole)]
                if lands:
                    yield f"{'AB'[side]}{hole}+{lands}", [(side, hole), *own]


def walk(game, knock_ins, drops=(), hands=(3, 3), lying=(0, 0)):
    """Checks every way on from here, and counts the rounds."""
    side, step_off, start = "AB".index(game.next), game.rules.step_off, game.start
    hands = tuple(held - (s == side) for s, held in enumerate(hands))
    rounds = 0
    for notation, fell in throws(lying, knock_ins):
        after = game.play(notation)
        now = (*drops, *((side if owner is None else owner, hole) for owner, hole in fell))
        due, score, on = expect(step_off, start, now, hands, side)
        assert after.provisional == score, after.plays
        if due is not None:
            assert (after.next, after.score) == ("AB"[due], start), after.plays
            knocked = [owner for owner, _ in fell if owner is not None]
            missed = len(fell) == len(knocked)
            left = tuple(lying[s] + (missed and s == side) - knocked.count(s) for s in (0, 1))
            rounds += walk(after, knock_ins - len(knocked), now, hands, left)
            continue
        rounds += 1
        a, b = (total - began for total, began in zip(totals(start, now), start, strict=True))
        first = (b > a) if step_off else now[-1][0] if now else 0
        assert (after.score, after.settled.points) == (score, (a, b)), after.plays
        assert (after.winner, after.next) == (("AB"[on[0]], None) if on else (None, "AB"[first]))
    return rounds


@pytest.mark.parametrize("rules", ["washers-classic", "washers-stepoff"])
@pytest.mark.parametrize("a", range(15, 21))
def test_every_round_without_knock_ins(rules, a):
    counts = [walk(chalker.new_game(rules, start=(a, b)), 0) for b in range(15, 21)]
    if rules == "washers-classic":
        assert counts == [4**6] * 6
    else:
        assert all(1000 < count < 4**6 for count in counts)  # stepping off cuts rounds short


@pytest.mark.parametrize("rules", ["washers-classic", "washers-stepoff"])
@pytest.mark.parametrize("start", [(16, 18), (20, 20)])
def test_every_round_with_a_knock_in(rules, start):
    assert walk(chalker.new_game(rules, start=start), 1) > 4**6
