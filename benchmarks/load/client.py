"""Just enough HTTP for a load generator that shares its cores with the server."""

import asyncio
import json
import re
import time
from collections import defaultdict
from typing import Any, Self

HOST = "127.0.0.1"
_LENGTH = re.compile(rb"content-length: (\d+)")
_GAME = re.compile(rb'data: \{"id":"([^"]+)","version":(\d+)')


class RefusedError(Exception):
    pass


class Connection(asyncio.Protocol):
    """One request at a time, on a connection that is kept open."""

    def __init__(self, port: int) -> None:
        self._host = f"Host: {HOST}:{port}\r\nOrigin: http://{HOST}:{port}"
        self._received = b""
        self._answer: asyncio.Future[bytes] | None = None

    @classmethod
    async def open(cls, port: int) -> Self:
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(port), HOST, port))[1]

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(RefusedError("the server hung up"))

    def close(self) -> None:
        self._transport.close()

    def get(self, path: str, key: str = "") -> asyncio.Future[bytes]:
        bearer = f"Authorization: Bearer {key}\r\n" if key else ""
        return self._send(f"GET {path} HTTP/1.1\r\n{self._host}\r\n{bearer}\r\n")

    def post(self, path: str, key: str, content: dict[str, Any]) -> asyncio.Future[bytes]:
        body = json.dumps(content)
        return self._send(
            f"POST {path} HTTP/1.1\r\n{self._host}\r\nAuthorization: Bearer {key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )

    def delete(self, path: str, key: str) -> asyncio.Future[bytes]:
        return self._send(
            f"DELETE {path} HTTP/1.1\r\n{self._host}\r\nAuthorization: Bearer {key}\r\n\r\n"
        )

    def _send(self, request: str) -> asyncio.Future[bytes]:
        self._answer = asyncio.get_running_loop().create_future()
        self._transport.write(request.encode())
        return self._answer

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, whole, body = self._received.partition(b"\r\n\r\n")
        if not whole or len(body) < int(_LENGTH.search(head)[1]) or self._answer.done():
            return
        self._received = b""
        if head.startswith(b"HTTP/1.1 2"):
            self._answer.set_result(body)
        else:
            self._answer.set_exception(RefusedError(f"{head[9:12].decode()} {body.decode()}"))


class Viewer(Connection):
    """A stream, which notes when each version of each game had wholly arrived."""

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self._arrivals: defaultdict[bytes, list[tuple[int, float]]] = defaultdict(list)

    @classmethod
    async def watch(cls, port: int, path: str) -> Self:
        viewer = await cls.open(port)
        await viewer.get(path)
        return viewer

    def data_received(self, data: bytes) -> None:
        now = time.perf_counter()
        if not self._answer.done():
            if data.startswith(b"HTTP/1.1 200"):
                self._answer.set_result(b"")
            else:
                self._answer.set_exception(RefusedError(data.decode()))
        # A chunk holds whole events, so its framing never falls inside one.
        *events, self._received = (self._received + data).split(b"\n\n")
        for event in events:
            if game := _GAME.search(event):
                self._arrivals[game[1]].append((int(game[2]), now))

    def saw(self, game: str, version: int) -> float:
        """When this version or a later one came, since a stream may skip to the latest."""
        arrivals = self._arrivals[game.encode()]
        return next((at for seen, at in arrivals if seen >= version), float("inf"))
