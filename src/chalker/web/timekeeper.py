"""What the clock alone sets off in an event: time limits, and boards that have come free."""

import asyncio
import logging
from typing import TYPE_CHECKING

from ..referee.errors import ChalkerError
from ..services import night

if TYPE_CHECKING:
    from .club import Club

_EVERY_SECONDS = 2


async def keep_time(club: "Club") -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        try:
            if await club.read(night.needs_attention):
                await club.write(night.attend)
        except ChalkerError as error:
            logging.getLogger("chalker").warning("Could not call the next matches: %s", error)
        except Exception:  # one event's trouble must not stop the clock for the rest of the night
            logging.getLogger("chalker").exception("Could not call the next matches")
