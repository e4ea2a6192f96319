"""Final scores that are typed in, with no plays."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalker
from chalker.referee.finals import final_winner
from tests import strategies


@pytest.mark.parametrize("rules", chalker.RULE_SETS)
@settings(max_examples=60)
@given(data=st.data())
def test_every_score_that_the_referee_gives_is_accepted(rules, data):
    game = data.draw(strategies.games(rules))
    game = strategies.play_out(game, random.Random(data.draw(st.integers(0, 999))), 150)
    if game.winner:
        assert final_winner(game.rules, game.score, game.start, game.winner) == game.winner
    elif game.score[0] != game.score[1]:
        ahead = "AB"[game.score[1] > game.score[0]]
        assert final_winner(game.rules, game.score, game.start, timed=True) == ahead


@pytest.mark.parametrize("rules", chalker.RULE_SETS)
@pytest.mark.parametrize("score", [(-5, 999), (999, 0), (10**30, 1), (3, 0), (0, 0), (21, -99)])
def test_nonsense_is_refused(rules, score):
    with pytest.raises(chalker.IllegalPlayError):
        final_winner(chalker.new_game(rules).rules, score)


@pytest.mark.parametrize(
    ("rules", "options", "score", "why"),
    [
        ("washers-classic", {}, (22, 4), "bust"),
        ("washers-classic", {}, (21, -9), "the least is -8"),
        ("washers-classic", {}, (21, 21), "which got there first"),
        ("washers-classic", {"bust": "stay", "target": 11}, (11, -1), "the least is 0"),
        ("washers-stepoff", {}, (21, -1), "the least is 0"),
        ("knock-off", {}, (16, 15), "both cannot"),
        ("knock-off", {"win-by": 2}, (15, 14), "a lead of 2"),
        ("horse-collar", {}, (52, 4), "adds up to 4"),
    ],
)
def test_a_refusal_says_why(rules, options, score, why):
    with pytest.raises(chalker.IllegalPlayError, match=why):
        final_winner(chalker.new_game(rules, options=options).rules, score)
