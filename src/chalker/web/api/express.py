"""A short way to the route for a play, which is nearly all that a busy room sends.

FastAPI takes as long to find a route and gather its arguments as the referee takes over the play.
Whatever is not a well-formed play goes the usual way, and is refused there.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...referee.errors import ChalkerError
from ..responses import answer, explain, refuse
from .games.scoring import NewPlay, play

_PLAYS = re.compile(r"/api/games/([^/]+)/plays")
_JSON = (b"content-type", b"application/json")


class ExpressPlays:
    def __init__(self, app: ASGIApp, largest_body: int) -> None:
        self._app, self._largest_body = app, largest_body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _PLAYS.fullmatch(scope["path"])
        if not found or _JSON not in scope["headers"]:
            return await self._app(scope, receive, send)
        first = await receive()
        if change := _whole_play(first, self._largest_body):
            scope["app"] = self._app
            try:
                response = await _answer(Request(scope), found[1], change)
            except Exception:
                await PlainTextResponse("Internal Server Error", 500)(scope, receive, send)
                raise
            return await response(scope, receive, send)
        unread = [first]

        async def from_the_start() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, from_the_start, send)


def _whole_play(message: Message, largest_body: int) -> NewPlay | None:
    body = message.get("body", b"")
    if message.get("more_body") or len(body) > largest_body:
        return None
    try:
        return NewPlay.model_validate_json(body)
    except ValidationError:
        return None


async def _answer(request: Request, game: str, change: NewPlay) -> Response:
    try:
        return answer(await play(request, game, change))
    except ChalkerError as error:
        return refuse(*explain(error))
