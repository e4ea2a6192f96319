"""A rules card, written from the options in force so that house rules read correctly too."""

from functools import lru_cache
from typing import NamedTuple

from .. import limits
from ..game import Game, is_doubles
from ..options import house_options, house_words
from ..rules import PlusExcess, Rules, ShuffleboardRules, WashersRules
from ..setup import RULES_NAME
from . import shuffleboard_card, washers_card

Section = tuple[str, str]

# Two pairs of games go by one name.
_NAMESAKES = {
    "horse-collar": "In Horse Collar solo each side has the table to itself and 8 weights, and "
    "all of them score once one is in the 3. Here the sides share the table, and only one scores.",
    "horse-collar-solo": "In Horse Collar the sides share the table, with 4 weights each, and only "
    "the leader's 3s and hangers score. Here each side throws alone, and both can score.",
    "crazy-eight": "In Crazy Eight solo each side has the table to itself, and must clear 4 "
    "weights off it to score. Here the sides share the table, and there is nothing to clear.",
    "crazy-eight-solo": "In Crazy Eight the sides share the table, and there is nothing to clear. "
    "Here each side throws alone, and scores only after clearing.",
}


class RulesCard(NamedTuple):
    title: str
    summary: str
    sections: tuple[Section, ...]


def rules_card(rules: Rules, doubles: bool | None = None, name: str = "") -> RulesCard:
    """The card for a rule set, under any saved name. For a game, say whether it is doubles."""
    match rules:
        case WashersRules():
            summary, sections = washers_card.summary(rules), washers_card.sections(rules)
        case ShuffleboardRules():
            summary, sections = shuffleboard_card.summary(rules), shuffleboard_card.sections(rules)
    parts = (*sections, ("Ends", _ends(rules)))
    if changes := _changes(rules, doubles):
        parts += (("House rules", f"{rules.title}, changed as follows. {'. '.join(changes)}."),)
    elif name:
        parts += (("House rules", f"The same as {rules.title}."),)
    elif rules.name in _NAMESAKES:
        parts += (("The other game", _NAMESAKES[rules.name]),)
    return RulesCard(name or rules_title(rules, doubles), summary, parts)


def card_of(game: Game) -> RulesCard:
    return rules_card(game.rules, is_doubles(game), saved_name(game))


@lru_cache(maxsize=256)
def rules_title(rules: Rules, doubles: bool | None = None) -> str:
    return f"{rules.title}, house rules" if house_options(rules, doubles) else rules.title


def title_of(game: Game) -> str:
    return saved_name(game) or rules_title(game.rules, is_doubles(game))


def saved_name(game: Game) -> str:
    """The name of the saved house rules that a game was started with, or else nothing."""
    return game.details.get(RULES_NAME, "")[: limits.NAME_CHARACTERS]


def _ends(rules: Rules) -> str:
    noun = rules.nouns.round
    target = ", and play to the doubles target" if rules.doubles_target and not rules.rounds else ""
    return (
        "In singles, both players throw from one end and then walk over. In doubles, partners "
        f"stay at opposite ends and take alternate {noun}s, the first-named players first. "
        f"Larger teams take {noun}s in rotation, in the order named{target}."
    )


def _changes(rules: Rules, doubles: bool | None) -> list[str]:
    words = dict(zip(house_options(rules, doubles), house_words(rules, doubles), strict=True))
    if isinstance(rules, WashersRules) and rules.outright:
        words["outright"] = f"Wins outright: {washers_card.feats(rules)}"
    if isinstance(rules, WashersRules) and isinstance(rules.bust, PlusExcess):
        words["bust"] = f"Bust: Go to {rules.bust.score} plus the amount over"
    return [*words.values()]
