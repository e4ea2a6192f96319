"""Why there are no odds."""

from typing import Literal

from ..referee import limits
from ..referee.errors import ChalkerError
from ..referee.options import OPTIONS

Reason = Literal["too-large", "endless", "not-modelled"]


class NoOddsError(ChalkerError):
    """A game that is too large to solve, may never end, or has an option with no model."""

    reason: Reason = "too-large"


class EndlessError(NoOddsError):
    reason = "endless"


class NotModelledError(NoOddsError):
    reason = "not-modelled"


def not_modelled(key: str, written: str, why: str) -> NoOddsError:
    label = next(options[key].label for options in OPTIONS.values() if key in options)
    return NotModelledError(
        f"the coach cannot follow '{key}: {written}', since {why}",
        key=key,
        plain=f"the coach cannot follow the rule “{label}: {written}”, since {why}",
    )


def too_large(how_large: str, smaller: str) -> NoOddsError:
    return NoOddsError(f"these rules are too large to solve: {how_large}; try {smaller}")


def too_long() -> NoOddsError:
    return EndlessError(f"with these skills a game was still going after {limits.PLAYS:,} plays")
