"""A rules card with the link that loads its rules on another phone."""

from typing import TypedDict
from urllib.parse import urlencode

from ..game import Game, is_doubles
from ..options import house_options, rule_set
from ..rules import Rules
from ..setup import RULES_NAME, rules_named
from ..words.rules_card import Section, rules_card, saved_name


class SharedCard(TypedDict):
    title: str
    summary: str
    sections: tuple[Section, ...]
    url: str


def shared_card(rules: str, options: dict[str, str], name: str, page: str) -> SharedCard:
    """`page` is the start of the link: the new game form's address, up to its # or beyond."""
    name = rules_named(name).get(RULES_NAME, "")
    return _shared(rule_set(rules, options), None, name, page)


def shared_card_of(game: Game, page: str) -> SharedCard:
    return _shared(game.rules, is_doubles(game), saved_name(game), page)


def _shared(rules: Rules, doubles: bool | None, name: str, page: str) -> SharedCard:
    title, summary, sections = rules_card(rules, doubles, name)
    settings = [("set", f"{key}={value}") for key, value in house_options(rules, doubles).items()]
    # The rule set goes last, so that a link which is cut short is refused, and not misread.
    held = [*([("title", name)] if name else []), *settings, ("rules", rules.name)]
    url = page + urlencode(held, safe="=")
    return {"title": title, "summary": summary, "sections": sections, "url": url}
