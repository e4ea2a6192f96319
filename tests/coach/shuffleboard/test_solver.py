"""Shuffleboard odds between frames."""

import math
from random import Random

import pytest

import chalker
from chalker.coach.errors import NoOddsError
from chalker.coach.shuffleboard.frame_model import frame_results
from chalker.coach.shuffleboard.solver import FrameOdds, frame_odds
from chalker.coach.skill import LEVELS, FrameSkill
from chalker.coach.sports import sport_of

TABLE_GAMES = [name for name, rules in chalker.RULE_SETS.items() if rules.sport == "shuffleboard"]
DOUBLES = ("Ann", "Cy"), ("Bob", "Di")
# A player's turn is one of these. Each is worth something in every rule set.
TURNS = ("", "3", "3 3", "H", "C 3")
# The chance of each turn, with the hammer and without, for each side's first and second player.
HABITS = (
    (((0.4, 0.3, 0.1, 0.15, 0.05), (0.8, 0.1, 0.0, 0.1, 0.0)), ((0.9, 0.1, 0.0, 0.0, 0.0),) * 2),
    (((0.5, 0.2, 0.2, 0.1, 0.0), (0.7, 0.1, 0.1, 0.05, 0.05)), ((0.6, 0.0, 0.1, 0.3, 0.0),) * 2),
)


def frame(a="", b=""):
    weights = [
        side + zone for side, turn in zip("AB", (a, b), strict=True) for zone in turn.split()
    ]
    return " ".join(sorted(weights, key=lambda weight: "CH3".index(weight[1]))) or "-"


def skill(game, habit):
    worth = [game.play(frame(turn)).settled.points[0] for turn in TURNS]

    def by_points(chances):
        return tuple(
            sum(p for p, value in zip(chances, worth, strict=True) if value == points)
            for points in range(max(worth) + 1)
        )

    return FrameSkill(*map(by_points, habit))


def random_frame(game, rng):
    partner = game.players[0].index(game.throwers[0])
    a, b = (HABITS[side][partner][game.hammer is not side] for side in chalker.Side)
    if game.rules.count == "all":
        return frame(*(rng.choices(TURNS, chances)[0] for chances in (a, b)))
    frames = [*(frame(a=turn) for turn in TURNS[1:]), *(frame(b=turn) for turn in TURNS[1:]), "-"]
    return rng.choices(frames, [*a[1:], *b[1:], a[0] + b[0] - 1])[0]


@pytest.mark.parametrize(
    ("rules", "setup"),
    [
        *((rules, {}) for rules in TABLE_GAMES),
        ("knock-off", {"players": DOUBLES, "start": (9, 12), "first": "B"}),
        ("crazy-eight", {"players": DOUBLES, "start": (-3, 2), "options": {"target": 9}}),
        ("crazy-eight-solo", {"start": (12, 13), "options": {"win-by": 4}}),
    ],
)
def test_games_are_won_as_often_as_the_odds_say(rules, setup):
    opening = chalker.new_game(rules, **setup)
    size = len(opening.players[0])
    skills = tuple(tuple(skill(opening, habit) for habit in team[:size]) for team in HABITS)
    odds, rng, games, wins = frame_odds(opening.rules, skills, opening.start), Random(1), 1_000, 0
    surprises = []
    for _ in range(games):
        game = opening.play(random_frame(opening, rng))
        after_one = odds.chance(game)
        while game.next:
            game = game.play(random_frame(game, rng))
        wins += game.winner == "A"
        surprises.append(odds.chance(game) - after_one)
    chance = odds.chance(opening)
    margin = 3 * math.sqrt(chance * (1 - chance) / games)
    assert wins / games == pytest.approx(chance, abs=margin)
    assert sum(surprises) / games == pytest.approx(0, abs=margin)


@pytest.mark.parametrize("rules", TABLE_GAMES)
@pytest.mark.parametrize("players", [("Ann", "Bob"), DOUBLES])
def test_each_chance_is_the_average_of_those_a_frame_later(rules, players):
    opening = chalker.new_game(rules, players, options={"win-by": 2})
    size, rng = len(opening.players[0]), Random(2)
    skills = tuple(tuple(skill(opening, habit) for habit in team[:size]) for team in HABITS)
    odds = frame_odds(opening.rules, skills)
    worth = {opening.play(frame(turn)).settled.points[0]: turn for turn in TURNS}
    game = opening
    for _ in range(60):
        a, b = (team[(game.round_number - 1) % size] for team in skills)
        results = frame_results(game.rules, a, b, game.next)
        expected = sum(
            p * odds.chance(game.play(frame(worth[m], worth[n]))) for (m, n), p in results.items()
        )
        assert odds.chance(game) == pytest.approx(expected, abs=1e-7)
        game = game.play(random_frame(game, rng))
        game = opening if game.winner else game


def test_a_blank_frame_passes_the_hammer():
    """Only the hammer scores, half the time: the first to hold it wins 1/2 + 1/8 + 1/32..."""
    game = chalker.new_game("knock-off", start=(14, 14), first="B")
    player = FrameSkill(hammer=(0.5, 0.5), first=(1.0,))
    assert FrameOdds(game.rules, ((player,), (player,))).chance(game) == pytest.approx(2 / 3)


def test_two_who_both_usually_score_share_the_frames():
    player = FrameSkill(hammer=(0.1, 0.9), first=(0.4, 0.6))
    results = frame_results(chalker.RULE_SETS["knock-off"], player, player, chalker.Side.B)
    assert results == pytest.approx({(1, 0): 0.6, (0, 1): 0.4, (0, 0): 0})


@pytest.mark.parametrize("rules", TABLE_GAMES)
def test_a_higher_level_wins_more(rules):
    game = chalker.new_game(rules)
    regular = (sport_of(game.rules).level_skill("regular"),)
    chances = [
        frame_odds(game.rules, ((sport_of(game.rules).level_skill(level),), regular)).chance(game)
        for level in LEVELS
    ]
    assert chances[0] < 0.4 < chances[1] < 0.6 < chances[2] < chances[3] < 1


def test_no_odds():
    game, never = chalker.new_game("knock-off"), (FrameSkill((1.0,), (1.0,)),)
    with pytest.raises(NoOddsError, match="neither side"):
        FrameOdds(game.rules, (never, never)).chance(game)
    with pytest.raises(NoOddsError, match="try a start nearer to 0"):
        FrameOdds(game.rules, (never, never), (-900, 0))
    with pytest.raises(NoOddsError, match="try a lower target"):
        FrameOdds(chalker.new_game("knock-off", options={"target": 900}).rules, (never, never))
