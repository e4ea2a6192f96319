"""The refusals of games that carry more than a reason."""

from typing import Literal

from ....referee.scoring.changes import MisfitView
from ....services.events.matches import StandOrReplay
from ....services.games.views import GameView
from ...responses import Refusal
from ..routes import Also


class GameConflict(GameView):
    """A refusal, with the game that stands in its way."""

    code: Literal["game-conflict"]
    detail: str


class MisfitRefusal(MisfitView):
    """Later plays do not fit a correction. Send it again with one of the `ways`."""

    code: Literal["misfit"]
    detail: str


STALE = Also(409, GameConflict | Refusal)
UNFIT = Also(422, MisfitRefusal | StandOrReplay | Refusal)
