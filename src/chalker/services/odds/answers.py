"""Answers about the odds, as JSON. They are worked out in the coach's process."""

from collections.abc import Sequence

from ...coach import advice
from ...coach.estimate import Record, skill_of
from ...coach.odds import Odds, both, check_can_finish, known
from ...referee.game import Game
from ...referee.plain import Json
from ...referee.rules import WashersRules
from ...referee.sides import SIDES, Side
from .solving import solved

Records = Sequence[Sequence[Record]]  # arranged as `game.players`


def of_game(game: Game, records: Records) -> Json:
    odds = _odds(game, records)
    went = advice.chances(odds, game)
    return advice.position(odds, game) | {
        "chances": [chance and round(chance, 5) for chance in went],
        "rounds": [play for play, after in enumerate(game.history, 1) if after.settled],
        "turning_points": [point._asdict() for point in advice.turning_points(game, went)],
    }


def of_start(game: Game, records: Records, first: Side | None) -> Json:
    odds = _odds(game, records)
    if first:
        return advice.position(odds, game)
    chance = sum(known(odds.opening(game.start, side)) for side in SIDES) / 2
    return {"win": both(chance), "aims": None, "best": None}


def handicap(game: Game, records: Records, first: Side | None) -> Json:
    return advice.handicap(_odds(game, records), game.rules, first).as_json()


def aim_chart(game: Game, records: Records, _: Side | None) -> Json:
    assert isinstance(game.rules, WashersRules)
    odds = _odds(game, records)
    odds.chance(game)
    return {
        "scores": list(advice.charted_scores(game.rules)),
        "grids": [grid._asdict() for grid in advice.aim_chart(odds, game.rules)],
    }


def _odds(game: Game, records: Records) -> Odds:
    a, b = (tuple(skill_of(game.rules, record) for record in team) for team in records)
    check_can_finish(game, (a, b))
    return solved(game.rules, (a, b), game.start)
