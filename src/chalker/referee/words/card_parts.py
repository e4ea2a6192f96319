"""What the rules cards of both sports say alike."""

from ..rules import Rules
from .phrases import counted

TURNS = {
    "in-a-row": "all in a row",
    "alternate": "one each in turn",
    "solo": "on an empty table of its own",
}


def lead(rules: Rules) -> str:
    return f"a lead of {rules.win_by} or more" if rules.win_by > 1 else "the higher score"


def by_rounds(rules: Rules) -> str:
    """How a game of so many rounds is won."""
    noun = rules.nouns.round
    return (
        f"Have {lead(rules)} after {counted(rules.rounds or 0, noun)}. If neither side has, "
        f"play on, a {noun} at a time, until one does."
    )
