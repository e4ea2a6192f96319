"""Why there are no odds."""

from typing import Literal

from ..referee import limits
from ..referee.errors import ChalkerError

Reason = Literal["too-large", "endless"]


class NoOddsError(ChalkerError):
    """A game that is too large to solve, or that may never end."""

    reason: Reason = "too-large"


class EndlessError(NoOddsError):
    reason = "endless"


def too_large(how_large: str, smaller: str) -> NoOddsError:
    return NoOddsError(f"these rules are too large to solve: {how_large}; try {smaller}")


def too_long() -> NoOddsError:
    return EndlessError(f"with these skills a game was still going after {limits.PLAYS:,} plays")
