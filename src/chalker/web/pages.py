"""The pages. None needs a key to load: scripts send keys to the API, and never in an address."""

from itertools import zip_longest
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from ..coach.skill import LEVELS
from ..coach.virtual import Virtual
from ..referee.options import rule_set
from ..referee.rules import RULE_SETS
from ..referee.rules_card import card_of, rules_card, saved_name
from ..referee.score_card import rounds_in_words
from ..referee.scoring.form import rule_set_choices
from ..referee.scoring.view import view
from ..referee.sentences import score_text
from ..services import access, boards, dates, games, house_rules
from ..store.database import Transaction
from .assets import STATIC
from .chart import score_chart
from .club import address_of, club_of
from .qr import qr_image

router = APIRouter(include_in_schema=False)
_GAMES_A_PAGE = 30
_KEPT = "private, max-age=14400"

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


_templates.globals |= {"static": STATIC}
_templates.filters |= {"when": dates.shown, "score": score_text}


def render(name: str, status: int = 200, keep: str = "no-cache", **values: Any) -> HTMLResponse:
    return HTMLResponse(
        _templates.get_template(name).render(values), status, {"Cache-Control": keep}
    )


def _new_game(tx: Transaction, board_id: str | None) -> HTMLResponse:
    board = boards.board_of(tx, board_id) if board_id else None
    choices = [
        one for one in rule_set_choices() if not board or board.sport in (None, one["sport"])
    ]
    saved = [rules._asdict() for rules in house_rules.every(tx)]
    setup = {"rule_sets": choices, "house_rules": saved, "board": board_id}
    closed = not board and not access.casual_games_open(tx)
    name = board.name if board else None
    # A board's page is kept by the browser, so that its QR code opens while the Wi-Fi is down.
    keep = _KEPT if board else "no-cache"
    return render(
        "new_game.html", keep=keep, setup=setup, board_name=name, closed=closed, levels=LEVELS
    )


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    return await club_of(request).read(_new_game, None)


@router.get("/boards/{id}")
async def board(request: Request, id: str) -> HTMLResponse:
    return await club_of(request).read(_new_game, id)


@router.get("/games/{id}/pad")
async def pad(id: str) -> HTMLResponse:
    # The same for every game, and kept by the browser, so that it opens while the Wi-Fi is down.
    return render("pad.html", keep=_KEPT)


@router.get("/tv")
@router.get("/games/{id}/tv")
@router.get("/boards/{id}/tv")
async def tv(request: Request) -> HTMLResponse:
    address = address_of(request) if club_of(request).for_the_room else None
    return render("tv.html", address=address, qr=address and qr_image(address))


@router.get("/games")
async def game_list(
    request: Request, q: Annotated[str, Query(max_length=200)] = "", after: str | None = None
) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        found = games.find(tx, None, q, None, after, _GAMES_A_PAGE + 1)
        more = len(found) > _GAMES_A_PAGE
        return render("games.html", games=found[:_GAMES_A_PAGE], more=more, q=q)

    return await club_of(request).read(page)


@router.get("/games/{id}")
async def game_page(request: Request, id: str) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        row, game = games.load(tx, id)
        said: list[list[str]] = [[]]
        for after in game.history:
            said[-1] += map(str, after.calls)
            if after.settled:
                said.append([])
        corrections = games.corrections(tx, id)
        left_match = [change.note for change in corrections if change.kind == "detach"]
        virtual = Virtual.from_text(row.virtual) if row.virtual else None
        return render(
            "game.html",
            row=row,
            game=game,
            view=view(game),
            saved_name=saved_name(game),
            due=virtual.due(game) if virtual else game.next,
            thrown=virtual.in_play(game).thrown if virtual else 0,
            left_match=left_match[-1] if left_match and not row.match else None,
            rounds=zip_longest(rounds_in_words(game), game.rounds),
            said=said,
            chart=score_chart(game),
            corrections=corrections,
        )

    return await club_of(request).read(page)


@router.get("/games/{id}/rules")
async def game_rules(request: Request, id: str) -> HTMLResponse:
    _, game = await club_of(request).read(games.load, id)
    return render("rules_card.html", card=card_of(game), up=("The game", f"/games/{id}"))


@router.get("/rules")
async def rules_list(request: Request) -> HTMLResponse:
    saved = await club_of(request).read(house_rules.every)
    house = [(rules, rules_card(rule_set(rules.rules, rules.options))) for rules in saved]
    return render("rules.html", rule_sets=rule_set_choices(), house=house)


@router.get("/rules/{name}")
async def rules_page(
    request: Request, name: str, title: Annotated[str, Query(max_length=100)] = ""
) -> HTMLResponse:
    if name in RULE_SETS:
        # A phone's own house rules are not on the server, so the address holds them.
        options = dict(one.partition("=")[::2] for one in request.query_params.getlist("set"))
        card = rules_card(rule_set(name, options), name=title.strip())
    else:
        saved = await club_of(request).read(house_rules.get, name)
        card = rules_card(rule_set(saved.rules, saved.options), name=saved.name)
    return render("rules_card.html", card=card, up=("Rules", "/rules"))


@router.get("/organiser")
async def organiser() -> HTMLResponse:
    return render("organiser.html")


@router.get("/organiser/cards")
async def cards() -> HTMLResponse:
    return render("cards.html")
