"""Handicaps, turning points, aim charts and simulated games."""

from random import Random

import pytest

import chalker
from chalker.coach import advice
from chalker.coach.errors import NoOddsError
from chalker.coach.shares import mean, share
from chalker.coach.simulation import simulate
from chalker.coach.skill import WashersSkill
from chalker.coach.sports import sport_of
from chalker.coach.washers.chart import aim_chart
from chalker.services.odds.solving import solved

WASHERS = chalker.new_game("washers-stepoff", ("Ann", "Bob"), options={"target": 7})
TABLE = chalker.new_game("knock-off")
PERFECT = WashersSkill(((1, 0, 0), (0, 1, 0), (0, 0, 1)))
NEVER = WashersSkill(((0, 0, 0),) * 3)


def between(game, *levels):
    skills = tuple((sport_of(game.rules).level_skill(level),) for level in levels)
    return solved(game.rules, skills), skills


@pytest.mark.parametrize("game", [WASHERS, TABLE])
@pytest.mark.parametrize("first", [None, chalker.Side.B])
def test_a_handicap_is_the_head_start_nearest_to_even(game, first):
    odds, _ = between(game, "strong", "regular")

    def chance(start):
        games = [chalker.new_game(game.rules, start=start, first=side) for side in first or "AB"]
        return sum(map(odds.chance, games)) / len(games)

    fair = advice.handicap(odds, game.rules, first)
    starts = [(0, points) for points in range(game.rules.target)]
    assert fair.start == min(starts, key=lambda start: abs(chance(start) - 0.5)) != (0, 0)
    assert (fair.chance, fair.level) == pytest.approx((chance(fair.start), chance((0, 0))))
    turned, _ = between(game, "regular", "strong")
    assert advice.handicap(turned, game.rules, first and first.other).start == fair.start[::-1]


@pytest.mark.parametrize("game", [WASHERS, TABLE])
def test_equals_get_no_handicap(game):
    fair = advice.handicap(between(game, "regular", "regular")[0], game.rules)
    assert (fair.start, fair.chance) == ((0, 0), pytest.approx(0.5))


def test_turning_points_are_the_largest_swings_in_the_order_played():
    game = WASHERS
    for play in "511" + "500" + "500" + "000":
        game = game.play(play) if game.next else game
    odds, _ = between(game, "regular", "regular")
    went = advice.chances(odds, game)
    assert went == [odds.chance(then) for then in (WASHERS, *game.history)]
    points = advice.turning_points(game, went)
    assert [point["play"] for point in points] == sorted(point["play"] for point in points)
    swings = sorted(abs(went[n] - went[n - 1]) for n in range(1, len(went)))
    assert sorted(abs(point["after"] - point["before"]) for point in points) == swings[-3:]
    (cancel,) = (point for point in points if point["play"] == 4)
    assert (cancel["side"], cancel["round"]) == ("B", 1)
    assert "cancel" in cancel["words"]


def test_the_aim_chart_goes_for_the_finish_and_answers_a_claim():
    odds, _ = between(WASHERS, "regular", "regular")
    grids = {panel["title"]: panel["aims"] for panel in aim_chart(odds, WASHERS.rules)}
    assert len(grids) == 5
    assert [grids["They threw first, and missed"][ours][0] for ours in (6, 4, 2)] == list("135")
    assert grids["They threw first, and have one in the 3"][0][4] == "3"


@pytest.mark.parametrize("game", [WASHERS, TABLE, chalker.new_game("horse-collar-solo")])
def test_simulated_games_agree_with_the_odds(game):
    odds, skills = between(game, "strong", "regular")
    found = simulate(game, odds, skills, 1_500, seed=2)
    a_first, b_first = (odds.opening((0, 0), side) for side in chalker.Side)
    assert found.a_wins.low < (a_first + b_first) / 2 < found.a_wins.high
    assert found.first_wins.low < (a_first + 1 - b_first) / 2 < found.first_wins.high
    assert (found.throws is None) == (found.busts is None) == (game is not WASHERS)


def test_a_seed_fixes_the_games():
    odds, skills = between(WASHERS, "regular", "regular")
    one, again, other = (simulate(WASHERS, odds, skills, 50, seed) for seed in (1, 1, 2))
    assert one == again != other


def test_rounds_throws_and_busts_are_counted():
    game = chalker.new_game("washers-stepoff", start=(6, 0))
    found = simulate(game, None, ((PERFECT,), (NEVER,)), 10, seed=1)
    assert [figure.value for figure in found] == [1, 0.5, 1, 6, 0]
    only_fives = WashersSkill(((0, 0, 1),) * 3)
    game = chalker.new_game("washers-stepoff", start=(17, 0), options={"bust": 6})
    found = simulate(game, None, ((only_fives,), (NEVER,)), 10, seed=1)
    assert [figure.value for figure in found] == [1, 0.5, 2, 12, 1]


def test_games_without_end_are_not_played_for_ever():
    with pytest.raises(NoOddsError, match="neither side can finish"):
        simulate(WASHERS, None, ((NEVER,), (NEVER,)), 10, seed=1)
    with pytest.raises(NoOddsError, match="still going after 10,000 plays"):
        simulate(chalker.new_game("washers-classic"), None, ((PERFECT,), (PERFECT,)), 10, seed=1)


def test_intervals_cover_19_times_in_20():
    rng = Random(5)
    samples = [[rng.random() for _ in range(100)] for _ in range(1_000)]
    shares = [share(sum(value < 0.2 for value in sample), 100) for sample in samples]
    assert 930 < sum(one.low < 0.2 < one.high for one in shares) < 970
    assert 930 < sum(one.low < 0.5 < one.high for one in map(mean, samples)) < 970
    assert share(0, 10).high == pytest.approx(0.278, abs=0.001)
