import math
import random
import subprocess
import sys

import pytest

from chalker.club.ratings import START, Rating, after, chance, forecasts

ANN_BOB = ("ann",), ("bob",)


def test_a_lead_of_200_wins_three_games_in_four():
    known = {"ann": Rating(1700, 50), "bob": Rating(1500, 50)}
    assert chance(known, ANN_BOB) == pytest.approx(0.75, abs=0.01)


def test_a_forecast_knows_only_earlier_results():
    ratings, chances = forecasts([(ANN_BOB, 1), (ANN_BOB, 1), (ANN_BOB, 0)])
    assert chances[0] == 0.5 > chances[1] > chances[2]
    assert forecasts([(ANN_BOB, 1)] * 3)[1] == chances
    assert ratings["ann"] + ratings["bob"] == pytest.approx(2 * START)


def test_a_pair_is_as_good_as_its_average_and_the_less_known_partner_moves_more():
    known = {"ann": Rating(1700, 60), "cy": Rating(1300, 150)}
    teams = ("ann", "cy"), ("bob", "di")
    assert chance(known, teams) == 0.5
    new = after(known, teams, 0)
    assert 0 < new["ann"].rating - 1700 < new["cy"].rating - 1300
    assert new["bob"] == new["di"]
    assert new["bob"].rating < START


def test_throwing_both_ends_is_rated_like_singles():
    assert after({}, (("ann", "ann"), ("bob", "bob")), 0) == after({}, ANN_BOB, 0)
    assert chance({}, (("ann", "ann"), ("bob", "cy"))) == 0.5


def test_nobody_is_rated_against_themselves():
    assert after({}, (("ann", "bob"), ("ann", "cy")), 0) == {}


@pytest.mark.parametrize("size", [1, 2])
def test_forecasts_come_close_to_the_true_chances(size):
    dice = random.Random(1)
    skills = {str(number): dice.gauss(0, 0.7) for number in range(20)}
    results, truths = [], []
    for _ in range(2000):
        four = dice.sample(list(skills), 2 * size)
        teams = four[:size], four[size:]
        lead = (sum(map(skills.get, teams[0])) - sum(map(skills.get, teams[1]))) / size
        truths.append((1 + math.erf(lead / math.sqrt(2))) / 2)
        results.append((teams, int(dice.random() > truths[-1])))
    errors = [abs(ours - true) for ours, true in zip(forecasts(results)[1], truths, strict=True)]
    assert sum(errors[1000:]) / 1000 < 0.07


def test_the_server_starts_without_openskill():
    code = "import sys, chalker.web.app; print({'openskill', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
