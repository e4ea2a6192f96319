"""Small pieces of English that sentences are made of."""

from ..sides import Pair


def a_or_an(thing: object) -> str:
    """`a 5`, `an 8`, `a hanger`."""
    word = str(thing)
    return f"an {word}" if word.startswith("8") or word in ("11", "18") else f"a {word}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def score_text(score: Pair) -> str:
    """`16-18`, but `-8 to 3`, where a hyphen would mislead."""
    return f"{score[0]}-{score[1]}" if min(score) >= 0 else f"{score[0]} to {score[1]}"


def qualifying(zone: int, zones: int = 3) -> str:
    return "a hanger" if zone > zones else f"a weight in the {zone} or better"
