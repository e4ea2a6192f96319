"""Named boards."""

from fastapi import Request, Response

from ....referee.plain import Json
from ....services.admin import boards
from ....services.games import watching
from ....store.boards import Board
from ...qr import link
from ...responses import answer
from ...runtime.parts import address_of, key_of, runtime_of
from ..bodies import Body, Sport, Text
from ..routes import routes

router = routes("/api/boards", "boards")


class BoardBody(Body):
    name: Text
    sport: Sport | None = None


class BoardChanges(Body):
    name: Text = ""
    sport: Sport | None = None


def _public(board: Board) -> Json:
    return {"id": board.id, "name": board.name, "sport": board.sport}


def _with_key(board: Board) -> Json:
    return _public(board) | {"key": board.key}


@router.get("")
async def room(request: Request) -> Response:
    return answer(await runtime_of(request).read(watching.room))


@router.post("", status_code=201)
async def add(request: Request, board: BoardBody) -> Response:
    added = await runtime_of(request).write(boards.add, key_of(request), board.name, board.sport)
    return answer(_with_key(added), 201)


@router.get("/{id}")
async def get(request: Request, id: str) -> Response:
    board, game = await runtime_of(request).read(boards.with_last_game, id)
    return answer(_public(board) | {"game": game})


@router.put("/{id}")
async def edit(request: Request, id: str, board: BoardBody) -> Response:
    edited = await runtime_of(request).write(boards.edit, key_of(request), id, board.model_dump())
    return answer(_with_key(edited))


@router.patch("/{id}")
async def change(request: Request, id: str, changes: BoardChanges) -> Response:
    given = changes.model_dump(exclude_unset=True)
    return answer(
        _with_key(await runtime_of(request).write(boards.edit, key_of(request), id, given))
    )


@router.delete("/{id}", status_code=204)
async def remove(request: Request, id: str) -> None:
    await runtime_of(request).write(boards.remove, key_of(request), id)


@router.get("/{id}/key")
async def card(request: Request, id: str) -> Response:
    return _card(request, await runtime_of(request).read(boards.with_key, key_of(request), id))


@router.post("/{id}/key")
async def replace_key(request: Request, id: str) -> Response:
    return _card(request, await runtime_of(request).write(boards.replace_key, key_of(request), id))


def _card(request: Request, board: Board) -> Response:
    return answer(
        _with_key(board) | link(f"{address_of(request)}/boards/{board.id}#key={board.key}")
    )
