"""Winning chances, aims and handicaps. The coach works them out, so an answer may be `solving`."""

from functools import partial

from fastapi import Request, Response

from ...coach.errors import NoOddsError
from ...referee.errors import SetupError
from ...referee.plain import Json
from ...services.odds import questions
from ..responses import answer
from ..runtime.parts import client_of, runtime_of
from .bodies import Body, Levels, Options, Players, Scores, Text
from .routes import routes

router = routes("/api", "odds")
_PATIENCE = 2  # seconds: a browser has few connections, and a play may want this one


class Sides(Body):
    rules: Text
    options: Options | None = None
    players: Players | None = None
    levels: Levels | None = None


class Opening(Sides):
    first: Text | None = None


class Start(Opening):
    start: Scores | None = None


@router.get("/games/{game}/odds")
async def of_game(request: Request, game: str) -> Response:
    runtime = runtime_of(request)

    async def work() -> Json:
        version, question = await runtime.read(questions.about_game, game)
        return await _ask(request, "of_game", question) | {"version": version}

    version, aim_hints = await runtime.read(questions.version, game)
    found = await runtime.coach.shared((game, version), work, _PATIENCE)
    hidden = {} if aim_hints else {"aims": None, "best": None}
    return _answer(found and found | {"aim_hints": aim_hints} | hidden)


@router.post("/odds")
async def of_start(request: Request, body: Start) -> Response:
    return await _what_if(request, "of_start", body)


@router.post("/odds/handicap")
async def handicap(request: Request, body: Opening) -> Response:
    return await _what_if(request, "handicap", body)


@router.post("/odds/chart")
async def aim_chart(request: Request, body: Sides) -> Response:
    return await _what_if(request, "aim_chart", body)


async def _what_if(request: Request, job: str, body: Sides) -> Response:
    runtime = runtime_of(request)
    given = {name: value for name, value in body if value is not None}
    if tossed := given.get("first", "toss") == "toss":
        given.pop("first", None)
    question = await runtime.read(questions.about_start, **given)
    if job == "aim_chart" and question.game.rules.sport != "washers":
        raise SetupError("an aim chart is for washers; choose one of its games", key="rules")
    first = None if tossed else question.game.first
    key = job, first, question.game, repr(question.records)
    work = partial(_ask, request, job, question, first)
    return _answer(await runtime.coach.shared(key, work, _PATIENCE))


async def _ask(request: Request, job: str, question: questions.Question, *more: object) -> Json:
    game, records, skills = question
    try:
        found: Json = await runtime_of(request).coach.ask(
            client_of(request), f"odds.answers.{job}", game, records, *more
        )
    except NoOddsError as error:
        return {"status": "none", "detail": error.message}
    return {"status": "ready", **found, "skills": skills}


def _answer(found: Json | None) -> Response:
    return answer(found) if found else answer({"status": "solving"}, 202)
