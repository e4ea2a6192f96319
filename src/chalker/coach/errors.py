"""Why there are no odds."""

from ..referee.errors import ChalkerError


class NoOddsError(ChalkerError):
    """A game that is too large to solve, or that may never end."""


def too_large(how_large: str, smaller: str) -> NoOddsError:
    return NoOddsError(f"these rules are too large to solve: {how_large}; try {smaller}")


def out_of_reach(target: int) -> NoOddsError:
    return NoOddsError(
        f"with these holes and skills neither side can finish on {target}, so there are no odds"
    )


def never_ends() -> NoOddsError:
    return NoOddsError(
        "with these skills neither side can be counted on to finish, so there are no odds"
    )
