"""Switch doubles: partners, sit-outs and opponents."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from chalker.club.pairing.switch import refitted, switch_rounds
from tests.nights import numbered


def playing(pairings):
    return [player for a, b in pairings for player in a + b]


def partnerships(rounds):
    return Counter(frozenset(team) for pairings in rounds for pair in pairings for team in pair)


def full_cycle(size):
    """As many rounds as there are partnerships for."""
    return size * (size - 1) // 2 // (size // 4 * 2)


def check_sit_outs(players, rounds):
    sat = dict.fromkeys(players, 0)
    for pairings in rounds:
        assert len(set(playing(pairings)) & set(players)) == len(players) // 4 * 4
        assert len(pairings) == len(players) // 4
        for player in set(players) - set(playing(pairings)):
            sat[player] += 1
        assert max(sat.values()) - min(sat.values()) <= 1


@pytest.mark.parametrize("size", range(4, 66))
def test_a_full_cycle_repeats_no_partner_and_shares_the_sit_outs(size):
    rounds = switch_rounds(numbered(size), full_cycle(size), seed=size)
    assert len(rounds) == full_cycle(size)
    assert set(partnerships(rounds).values()) == {1}
    check_sit_outs(numbered(size), rounds)
    opposed = Counter(frozenset(two) for one in rounds for a, b in one for two in product(a, b))
    assert max(opposed.values()) <= 5  # two is the average


@pytest.mark.parametrize("size", [4, 5, 8, 9, 12, 13, 16, 17, 24, 25])
def test_a_cycle_drawn_a_round_at_a_time_is_as_good(size):
    rounds = []
    for seed in range(full_cycle(size)):
        rounds += switch_rounds(numbered(size), 1, seed, rounds)
    assert set(partnerships(rounds).values()) == {1}
    check_sit_outs(numbered(size), rounds)


@pytest.mark.parametrize("size", range(4, 12))
def test_partners_stay_even_in_a_second_cycle(size):
    rounds = switch_rounds(numbered(size), 2 * full_cycle(size), seed=1)
    check_sit_outs(numbered(size), rounds)
    assert max(partnerships(rounds).values()) <= (2 if size % 4 < 2 else 3)


def test_a_short_night_in_a_big_field_repeats_no_opponent():
    rounds = switch_rounds(numbered(32), 4, seed=1)
    opposed = Counter(frozenset(two) for one in rounds for a, b in one for two in product(a, b))
    assert set(opposed.values()) == {1}


@pytest.mark.parametrize("size", range(5, 66, 3))
def test_late_arrivals_play_next_and_leavers_do_not(size):
    lot = Random(size)
    earlier = switch_rounds(numbered(size), lot.randint(1, 4), size)
    here = [*lot.sample(numbered(size), size - 1), "late", "later"]
    rounds = switch_rounds(here, 3, size, earlier)
    assert {"late", "later"} <= set(playing(rounds[0]))
    assert all(set(playing(pairings)) <= set(here) for pairings in rounds)
    assert size < 8 or set(partnerships(earlier + rounds).values()) == {1}


def test_a_late_arrival_still_takes_a_turn_on_the_bench():
    earlier = switch_rounds(numbered(8), 7, seed=1)
    rounds = switch_rounds([*numbered(8), "late"], 18, 1, earlier)
    assert sum("late" not in playing(pairings) for pairings in rounds) == 1


def test_the_seed_alone_decides():
    assert switch_rounds(numbered(11), 4, 7) == switch_rounds(numbered(11), 4, 7)
    assert switch_rounds(numbered(11), 4, 7) != switch_rounds(numbered(11), 4, 8)


def test_three_players_are_too_few():
    with pytest.raises(ValueError, match="at least 4"):
        switch_rounds(numbered(3), 1, 0)


@pytest.mark.parametrize("size", [60, 61, 62, 63])
@pytest.mark.parametrize("change", ["arrival", "leaver"])
def test_a_refitted_night_is_as_fair_as_a_new_draw(size, change):
    planned = switch_rounds(numbered(size), 30, seed=size)
    here = [*numbered(size), "late"] if change == "arrival" else numbered(size)[1:]
    rounds = refitted(here, planned, size, [])
    check_sit_outs(here, rounds)
    assert all(set(playing(pairings)) <= set(here) for pairings in rounds)
    assert set(partnerships(rounds).values()) == {1}
    kept = sum(len(set(old) & set(new)) for old, new in zip(planned, rounds, strict=True))
    assert kept > 0.6 * 30 * (size // 4)


def test_a_late_arrival_plays_next_in_a_refitted_night():
    drawn = switch_rounds(numbered(61), 8, seed=1)
    rounds = refitted([*numbered(61), "late"], drawn[3:], 1, drawn[:3])
    assert "late" in playing(rounds[0])
    assert set(partnerships(drawn[:3] + rounds).values()) == {1}
