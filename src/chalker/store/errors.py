"""What goes wrong with a database, in words for the person who runs it."""

from sqlalchemy.exc import SQLAlchemyError

from ..referee.errors import ChalkerError

_FULL = ("disk is full", "disk i/o error", "no space left", "could not extend file")
_LOCK_TIMED_OUT = "55P03"


class StoreError(ChalkerError):
    """The database cannot be used just now. Whatever was being written was not."""


class DiskFullError(StoreError):
    pass


class HeldUpError(StoreError):
    """Someone else held a lock for too long. The same change can be sent again."""


class StuckError(StoreError):
    """What the health check found."""


class CutShortError(StoreError):
    """The exception to that: a long job stopped part way, and what it had saved stays."""


def explain(error: SQLAlchemyError) -> StoreError:
    # The driver's own first line: SQLAlchemy's text would quote the statement's values.
    drivers = getattr(error, "orig", None)
    cause = str(drivers or type(error).__name__).strip().split("\n")[0]
    if getattr(drivers, "sqlstate", None) == _LOCK_TIMED_OUT or cause == "database is locked":
        return HeldUpError("the database is busy with another job, so nothing was saved; try again")
    if any(sign in cause.lower() for sign in _FULL):
        return DiskFullError(
            "the server's disk is full or failing, so nothing was saved; free some space on it"
        )
    return StoreError(f"the database cannot be used: {cause}")
