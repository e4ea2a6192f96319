"""Named boards."""

from fastapi import Request

from ....referee.rules import Sport
from ....services.admin import boards
from ....services.admin.boards import BoardWithGame, BoardWithKey
from ....services.games import watching
from ...qr import Link, invitation
from ...runtime.parts import address_of, read, read_with_key, write
from .. import keys
from ..bodies import Body, Text
from ..routes import routes

router = routes("/api/boards", "boards")


class BoardBody(Body):
    name: Text
    sport: Sport | None = None


class BoardChanges(Body):
    name: Text = ""
    sport: Sport | None = None


class BoardCard(BoardWithKey, Link):
    """What goes on a board's QR card."""


@router.get("")
async def room(request: Request) -> watching.RoomView:
    return await read(request, watching.room)


@router.post("", status_code=201, openapi_extra=keys.ORGANISER)
async def add(request: Request, board: BoardBody) -> BoardWithKey:
    return await write(request, boards.add, board.name, board.sport)


@router.get("/{id}")
async def get(request: Request, id: str) -> BoardWithGame:
    return await read(request, boards.with_last_game, id)


@router.put("/{id}", openapi_extra=keys.ORGANISER)
async def edit(request: Request, id: str, board: BoardBody) -> BoardWithKey:
    return await write(request, boards.edit, id, **board.model_dump())


@router.patch("/{id}", openapi_extra=keys.ORGANISER)
async def change(request: Request, id: str, changes: BoardChanges) -> BoardWithKey:
    given = changes.model_dump(exclude_unset=True)
    return await write(request, boards.edit, id, **given)


@router.delete("/{id}", status_code=204, openapi_extra=keys.ORGANISER)
async def remove(request: Request, id: str) -> None:
    await write(request, boards.remove, id)


@router.get("/{id}/key", openapi_extra=keys.BOARD)
async def card(request: Request, id: str) -> BoardCard:
    return _card(request, await read_with_key(request, boards.with_key, id))


@router.post("/{id}/key", openapi_extra=keys.ORGANISER)
async def replace_key(request: Request, id: str) -> BoardCard:
    return _card(request, await write(request, boards.replace_key, id))


def _card(request: Request, board: BoardWithKey) -> BoardCard:
    return {**board, **invitation(f"{address_of(request)}/boards/{board['id']}", board["key"])}
