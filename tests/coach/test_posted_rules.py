"""The odds under each house option: followed exactly, or refused by its name."""

import math
from dataclasses import dataclass, replace
from random import Random

import pytest

import chalker
from chalker.coach import advice
from chalker.coach.errors import NoOddsError
from chalker.coach.following import check_followed
from chalker.coach.records import skill_of, tally
from chalker.coach.shuffleboard.frame_model import frame_results, level_skill
from chalker.coach.shuffleboard.sport import frame_prefix
from chalker.coach.simulation import simulate
from chalker.coach.skill import FrameSkill, Record
from chalker.coach.skill_file import read_skill
from chalker.coach.sports import sport_of
from chalker.coach.washers.estimate import throw_name
from chalker.coach.washers.simulation import best_aimer, play_out
from chalker.coach.washers.skill import graded
from chalker.referee.options import OPTIONS, Option
from chalker.referee.rules import WashersRules
from chalker.referee.values import Choice
from chalker.services.odds.solving import solved

CLASSIC = "washers-classic"
SMALL = {"target": 6, "holes": "1 3", "throws": 2}
FREE = {"bust": "none"}
THREE_AND_TWO = ("Ann", "Cy", "Ed"), ("Bob", "Di")


def washers(options, start=(0, 0)):
    return chalker.new_game(CLASSIC, start=start, options=SMALL | options)


GAPS = {"holes": "3 4", "cancel": "none", "bust": 3}
TIGHT = {"holes": "2 3", "cancel": "none"}


# The option, the rules that it is added to, and where and between whom it makes a difference.
@pytest.mark.parametrize(
    ("option", "others", "start", "grades"),
    [
        ({"cancel": "none"}, FREE, (3, 0), (1, 3)),
        ({"win-by": 4}, FREE, (5, 4), (1, 3)),
        ({"count": "ahead"}, FREE, (5, 0), (1, 3)),
        ({"rounds": 2}, FREE, (2, 0), (1, 3)),
        ({"outright": "each alike"}, FREE, (5, 0), (1, 3)),
        ({"bust": "3+"}, {"holes": "2 3"}, (5, 2), (3, 3)),
        ({"bust-at": "throw"}, GAPS, (4, 3), (3, 3)),
        ({"bust-at": "throw-and-stop"}, GAPS | {"bust-at": "throw"}, (4, 0), (3, 3)),
        ({"order": "leader"}, TIGHT, (5, 5), (3, 3)),
        ({"order": "most-gained"}, TIGHT, (5, 5), (3, 3)),
    ],
    ids=str,
)
def test_washers_with_the_solvers_aims_are_won_as_often_as_it_says(option, others, start, grades):
    opening, skills = washers(others | option, start), tuple((graded(n, 2),) for n in grades)
    odds, rng, games = solved(opening.rules, skills), Random(1), 1_000
    aimer = best_aimer(odds)
    won = sum(play_out(opening, skills, aimer, rng).winner == "A" for _ in range(games)) / games
    chance = odds.chance(opening)
    margin = 3 * math.sqrt(chance * (1 - chance) / games)
    assert won == pytest.approx(chance, abs=margin)
    without = washers(others, start)  # a solver that overlooked the option would be caught
    assert abs(won - solved(without.rules, skills).chance(without)) > margin


def test_far_past_the_target_only_the_lead_matters():
    """One washer at one hole, win by two: the gambler's ruin, with its known answer."""
    options = FREE | {"holes": "1", "throws": 1, "cancel": "none", "win-by": 2, "target": 2}
    a, b = (read_skill(f"[aim.1]\n1 = {p}", washers(options).rules) for p in (0.6, 0.3))
    game, up, down = washers(options), 0.6 * 0.7, 0.4 * 0.3
    for _ in range(200):
        game = game.play(1).play(1)
    assert game.score == (200, 200)
    chance = solved(game.rules, ((a,), (b,))).chance(game)
    assert chance == pytest.approx(up**2 / (up**2 + down**2), abs=1e-7)


def sooner_or_later(game, skills):
    """A's chance, from the referee's games alone. What is left after 120 frames counts as even."""
    seen = {}

    def chance(game):
        number = game.round_number
        if game.winner or number > 120:
            return float(game.winner == "A") if game.winner else 0.5
        a, b = game.score
        key = number, game.next, a - b, game.rules.rounds or min(a, b, game.rules.target)
        if key not in seen:
            pair = (team[(number - 1) % len(team)] for team in skills)
            results = frame_results(game.rules, *pair, game.next)
            seen[key] = sum(p * chance(game.play(frame(points))) for points, p in results.items())
        return seen[key]

    return chance(game)


def frame(points):
    return " ".join(["A1"] * points[0] + ["B1"] * points[1]) or "-"


HANDS = [
    FrameSkill(hammer=(0.3, 0.4, 0.3), first=(0.8, 0.2)),
    FrameSkill(hammer=(0.9, 0.1), first=(0.9, 0.0, 0.1)),
    FrameSkill(hammer=(0.5, 0.5), first=(0.7, 0.3)),
]


@pytest.mark.parametrize(
    ("rules", "options", "sizes"),
    [
        ("tap-and-draw", {"target": 4}, (1, 1)),
        ("knock-off", {"target": 3, "win-by": 2}, (3, 1)),
        ("knock-off", {"target": 3, "order": "loser"}, (3, 2)),
        ("knock-off", {"rounds": 1}, (1, 1)),
        ("crazy-eight", {"rounds": 4, "win-by": 2, "order": "loser"}, (3, 2)),
        ("baseball", {"qualify": "off", "rounds": 3}, (1, 2)),
    ],
    ids=str,
)
def test_shuffleboard_agrees_with_every_game_that_the_referee_allows(rules, options, sizes):
    players = [team[:size] for team, size in zip(THREE_AND_TWO, sizes, strict=True)]
    skills = tuple(HANDS[: sizes[0]]), tuple(HANDS[::-1][: sizes[1]])
    game = chalker.new_game(rules, players, options=options, start=(1, 0))
    odds = solved(game.rules, skills)
    for play in ("B1", "-", "-", "-", "-"):
        assert odds.chance(game) == pytest.approx(sooner_or_later(game, skills), abs=1e-6)
        game = game.play(play)


@pytest.mark.parametrize(
    ("rules", "options"),
    [("tap-and-draw", {}), ("baseball", {}), ("knock-off", {"zones": "1 2 3 4", "hanger": 5})],
)
def test_shuffleboard_between_levels_is_won_as_often_as_the_odds_say(rules, options):
    game = chalker.new_game(rules, options=options, start=(4, 0))
    skills = tuple((level_skill(game.rules, level),) for level in ("regular", "strong"))
    odds = solved(game.rules, skills)
    chance = sum(odds.opening(game.start, first) for first in chalker.Side) / 2
    won = simulate(game, None, skills, 2_000, 1).a_wins
    assert won.value == pytest.approx(chance, abs=3 * math.sqrt(chance * (1 - chance) / 2_000))
    assert abs(advice.handicap(odds, game.rules).chance - 0.5) < 0.06


def test_a_level_scores_in_a_fourth_zone_and_knocks_nothing_off_where_it_may_not():
    only_the_four = chalker.rule_set("knock-off", {"zones": "0 0 0 7", "hanger": 0})
    assert level_skill(only_the_four, "regular").hammer[7] > 0.1
    usual, gentle = (
        level_skill(chalker.RULE_SETS[r], "regular") for r in ("knock-off", "tap-and-draw")
    )
    assert usual.hammer[0] < usual.first[0] - 0.08
    assert gentle.hammer[0] == pytest.approx(gentle.first[0], abs=0.04)


@pytest.mark.parametrize(
    ("rules", "options", "named"),
    [
        ("washers-pit", {}, "closest: 1"),
        (CLASSIC, FREE | {"closest": "2 each"}, "closest: 2 each"),
        (CLASSIC, FREE | {"cancel": "none", "holes": "3 2 -1"}, "holes: 3 2 -1"),
    ],
)
def test_what_has_no_model_is_refused_by_name_and_tells_nothing_of_skill(rules, options, named):
    game, skills = chalker.new_game(rules, options=options), ((graded(1),), (graded(1),))
    for ask in (
        lambda: solved(game.rules, skills),
        lambda: simulate(game, None, skills, 10, 1),
        lambda: skill_of(game.rules, Record()),
        lambda: read_skill("", game.rules),
    ):
        with pytest.raises(NoOddsError, match=f"'{named}'"):
            ask()
    assert not tally(game.play(0), "AB")


def test_other_equipment_has_odds_only_from_a_skill_file():
    game = chalker.new_game("washers-box", options={"target": 4})
    for record in (Record(), Record(counts=((throw_name(2, 2), 9),))):
        with pytest.raises(NoOddsError, match="'names: box cup'"):
            skill_of(game.rules, record)
    skill = read_skill("[aim.1]\n1 = 0.6\n[aim.3]\n1 = 0.5\n3 = 0.2", game.rules)
    assert advice.position(solved(game.rules, ((skill,), (skill,))), game)["best"] == "3"


@pytest.mark.parametrize(
    ("options", "counts"),
    [({"names": "board box cup"}, 0), ({"outright": "1"}, 0), ({"cancel": "none"}, 1)],
)
def test_only_throws_whose_aim_and_board_are_the_usual_ones_tell_of_skill(options, counts):
    assert len(tally(chalker.new_game(CLASSIC, options=options).play(5), "AB")) == counts


def test_frames_are_kept_apart_by_the_options_that_change_a_frame():
    def prefix(options):
        return frame_prefix(chalker.rule_set("knock-off", options), True)

    assert prefix({"order": "loser", "rounds": 5}) == prefix({})
    assert len({prefix({}), prefix({"knock-offs": "no"}), prefix({"zones": "1 2 3 4"})}) == 3


def test_an_option_or_a_value_that_is_added_later_is_refused_until_it_is_declared(monkeypatch):
    @dataclass(frozen=True)
    class Later(WashersRules):
        leaner: int | None = None

    leaner = Option("A leaner is worth", Choice({"off": None}, range(1, 9)))
    monkeypatch.setitem(OPTIONS["washers"], "leaner", leaner)
    monkeypatch.setitem(OPTIONS["washers"], "order", Option("", Choice({"toss": "toss"})))
    rules = Later("washers-classic", "", "", "none", "last-in", False)
    sport_of(rules).level_skill("regular")
    for change, named in (({"leaner": 2}, "leaner: 2"), ({"order": "toss"}, "order: toss")):
        with pytest.raises(NoOddsError, match=named):
            check_followed(replace(rules, **change))


@pytest.mark.parametrize(
    ("rules", "options", "hint"),
    [
        (CLASSIC, FREE | {"rounds": 99}, "fewer 'rounds'"),
        (CLASSIC, FREE | {"win-by": 500}, "a smaller 'win-by'"),
    ],
)
def test_too_many_positions_are_put_down_to_their_option(rules, options, hint):
    rules = chalker.rule_set(rules, options)
    with pytest.raises(NoOddsError, match=hint):
        solved(rules, ((graded(1),), (graded(1),)))
