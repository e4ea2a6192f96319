"""Skill estimates and their predictions, on simulated players whose true chances are known.

It is all seeded, so each run prints the same figures.
"""

from collections import Counter
from contextlib import suppress
from itertools import chain, product
from random import Random
from statistics import fmean

import chalker
from chalker.coach.errors import NoOddsError
from chalker.coach.records import make_record, skill_of, tally
from chalker.coach.skill import USUAL_LEVEL, Record, Skills, WashersSkill
from chalker.coach.washers.aims import plain_aim
from chalker.coach.washers.estimate import throw_name, washers_estimate
from chalker.coach.washers.simulation import Aimer, best_aimer, play_out
from chalker.coach.washers.skill import graded
from chalker.referee.sides import SIDES, A
from chalker.services.odds.solving import solved

from .common import empty_cache, report

RULES = chalker.rule_set("washers-stepoff")
PLAYERS = 400
THROWS = (0, 30, 90, 300, 900, 3_000)
PAIRS = 200
RECORDED, PREDICTED = 10, 20  # games, for each pair
BANDS = 5
HOLES = range(3)

Player = tuple[WashersSkill, Record]  # the truth, and what was seen of it
Prediction = tuple[float, float, bool]  # A's chance by the records and by no record; whether A won


def player(dice: Random) -> WashersSkill:
    """Not drawn from the estimator's prior: any grade alike, with a knack or a flaw at each hole,
    and strays that are up to twice or half as common as that grade's."""
    grade = dice.uniform(0, 3)
    rows = (graded(grade + dice.gauss(0, 0.4)).chances[aim] for aim in HOLES)
    return WashersSkill(
        tuple(
            tuple(p if hole == aim else p * 2 ** dice.uniform(-1, 1) for hole, p in enumerate(row))
            for aim, row in enumerate(rows)
        )
    )


def practice(skill: WashersSkill, throws: int, dice: Random) -> Counter[str]:
    return Counter(
        throw_name(aim, lands)
        for aim, row in enumerate(skill.chances)
        for lands in dice.choices((*HOLES, None), (*row, 1 - sum(row)), k=throws // len(HOLES))
    )


def accuracy(players: list[Player]) -> str:
    """The error in the chance of hitting the hole aimed at, and how many entries are in range."""
    errors, covered = [], []
    for skill, record in players:
        found = washers_estimate(record)
        errors += [abs(found.chances[aim][aim] - skill.chances[aim][aim]) for aim in HOLES]
        covered += [
            found.low[aim][hole] <= skill.chances[aim][hole] <= found.high[aim][hole]
            for aim, hole in product(HOLES, HOLES)
        ]
    return f"error {100 * fmean(errors):4.1f} points, {fmean(covered):.0%} in the 90% range"


def recovery() -> None:
    print(f"{PLAYERS} players, all entered as {USUAL_LEVEL}")
    dice = Random(1)
    skills = [player(dice) for _ in range(PLAYERS)]
    for throws in THROWS:
        seen = [(skill, practice(skill, throws, dice)) for skill in skills]
        figures = accuracy([(skill, make_record(USUAL_LEVEL, counts)) for skill, counts in seen])
        if throws:
            bare = fmean(
                abs(counts[throw_name(aim, aim)] * len(HOLES) / throws - skill.chances[aim][aim])
                for (skill, counts), aim in product(seen, HOLES)
            )
            figures += f"; plain counting, error {100 * bare:4.1f}"
        report(f"{throws:,} practice throws", figures)


def games(skills: Skills, aimer: Aimer, count: int, dice: Random) -> list[chalker.Game]:
    starts = (chalker.new_game(RULES, first=SIDES[number % 2]) for number in range(count))
    return [play_out(game, skills, aimer, dice) for game in starts]


def records_from(played: list[chalker.Game]) -> list[Record]:
    counts = sum((Counter(tally(game, ("a", "b"))) for game in played), Counter())
    return [
        make_record(USUAL_LEVEL, {name: n for (who, name), n in counts.items() if who == one})
        for one in "ab"
    ]


def one_pair(seed: int, best_play: bool) -> tuple[list[Player], list[Prediction]]:
    """Some games for the record, and then a prediction at one moment in each of some more."""
    dice = Random(seed)
    a, b = player(dice), player(dice)
    skills = (a,), (b,)
    aimer = best_aimer(solved(RULES, skills)) if best_play else plain_aim
    records = records_from(games(skills, aimer, RECORDED, dice))
    odds = solved(RULES, tuple((skill_of(RULES, record),) for record in records))
    regulars = solved(RULES, ((skill_of(RULES, Record()),),) * 2)
    predictions = []
    for game in games(skills, aimer, PREDICTED, dice):
        moment = dice.choice(game.history).undo()
        predictions.append((odds.chance(moment), regulars.chance(moment), game.winner is A))
    return list(zip((a, b), records, strict=True)), predictions


def calibration(best_play: bool) -> None:
    """Games hold no aims, so the estimate assumes plain ones, and the prediction the best."""
    print(f"{PAIRS} pairs who aim {'as the solver does' if best_play else 'for what fits'}")
    pairs = []
    for seed in range(PAIRS):
        with suppress(NoOddsError):
            pairs.append(one_pair(seed, best_play))
    report("left out, for having no odds", PAIRS - len(pairs))
    players, predictions = (list(chain(*part)) for part in zip(*pairs, strict=True))
    throws = fmean(sum(n for _, n in record.counts) for _, record in players)
    report(f"{RECORDED} games, {throws:.0f} throws", accuracy(players))
    report_bands([(chance, won) for chance, _, won in predictions])
    ours, unknown = (fmean((one[which] - one[2]) ** 2 for one in predictions) for which in (0, 1))
    report("Brier score", f"{ours:.3f}, against {unknown:.3f} with everyone taken as regular")


def report_bands(predictions: list[tuple[float, bool]]) -> None:
    """By the favourite's chance."""
    favourites = [(max(chance, 1 - chance), won == (chance > 0.5)) for chance, won in predictions]
    for band in range(BANDS, 2 * BANDS):
        inside = [one for one in favourites if min(int(one[0] * 2 * BANDS), 2 * BANDS - 1) == band]
        said, won = map(fmean, zip(*inside, strict=True))
        name = f"favourite at {band / BANDS / 2:.0%} to {(band + 1) / BANDS / 2:.0%}"
        report(name, f"predicted {said:.1%}, won {won:.1%} of {len(inside):,}")


def main() -> None:
    recovery()
    with empty_cache():
        calibration(best_play=False)
        calibration(best_play=True)


if __name__ == "__main__":
    main()
