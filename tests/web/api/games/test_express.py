"""The short way to a play gives the answers that the usual way does."""

import asyncio
import json

import pytest

from chalker.web.api import express
from tests.servers import bearer, ok

SHORT, USUAL = "application/json", "application/json; charset=utf-8"


def post(server, game, content, kind=SHORT, key=None):
    headers = bearer(key or game["key"]) | {"Content-Type": kind}
    return server.http.post(f"/api/games/{game['id']}/plays", content=content, headers=headers)


def body(**fields):
    return json.dumps({"id": "tap", "version": 0, "play": "5"} | fields).encode()


def past_the_router(sent):
    async def receive():
        return {"type": "http.request", "body": body()}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/api/games/g/plays"}
    scope["headers"] = [(b"content-type", SHORT.encode())]
    asyncio.run(express.ExpressPlays(None, 100)(scope, receive, send))


def test_a_well_formed_play_goes_past_the_router(monkeypatch):
    async def play(request, game, change):
        return [game, change.play]

    monkeypatch.setattr(express, "play", play)
    past_the_router(sent := [])
    assert sent[-1]["body"] == b'["g","5"]'


def test_a_fault_is_answered_with_500_and_raised_for_the_log(monkeypatch):
    async def play(request, game, change):
        raise KeyError

    monkeypatch.setattr(express, "play", play)
    sent = []
    with pytest.raises(KeyError):
        past_the_router(sent)
    assert (sent[0]["status"], sent[1]["body"]) == (500, b"Internal Server Error")


@pytest.mark.parametrize(
    ("content", "key", "status"),
    [
        (body(), None, 200),
        (b"\xef\xbb\xbf" + body(), None, 200),
        (body(), "wrong", 403),
        (body(version=3), None, 409),
        (body(version="0"), None, 422),
        (body(version=0.0), None, 422),
        (body(play="7"), None, 422),
        (body(play="\ud800"), None, 422),
        (body(id="\0"), None, 422),
        (body(paly="5"), None, 422),
        (body()[:-1], None, 422),
        (b"", None, 422),
        (body() + b" " * 64_000, None, 413),
    ],
    ids=lambda value: "body" if isinstance(value, bytes) else None,
)
def test_both_ways_answer_alike(on_sqlite, content, key, status):
    def answer(kind):
        game = on_sqlite.new_game()
        got = post(on_sqlite, game, content, kind, key)
        assert got.status_code == status
        said = {name: part for name, part in got.json().items() if name not in ("id", "updated")}
        headers = {name: value for name, value in got.headers.items() if name != "date"}
        return said, headers, on_sqlite.plays(game)

    assert answer(SHORT) == answer(USUAL)


def test_a_play_that_comes_in_pieces_is_read_whole(on_sqlite):
    game = on_sqlite.new_game()
    assert post(on_sqlite, game, iter([body(), b" " * 60_000, b"x"])).status_code == 422
    assert ok(post(on_sqlite, game, iter([body()[:9], body()[9:]])))["version"] == 1


def test_a_play_must_say_that_it_is_json(on_sqlite):
    assert post(on_sqlite, on_sqlite.new_game(), body(), "text/plain").status_code == 422
