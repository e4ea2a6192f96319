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
@pytest.mark.parametrize("score", [(-5, 999), (9999, 0), (10**30, 1), (0, 0), (21, -99)])
def test_nonsense_is_refused(rules, score):
    with pytest.raises(chalker.IllegalPlayError):
        final_winner(chalker.new_game(rules).rules, score)


@pytest.mark.parametrize("rules", [n for n, r in chalker.RULE_SETS.items() if not r.rounds])
@pytest.mark.parametrize("score", [(999, 0), (3, 0)])
def test_a_score_far_from_the_target_is_refused(rules, score):
    with pytest.raises(chalker.IllegalPlayError):
        final_winner(chalker.new_game(rules).rules, score)


NEGATIVE = {"holes": "3 2 -1", "cancel": "none"}


@pytest.mark.parametrize(
    ("rules", "options", "score", "named", "winner"),
    [
        ("washers-box", {"win-by": 2}, (26, 28), None, "B"),
        ("washers-box", {"cancel": "none"}, (22, 23), None, "B"),
        ("washers-box", NEGATIVE, (21, -4), None, "A"),
        ("washers-box", {"rounds": 3}, (2, 1), None, "A"),
        ("washers-box", {"outright": "cup"}, (0, 22), "A", "A"),
        ("washers-classic", {"outright": "each"}, (9, 9), "B", "B"),
        ("washers-classic", {"outright": "each"}, (9, 0), None, "A"),
        ("washers-pit", {}, (11, 0), None, "A"),
        ("baseball", {}, (3, 0), None, "A"),
        ("baseball", {}, (140, 152), None, "B"),
    ],
)
def test_finals_under_posted_rules(rules, options, score, named, winner):
    house, named = chalker.rule_set(rules, options), named and chalker.Side(named)
    assert final_winner(house, score, named=named) == winner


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
        ("washers-box", {}, (22, 21), "both cannot"),
        ("washers-box", {"win-by": 2}, (21, 20), "a lead of 2"),
        ("washers-box", {"cancel": "none"}, (21, -1), "cannot fall"),
        ("washers-box", {"holes": "2 4"}, (22, 3), "adds up to 3"),
        ("washers-box", {"rounds": 2}, (25, 0), "cannot be scored in 2 rounds"),
        ("washers-box", {"rounds": 1}, (30, 31), "cannot be scored in 1 round"),
        ("washers-box", {"rounds": 2, "win-by": 2}, (4, 3), "a lead of 2"),
        ("washers-box", {"cancel": "none", "outright": "each"}, (3, 0), "nobody has won"),
        ("washers-classic", {"outright": "each"}, (9, 9), "say who won outright"),
        ("washers-pit", {}, (21, 0), "a skunk at 11"),
        ("washers-pit", {"closest": "off"}, (25, 3), "adds up to 3"),
    ],
)
def test_a_refusal_says_why(rules, options, score, why):
    with pytest.raises(chalker.IllegalPlayError, match=why):
        final_winner(chalker.new_game(rules, options=options).rules, score)
