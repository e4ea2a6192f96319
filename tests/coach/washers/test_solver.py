"""The washers solver, held to known answers, to a slow oracle and to games played out."""

import json
import math
from pathlib import Path
from random import Random

import pytest

import chalker
from chalker.coach.errors import NoOddsError
from chalker.coach.skill import WashersSkill
from chalker.coach.skill_file import read_skill
from chalker.coach.sports import sport_of
from chalker.coach.washers import positions
from chalker.coach.washers.aims import best_aim
from chalker.coach.washers.scores import scores_for
from chalker.coach.washers.skill import graded
from chalker.services.odds.solving import solved
from tests.strategies import random_throw

CASES = list(map(json.loads, Path(__file__).with_name("odds.jsonl").read_text().splitlines()))
STEPOFF, CLASSIC = "washers-stepoff", "washers-classic"
DOUBLES = ("Ann", "Cy"), ("Bob", "Di")


def hitting(*chances):
    """Each hole this often when aiming at it, and never another."""
    places = range(len(chances))
    return WashersSkill(tuple(tuple(chances[a] * (a == h) for h in places) for a in places))


def singles(a, b=None):
    return (a,), (b or a,)


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_the_known_answers(case, tmp_path):
    (sheet := tmp_path / "game.chalk").write_text(case["sheet"])
    (game,) = chalker.scan_games(sheet)
    skills = singles(*(read_skill(case[name], game.rules) for name in ("skill_a", "skill_b")))
    odds = solved(game.rules, skills, game.start)
    assert odds.chance(game) == pytest.approx(case["expect"]["win"][0], abs=1e-5)
    assert odds.aims(game) == pytest.approx(case["expect"]["aims"], abs=1e-5)


@pytest.mark.parametrize(("rules", "percent"), [(STEPOFF, 48.7), (CLASSIC, 46.6)])
def test_throwing_first_at_16_all_is_no_help(rules, percent):
    game = chalker.new_game(rules, start=(16, 16))
    skill = read_skill(CASES[0]["skill_a"], game.rules)
    assert skill == graded(1)
    assert round(100 * solved(game.rules, singles(skill)).chance(game), 1) == percent


@pytest.mark.parametrize(("rules", "start"), [(STEPOFF, (16, 13)), (CLASSIC, (16, 18))])
def test_games_with_the_solvers_aims_are_won_as_often_as_it_says(rules, start):
    opening, skills = chalker.new_game(rules, start=start), singles(graded(1), graded(2))
    odds, rng, games, wins = solved(opening.rules, skills), Random(1), 2_000, 0
    for _ in range(games):
        game = opening
        while game.next:
            aim = best_aim(odds.aims(game), game)
            row = (0, 0, 0) if aim == "away" else skills[game.next][0].chances["135".index(aim)]
            game = game.play(rng.choices("1350", [*row, 1 - sum(row)])[0])
        wins += game.winner == "A"
    chance = odds.chance(opening)
    assert wins / games == pytest.approx(chance, abs=3 * math.sqrt(chance * (1 - chance) / games))


class Oracle:
    """Plays out every round with the public game, and goes over the results until they settle.
    It shares nothing with the solver."""

    def __init__(self, skills, games):
        self.skills, self.rounds, self.throws, self.waiting = skills, {}, {}, []
        for game in games:
            self.node(game)
        while self.waiting:
            key, game = self.waiting.pop()
            self.rounds[key] = self.throw(game)
        self.values = dict.fromkeys(self.rounds, 0.5) | {"A": 1.0, "B": 0.0}
        moved = 1
        while moved > 1e-10:
            for throw, number in self.throws.items():
                self.values[number] = (max if throw[0] == "A" else min)(self.aimed(*throw))
            moved = max(abs(self.values[key] - self.values[n]) for key, n in self.rounds.items())
            self.values |= {key: self.values[number] for key, number in self.rounds.items()}

    def node(self, game):
        if game.winner:
            return game.winner.value
        if not game.settled:
            return self.throw(game)
        rules, (a, b) = game.rules, game.score
        if rules.rounds:  # the lead, who is still to score, and how many rounds are to come
            score = a - b, min(a, b, 1), min(game.round_number, rules.rounds)
        else:  # past the target, only the lead matters
            score = a - b, min(a, b, rules.target)
        key = score, game.next, self.partner(game)
        if key not in self.rounds:
            self.rounds[key] = None
            self.waiting.append((key, game))
        return key

    def partner(self, game):
        return tuple(map(tuple.index, game.players, game.throwers))

    def choice(self, game):
        leads_to = tuple(self.node(game.play(lands)) for lands in (0, *game.rules.holes))
        return game.next, self.partner(game), leads_to

    def throw(self, game):
        return self.throws.setdefault(self.choice(game), len(self.throws))

    def aimed(self, side, partner, leads_to):
        missed, *dropped = (self.values[node] for node in leads_to)
        chances = self.skills[side][partner[side]].chances
        return [
            (1 - sum(row)) * missed + sum(map(float.__mul__, dropped, row)) for row in chances
        ] + [missed]

    def aims(self, game):
        chances = self.aimed(*self.choice(game))
        return [chance if game.next == "A" else 1 - chance for chance in chances]


HOUSES = {
    "step-off": (STEPOFF, {}),
    "classic": (CLASSIC, {}),
    "three holes": (STEPOFF, {"holes": "3 1 2", "target": 4}),
    "four holes": (CLASSIC, {"holes": "1 2 3 5", "throws": 1, "floor": 0}),
    "three washers": (STEPOFF, {"holes": "1", "throws": 3, "target": 4, "tie": "play-on"}),
    "alternate": (STEPOFF, {"turns": "alternate", "order": "last-in", "tie": "play-on"}),
    "net": (CLASSIC, {"cancel": "net", "bust": "stay", "order": "most-points"}),
    "no bust": (CLASSIC, {"bust": "none"}),
    "restart": (STEPOFF, {"tie": -1, "bust": 2}),
    "skunk": (CLASSIC, {"skunk": 3, "floor": -1}),
    "doubles": (STEPOFF, {}),
    "doubles from behind": (CLASSIC, {"bust": "stay", "target": 4}),
    "no cancelling": (STEPOFF, {"cancel": "none", "order": "leader", "bust": "2+"}),
    "win by three": (CLASSIC, {"cancel": "none", "bust": "none", "win-by": 3, "target": 3}),
    "ahead": (CLASSIC, {"count": "ahead", "bust": "none", "win-by": 2, "skunk": 4}),
    "outright": (CLASSIC, {"outright": "each alike", "cancel": "net", "order": "most-gained"}),
    "bust at once": (CLASSIC, {"bust-at": "throw", "order": "most-points", "floor": -1}),
    "bust and stop": (STEPOFF, {"bust-at": "throw-and-stop", "bust": 2, "order": "last-in"}),
    "bust in turn": (
        STEPOFF,
        {"bust-at": "throw", "turns": "alternate", "order": "most-gained", "cancel": "none"},
    ),
    "rounds": (CLASSIC, {"bust": "none", "rounds": 3, "order": "leader", "outright": "each"}),
    "rounds in doubles from behind": (
        CLASSIC,
        {"bust": "none", "rounds": 2, "win-by": 2, "skunk": 4, "holes": "1 2", "cancel": "none"},
    ),
    "three against two": (CLASSIC, {"bust": "none", "target": 2, "holes": "1 2"}),
}
SIDES = {"three against two": (("Ann", "Cy", "Ed"), ("Bob", "Di"))}


@pytest.mark.parametrize("house", HOUSES)
def test_house_options_doubles_and_knock_ins_agree_with_the_oracle(house):
    rules, options = HOUSES[house]
    opening = chalker.new_game(
        rules,
        DOUBLES if "doubles" in house else SIDES.get(house, ("Ann", "Bob")),
        start=(-2, 1) if "behind" in house else (0, 0),
        options={"target": 5, "holes": "1 3", "throws": 2} | options,
    )
    skills = tuple(
        tuple(graded(grade, len(opening.rules.holes)) for grade in team[: len(names)])
        for team, names in zip(((2, 0.5, 3), (1, 3)), opening.players, strict=True)
    )
    rng, games = Random(house), []
    while len(games) < 300:
        games.append(games[-1] if games and games[-1].next else opening)
        games[-1] = games[-1].play(random_throw(games[-1], rng))
    knocked_in = [game for game in games if "+" in game.last_play and not game.settled]
    assert knocked_in or opening.rules.throws == 1

    odds, oracle = solved(opening.rules, skills, opening.start), Oracle(skills, [opening, *games])
    for game in [opening, *games]:
        assert odds.chance(game) == pytest.approx(oracle.values[oracle.node(game)], abs=1e-7)
        expected = oracle.aims(game) if game.next else []
        assert list(odds.aims(game).values()) == pytest.approx(expected, abs=1e-7)


def test_scores_that_can_never_finish_do_not_spoil_those_that_can():
    options = {"holes": "5 10 15", "target": 20, "throws": 1, "bust": "stay"}
    game = chalker.new_game(STEPOFF, options=options)
    odds = solved(game.rules, singles(hitting(0.002, 0.002, 0.002)))
    assert odds.chance(game) == pytest.approx(0.5, abs=0.01)
    with pytest.raises(NoOddsError):
        odds.chance(chalker.new_game(game.rules, start=(1, 1)))


def test_a_remote_stand_off_leaves_a_game_its_odds():
    a = WashersSkill(((0.13, 0.0251, 0.0164), (0.0697, 0.1501, 0.0455), (0.0557, 0.0387, 0.0329)))
    b = WashersSkill(((0.4257, 0.0464, 0.0052), (0.0421, 0.0925, 0.0259), (0.0296, 0.0433, 0.0773)))
    game = chalker.new_game("washers-stepoff")
    assert solved(game.rules, ((a,), (b,))).chance(game) == pytest.approx(0.308, abs=0.001)


def test_every_pair_of_skills_shares_one_set_of_positions():
    rules = chalker.rule_set("washers-stepoff", {"target": 7})
    one, other = (solved(rules, ((graded(n),), (graded(1),))) for n in (0.3, 0.4))
    assert one.positions is other.positions


def test_a_side_that_cannot_lose_is_still_told_to_score():
    game = chalker.new_game(STEPOFF, options={"target": 7})
    aims = solved(game.rules, singles(graded(1), hitting(0, 0, 0))).aims(game)
    assert list(aims.values()) == pytest.approx([1] * 4)
    assert best_aim(aims, game) == "5"


def test_players_who_always_cancel_each_other_have_no_odds():
    game = chalker.new_game(STEPOFF, options={"target": 7})
    with pytest.raises(NoOddsError, match="neither side"):
        solved(game.rules, singles(hitting(1, 1, 1))).chance(game)


EVEN, NEVER = {"holes": "2 4 6"}, hitting(0, 0, 0)


@pytest.mark.parametrize(
    ("game", "skills"),
    [
        (chalker.new_game(CLASSIC, options=EVEN), singles(graded(1))),
        (chalker.new_game(CLASSIC, options=EVEN | {"cancel": "net"}), singles(graded(1))),
        (chalker.new_game(STEPOFF, options=EVEN | {"bust": "stay"}), singles(graded(1))),
        (chalker.new_game(STEPOFF), singles(NEVER)),
        (chalker.new_game(STEPOFF, options={"skunk": 11}), singles(NEVER)),
        (chalker.new_game(CLASSIC, start=(16, 0)).play("1"), singles(NEVER)),
        (chalker.new_game(CLASSIC), singles(hitting(0, 0, 0.5))),
    ],
)
def test_a_target_out_of_reach_is_seen_without_a_solve(game, skills):
    with pytest.raises(NoOddsError, match="neither side can finish on 21"):
        sport_of(game.rules).check_can_finish(game, skills)


def test_a_game_that_has_odds_is_never_refused_without_a_solve():
    rng, refused = Random(3), 0
    for _ in range(60):
        options = {
            "target": 7,
            "throws": 1,
            "holes": rng.choice(["2 4", "2 5", "3 6"]),
            "cancel": rng.choice(["hole", "net"]),
            "bust": rng.choice(["subtract", "overage", "stay", "none", 3]),
            "skunk": rng.choice(["off", "off", 2]),
        }
        game = chalker.new_game(CLASSIC, start=rng.choices(range(7), k=2), options=options)
        skills = singles(*(hitting(*rng.choices([0, 0.5], k=2)) for _ in "AB"))
        odds = solved(game.rules, skills)
        for then in (game, *(game.play(hole) for hole in game.rules.holes)):
            try:
                sport_of(then.rules).check_can_finish(then, skills)
            except NoOddsError:
                refused += 1
                with pytest.raises(NoOddsError):
                    odds.chance(then)
    assert 30 < refused < 150


def test_a_bust_or_a_lucky_drop_can_bring_the_target_within_reach():
    even = chalker.new_game(STEPOFF, options=EVEN)
    sport_of(even.rules).check_can_finish(even, singles(graded(1)))
    game = chalker.new_game(STEPOFF, start=(2, 0), options={"target": 7}).play("5")
    sport_of(game.rules).check_can_finish(game, singles(NEVER))
    assert solved(game.rules, singles(NEVER)).chance(game) == 1


@pytest.mark.parametrize(
    ("rules", "setup", "hint"),
    [
        (CLASSIC, {"options": {"throws": 8}}, "try a lower target, fewer washers"),
        (STEPOFF, {"options": {"target": 1000}}, "try a lower target"),
        (STEPOFF, {"options": {"holes": list(range(1, 13))}}, "fewer holes"),
        (CLASSIC, {"options": {"throws": 5}}, "try 'floor: 0', since a bust can go down to -28"),
        (STEPOFF, {"start": (-200, 0)}, "try a start nearer to 0"),
    ],
)
def test_rules_that_are_too_large_are_refused_with_what_would_help(rules, setup, hint):
    game, steps = chalker.new_game(rules, **setup), []
    scores = scores_for(game.rules, game.start)
    with pytest.raises(NoOddsError, match=f"too large to solve.*{hint}"):
        positions.find_positions(game.rules, scores, lambda *step: steps.append(step))
    assert not steps
