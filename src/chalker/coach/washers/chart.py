"""The aim chart: where A aims a round's first washer, at every score."""

from contextlib import suppress
from typing import TypedDict

from ...referee.new_game import new_game
from ...referee.rules import WashersRules
from ...referee.sides import A, B, Pair
from ..errors import NoOddsError, not_modelled
from ..odds import Odds

_CHARTED_SCORES = 21


class AimPanel(TypedDict):
    """The aims after one thing that B did: by A's score, and then B's."""

    title: str
    aims: list[list[str | None]]


def charted_scores(rules: WashersRules) -> range:
    return range(max(rules.target - _CHARTED_SCORES, 0), rules.target)


def aim_chart(odds: Odds, rules: WashersRules) -> list[AimPanel]:
    if rules.rounds:
        why = "the best aim depends on which round it is, and a chart does not say"
        raise not_modelled("rounds", str(rules.rounds), why)

    def aim(start: Pair, theirs: int | None) -> str | None:
        game = new_game(rules, start=start, first=A if theirs is None else B)
        while game.next is B and not game.settled:
            game = game.play("0" if game.last_play else str(theirs))
        with suppress(NoOddsError):
            return None if game.settled else odds.best(odds.aims(game), game)
        return None

    titles = {None: "You throw first", 0: "They threw first, and missed"} | {
        hole: f"They threw first, and have one in the {hole}" for hole in rules.holes
    }
    scores = charted_scores(rules)
    return [
        {"title": title, "aims": [[aim((a, b), theirs) for b in scores] for a in scores]}
        for theirs, title in titles.items()
    ]
