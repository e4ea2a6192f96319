"""A viewer's frames as server-sent events."""

import asyncio

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from .hub import Hub, Viewer


class EventStream(Response):
    media_type: str = "text/event-stream"

    def __init__(self, hub: Hub, viewer: Viewer) -> None:
        self._hub, self._viewer = hub, viewer
        self.status_code = 200
        self.background = None
        # The second header asks a reverse proxy to pass each event on at once.
        self.init_headers({"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        viewer = self._viewer
        hang_up = asyncio.create_task(self._wait_for_hang_up(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            while await viewer.woken.wait() and not viewer.gone:
                viewer.woken.clear()
                frames, viewer.frames, viewer.quiet = viewer.frames, {}, False
                body = b"".join(frames.values())
                await send({"type": "http.response.body", "body": body, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            hang_up.cancel()
            self._hub.leave(viewer)

    async def _wait_for_hang_up(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._viewer.end()
