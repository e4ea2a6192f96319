"""Changes to a game."""

from typing import Annotated, Literal

from fastapi import Query, Request, Response
from pydantic import Field, StrictInt

from ....club.events.outcomes import Choice
from ....referee.scoring.corrections import Way
from ....referee.scoring.unsent import Place
from ....services.games import scoring, unsent
from ...responses import answer
from ...runtime.parts import key_of, runtime_of
from ..bodies import Body, Id, Play, Players, Scores, Text
from ..routes import routes

router = routes("/api/games/{game}", "scoring")
_ENVELOPE = {"id", "version", "epoch", "bracket"}
_MOST_TAPS = 500

Holes = Annotated[
    list[dict[Annotated[str, Field(pattern=r"^[0-9]{1,3}$")], StrictInt]],
    Field(min_length=2, max_length=2),
]


class Change(Body):
    id: Id
    version: StrictInt
    epoch: Id | None = None
    bracket: Choice | None = None


class Undo(Change):
    entry: bool = False


class NewPlay(Change):
    play: Play


class WholeRound(Change):
    holes: Holes


class Tap(Body):
    wanted: bool = True


class PlayTap(Tap):
    kind: Literal["play"]
    play: Play


class RoundTap(Tap):
    kind: Literal["round"]
    holes: Holes


class PlainTap(Tap):
    kind: Literal["undo", "rest-missed"]
    entry: bool = False


class Taps(Body):
    since: Annotated[StrictInt, Field(ge=0)] | None = None
    taps: Annotated[
        list[Annotated[PlayTap | RoundTap | PlainTap, Field(discriminator="kind")]],
        Field(min_length=1, max_length=_MOST_TAPS),
    ]


class Unsent(Change, Taps):
    place: Place


class Correction(Change):
    number: StrictInt
    play: Play | None = None
    insert: bool = False
    way: Way | None = None


class SetupFix(Change):
    players: Players | None = None
    first: Text | None = None
    start: Scores | None = None
    swap: bool = False
    way: Way | None = None


async def _change(request: Request, game: str, kind: str, change: Change) -> Response:
    body = change.model_dump(exclude=_ENVELOPE, exclude_defaults=True)
    asked = scoring.Request(kind, change.id, change.version, change.epoch, body, change.bracket)
    return answer(await runtime_of(request).write(scoring.change, key_of(request), game, asked))


@router.post("/plays")
async def play(request: Request, game: str, change: NewPlay) -> Response:
    return await _change(request, game, "play", change)


@router.post("/undo")
async def undo(request: Request, game: str, change: Undo) -> Response:
    return await _change(request, game, "undo", change)


@router.post("/rest-missed")
async def rest_missed(request: Request, game: str, change: Change) -> Response:
    return await _change(request, game, "rest-missed", change)


@router.post("/round")
async def whole_round(request: Request, game: str, change: WholeRound) -> Response:
    return await _change(request, game, "round", change)


@router.post("/unsent")
async def score_unsent(request: Request, game: str, change: Unsent) -> Response:
    return await _change(request, game, "unsent", change)


@router.post("/unsent/preview")
async def preview_unsent(request: Request, game: str, taps: Taps) -> Response:
    body = taps.model_dump(exclude_defaults=True)
    return answer(await runtime_of(request).read(unsent.preview, key_of(request), game, body))


@router.post("/correct")
async def correct(request: Request, game: str, change: Correction) -> Response:
    return await _change(request, game, "correct", change)


@router.post("/setup")
async def fix_setup(request: Request, game: str, change: SetupFix) -> Response:
    return await _change(request, game, "setup", change)


@router.post("/abandon")
async def abandon(request: Request, game: str, change: Change) -> Response:
    return await _change(request, game, "abandon", change)


@router.post("/resume")
async def resume(request: Request, game: str, change: Change) -> Response:
    return await _change(request, game, "resume", change)


@router.get("/plays")
async def plays(request: Request, game: str) -> Response:
    return answer(await runtime_of(request).read(scoring.plays, game))


@router.get("/preview")
async def preview(
    request: Request,
    game: str,
    play: Annotated[Play | None, Query()] = None,
    before: int | None = None,
) -> Response:
    return answer(await runtime_of(request).read(scoring.preview, game, play, before))
