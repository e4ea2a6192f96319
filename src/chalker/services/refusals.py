"""Why a request is turned down, beyond what the referee refuses."""

from ..referee.errors import ChalkerError
from ..referee.plain import Json


class RefusedError(ChalkerError):
    """`more` goes to the client beside the message."""

    def __init__(self, message: str, more: Json | None = None) -> None:
        super().__init__(message)
        self.more = more or {}


class NotFoundError(RefusedError):
    pass


class NoKeyError(RefusedError):
    pass


class WrongKeyError(RefusedError):
    pass


class ConflictError(RefusedError):
    pass


class BusyError(RefusedError):
    pass
