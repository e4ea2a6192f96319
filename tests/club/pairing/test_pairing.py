"""Round robins, Swiss rounds and blind draws, for every size of field."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from chalker.club.pairing.round_robin import round_robin
from chalker.club.pairing.swiss import swiss_round
from chalker.club.pairing.teams import blind_teams
from tests.nights import numbered

SIZES = range(2, 66)


def in_pairs(entrants):
    """Every way to pair an even field."""
    if not entrants:
        yield []
    for other in entrants[1:]:
        for rest in in_pairs([one for one in entrants[1:] if one != other]):
            yield [(entrants[0], other), *rest]


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_has_everyone_meet_once_on_even_sides(size):
    entrants = numbered(size)
    rounds = round_robin(entrants)
    pairs = [pair for one in rounds for pair in one]
    assert len(rounds) == size - 1 + size % 2
    assert Counter(map(frozenset, pairs)) == Counter(map(frozenset, combinations(entrants, 2)))
    assert all(len({who for pair in one for who in pair}) == size // 2 * 2 for one in rounds)
    as_a = Counter(a for a, _ in pairs)
    assert all(abs(2 * as_a[who] - (size - 1)) <= 1 for who in entrants)
    assert {"p1", "p2"} in map(set, rounds[-1])
    assert round_robin(entrants, 2) == rounds + [[(b, a) for a, b in one] for one in rounds]


def test_one_entrant_has_no_round_robin():
    assert round_robin(["p1"]) == round_robin([]) == []


def swiss_night(size, rounds, lot):
    """Each round's question and answer, with results by lot and now and then a draw."""
    wins, met, byes = Counter(), Counter(), Counter()
    for _ in range(rounds):
        ranked = sorted(numbered(size), key=lambda who: -wins[who])
        pairs, bye = swiss_round(ranked, wins, met, byes)
        yield ranked, wins, met, byes, pairs, bye
        for pair in pairs:
            met[frozenset(pair)] += 1
            for who in pair if lot.random() < 0.1 else [lot.choice(pair)] * 2:
                wins[who] += 0.5
        if bye:
            wins[bye] += 1
            byes[bye] += 1


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_night_has_no_rematch_or_second_bye(size):
    rounds = min(7, size // 2)  # up to half the field, a fresh pairing always exists
    for ranked, _, met, byes, pairs, bye in swiss_night(size, rounds, Random(size)):
        assert sorted(filter(None, [bye, *sum(pairs, ())])) == sorted(ranked)
        assert not any(met[frozenset(pair)] for pair in pairs)
        assert not byes[bye]
        spots = [(ranked.index(a), ranked.index(b)) for a, b in pairs]
        assert spots == sorted(spots)
        assert all(a < b for a, b in spots)


def swiss_faults(ranked, wins, met, pairs, bye):
    return (
        sum(met[frozenset(pair)] ** 2 for pair in pairs),
        -ranked.index(bye) if bye else 0,
        sum((wins[a] - wins[b]) ** 2 for a, b in pairs),
    )


@pytest.mark.parametrize("size", range(2, 11))
def test_no_swiss_pairing_is_better_than_the_one_chosen(size):
    for seed in range(4):
        for ranked, wins, met, byes, pairs, bye in swiss_night(size, size + 2, Random(seed)):
            fewest = min(byes[who] for who in ranked)
            may_rest = [who for who in ranked if byes[who] == fewest] if size % 2 else [None]
            best = min(
                swiss_faults(ranked, wins, met, other, resting)
                for resting in may_rest
                for other in in_pairs([who for who in ranked if who != resting])
            )
            assert bye in may_rest
            assert swiss_faults(ranked, wins, met, pairs, bye) == best


@pytest.mark.parametrize("size", SIZES)
def test_a_first_swiss_round_is_top_half_against_bottom_half(size):
    ranked, half = numbered(size), size // 2
    pairs, bye = swiss_round(ranked, {}, {}, {})
    assert pairs == list(zip(ranked[:half], ranked[half : 2 * half], strict=True))
    assert bye == (ranked[-1] if size % 2 else None)


def test_the_last_of_an_odd_group_plays_the_first_of_the_next():
    pairs, _ = swiss_round("abcdefghij", dict.fromkeys("abcde", 1), {}, {})
    assert list(map("".join, pairs)) == ["ac", "bd", "ef", "gi", "hj"]


def test_the_bye_moves_up_only_to_avoid_a_rematch():
    assert swiss_round("abc", {}, {frozenset("ab"): 1}, {}) == ([("a", "c")], "b")


@pytest.mark.parametrize("size", SIZES)
def test_a_blind_draw_uses_everyone_once_and_follows_its_seed(size):
    players = numbered(size)
    teams, odd_one = blind_teams(players, size)
    assert sorted(filter(None, [odd_one, *sum(teams, ())])) == sorted(players)
    assert (odd_one is not None) == (size % 2 == 1)
    assert blind_teams(players, size) == (teams, odd_one)
    assert blind_teams(players, size, {"p1": 3})[1] == odd_one


@pytest.mark.parametrize("size", range(2, 11))
def test_no_teams_are_more_even_than_the_balanced_ones(size):
    lot = Random(size)
    ratings = {player: lot.randrange(2000) for player in numbered(size)}

    def spread(teams):
        totals = [ratings[a] + ratings[b] for a, b in teams]
        return max(totals) - min(totals)

    teams, odd_one = blind_teams(numbered(size), size, ratings)
    playing = [player for player in ratings if player != odd_one]
    assert spread(teams) == min(map(spread, in_pairs(playing)))


def test_anyone_may_be_the_odd_one_out():
    ratings = {player: n for n, player in enumerate(numbered(5))}
    assert {blind_teams(numbered(5), seed, ratings)[1] for seed in range(50)} == set(numbered(5))
