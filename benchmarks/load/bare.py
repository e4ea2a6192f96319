"""The baseline: a FastAPI route that commits one SQLite row, and does nothing else.

It commits on the event loop, which is faster than handing the row to a thread.
"""

import socket
import sqlite3
import sys

import uvicorn
from fastapi import FastAPI, Response
from pydantic import BaseModel

from .client import HOST


class Play(BaseModel):
    id: str
    version: int
    play: str


def serve(path: str) -> None:
    database = sqlite3.connect(path, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE plays (game TEXT, id TEXT, version INTEGER, play TEXT)")
    off = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
    app = FastAPI(telemetry=off)

    @app.post("/api/games/{game}/plays")
    async def add(game: str, play: Play) -> Response:
        row = game, play.id, play.version, play.play
        database.execute("INSERT INTO plays VALUES (?, ?, ?, ?)", row)
        return Response(b"{}", media_type="application/json")

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=75,
    )
    with socket.create_server((HOST, 0)) as listening:
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(f"http://{HOST}:{listening.getsockname()[1]}", flush=True)
        uvicorn.Server(config).run([listening])


if __name__ == "__main__":
    serve(sys.argv[1])
