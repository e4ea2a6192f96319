"""The names that people give to players, boards, events and the like, and searching by them."""

import unicodedata
from typing import TypedDict

from ..referee.errors import SetupError
from ..referee.names import name_key
from ..referee.setup import clean_name


class IdAndName(TypedDict):
    id: str
    name: str


def given_name(text: str, if_missing: str, key: str = "name") -> str:
    """`key` is the field that a refusal points at."""
    if not name_key(text):
        raise SetupError(if_missing, key=key)
    try:
        return clean_name(text)
    except SetupError as error:
        raise SetupError(error.message, key=key) from None


def searchable(text: str) -> str:
    """Without case or accents, so that `zoe` finds Zoë."""
    letters = unicodedata.normalize("NFKD", name_key(text))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cc", "Cs"))
