"""A rules card with the link and the QR code that load its rules on another phone."""

from functools import lru_cache
from typing import TypedDict
from urllib.parse import urlencode

from ..game import Game, is_doubles
from ..options import house_options, rule_set
from ..rules import Rules
from ..setup import RULES_NAME, rules_named
from ..words.rules_card import Section, rules_card, saved_name

_MOST_IN_A_CODE = 2_331  # bytes, at medium error correction


class SharedCard(TypedDict):
    """`qr` is a data: address, or None if the link is too long for a code."""

    title: str
    summary: str
    sections: tuple[Section, ...]
    url: str
    qr: str | None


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
    qr = qr_image(url) if len(url.encode()) <= _MOST_IN_A_CODE else None
    return {"title": title, "summary": summary, "sections": sections, "url": url, "qr": qr}


@lru_cache(maxsize=256)  # each takes as long as a dozen plays
def qr_image(text: str) -> str:
    """A data: address for an img. Black on white whatever the theme, as cameras need."""
    import segno  # here, so that the pocket app starts without it

    return str(segno.make_qr(text, error="m").svg_data_uri(border=3, light="#fff", omitsize=True))
