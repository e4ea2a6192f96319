"""Skill from play. All the play here is simulated."""

import math
from collections import Counter
from itertools import product
from random import Random
from statistics import fmean

import pytest

import chalker
from chalker.coach.records import bearing_on, make_record, skill_of, tally
from chalker.coach.shuffleboard.sport import frame_prefix
from chalker.coach.skill import LEVELS, Record
from chalker.coach.sports import sport_of
from chalker.coach.washers.aims import plain_aim
from chalker.coach.washers.estimate import throw_name, washers_estimate
from chalker.coach.washers.simulation import best_aimer, play_out
from chalker.coach.washers.skill import graded
from chalker.services.odds.solving import solved

ENTRIES = list(product(range(3), repeat=2))
STEPOFF = chalker.RULE_SETS["washers-stepoff"]


def practised(chances, throws, rng):
    """A record of this many throws at each hole."""
    counts = Counter(
        throw_name(aim, lands)
        for aim, row in enumerate(chances)
        for lands in rng.choices([0, 1, 2, None], [*row, 1 - sum(row)], k=throws)
    )
    return make_record("regular", counts)


def someone(rng):
    """Chances near those of some grade, each entry off by about a fifth."""
    rows = graded(min(rng.gauss(1, 0.8), 2.5)).chances
    return [[chance * rng.uniform(0.75, 1.25) for chance in row] for row in rows]


def test_a_long_record_gives_back_even_an_odd_table():
    chances = (0.1, 0.3, 0.0), (0.0, 0.7, 0.1), (0.2, 0.05, 0.4)
    estimate = washers_estimate(practised(chances, 5_000, Random(1)))
    assert estimate.throws == (5_000,) * 3
    for aim, hole in ENTRIES:
        assert estimate.chances[aim][hole] == pytest.approx(chances[aim][hole], abs=0.02)


@pytest.mark.parametrize(("grade", "level"), list(enumerate(LEVELS)))
def test_a_level_is_recognised(grade, level):
    assert washers_estimate(practised(graded(grade).chances, 300, Random(2))).level == level
    assert washers_estimate(Record(level)).level == level
    assert skill_of(STEPOFF, Record(level)) == graded(grade)


def test_a_short_record_leans_on_the_level():
    lucky = washers_estimate(make_record("regular", {throw_name(2, 2): 3})).chances
    assert 0.22 < lucky[2][2] < 0.5
    assert lucky[0][0] > graded(1).chances[0][0]


def test_intervals_cover_nine_times_in_ten_and_errors_shrink():
    rng, errors = Random(3), []
    for throws in (10, 100, 1_000):
        covered, off = [], []
        for _ in range(60):
            estimate = washers_estimate(practised(chances := someone(rng), throws, rng))
            for aim, hole in ENTRIES:
                truth = chances[aim][hole]
                covered.append(estimate.low[aim][hole] <= truth <= estimate.high[aim][hole])
                off.append(abs(estimate.chances[aim][hole] - truth))
        assert 0.85 < fmean(covered) < 0.99
        errors.append(fmean(off))
    assert errors[0] > 1.5 * errors[1] > 3 * errors[2]


def test_forecasts_from_some_games_are_calibrated_on_others():
    opening, rng, results = chalker.new_game(STEPOFF, options={"target": 7}), Random(4), []
    for _ in range(60):
        truth = tuple((graded(rng.gauss(1, 0.8)),) for _ in "AB")
        counts = {"A": Counter(), "B": Counter()}
        for _ in range(8):
            for (who, name), n in tally(play_out(opening, truth, plain_aim, rng), "AB").items():
                counts[who][name] += n
        seen = tuple((skill_of(opening.rules, make_record("regular", counts[s])),) for s in "AB")
        odds = solved(opening.rules, seen)
        aimer = best_aimer(odds)
        won = fmean(play_out(opening, truth, aimer, rng).winner == "A" for _ in range(20))
        results.append((odds.chance(opening), won))
    results.sort()
    for third in (results[:20], results[20:40], results[40:]):
        said, won = zip(*third, strict=True)
        assert fmean(won) == pytest.approx(fmean(said), abs=3 * math.sqrt(0.25 / 400))
    assert fmean(won for _, won in results[40:]) - fmean(won for _, won in results[:20]) > 0.3


def test_a_throw_is_taken_to_be_aimed_at_the_most_that_fits_or_at_the_answer():
    game = chalker.new_game(STEPOFF, (("Ann", "Cy"), ("Bob", "Di")), start=(18, 0))
    for play in ("0", "3", "3", "x", "0+A1", "0", "1"):
        game = game.play(play)
    assert tally(game, game.players) == {
        ("Ann", throw_name(1, None)): 1,
        ("Ann", throw_name(1, 1)): 1,
        ("Bob", throw_name(1, 1)): 1,
        ("Bob", throw_name(2, None)): 2,  # a knock-in is no drop of the thrower's
        ("Ann", throw_name(0, None)): 1,
        ("Cy", throw_name(0, 0)): 1,
    }


def test_frames_count_by_hammer_and_only_for_their_own_rules():
    game = chalker.new_game("knock-off", ("Ann", "Bob")).play("B3").play("A2 A1")
    hammer, first = (frame_prefix(game.rules, has) for has in (True, False))
    assert tally(game, game.players) == {
        ("Ann", f"{first}0"): 1,
        ("Bob", f"{hammer}3"): 1,
        ("Ann", f"{hammer}3"): 1,
        ("Bob", f"{first}0"): 1,
    }
    record = make_record("regular", {f"{hammer}2": 2_100, f"{hammer}0": 900})
    skill = skill_of(game.rules, record)
    assert skill.hammer[:3] == pytest.approx((0.3, 0, 0.7), abs=0.01)
    assert sum(skill.hammer) == pytest.approx(1)
    assert skill.first == pytest.approx(sport_of(game.rules).level_skill("regular").first)
    assert bearing_on(chalker.new_game("knock-off", options={"target": 9}).rules, record) == record
    for other in (chalker.new_game("knock-off", options={"hanger": 9}).rules, STEPOFF):
        assert bearing_on(other, record) == Record()
