"""The pages that set up and play a game on screen, and the shot coach."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ...coach.errors import NoOddsError
from ...coach.shuffleboard.surface import USUAL_RESTITUTION, USUAL_WAX, WAXES, Surface, TableSpec
from ...coach.skill import LEVELS, USUAL_LEVEL
from ...coach.sports import sport_of
from ...referee.errors import SetupError
from ...referee.options import house_options, rule_set
from ...referee.rules import ShuffleboardRules
from ...referee.scoring.form import rule_set_choices
from ...referee.shuffleboard.frame_in_play import room_by_throws_to_come
from ...referee.sides import Pair
from ...services import access
from ...services.games import games, house_rules
from ...services.games.house_rules import RulesChoice
from ...store.database import Transaction
from ..runtime.parts import read
from .games import FormSetup
from .render import reading, render

router = APIRouter(include_in_schema=False)
_CHOICES = {
    "levels": LEVELS,
    "usual": USUAL_LEVEL,
    "waxes": WAXES,
    "usual_wax": USUAL_WAX,
    "restitution": USUAL_RESTITUTION,
}


class CoachedGame(RulesChoice):
    """Rules that the shot coach's page offers."""

    table: TableSpec
    solo: bool
    room: list[Pair]  # by throws to come: the thrower's most weights, and the other side's


def _can_be_played(rules: str, options: Mapping[str, object] | None = None) -> bool:
    try:
        sport_of(rule_set(rules, options)).check_levels_hold()
    except NoOddsError:
        return False
    return True


@router.get("/virtual")
@reading
def set_up(tx: Transaction) -> HTMLResponse:
    # The form offers the first, and shuffleboard is what people come here for.
    playable = (one for one in rule_set_choices() if _can_be_played(one["name"]))
    rule_sets = sorted(playable, key=lambda one: one["sport"] != "shuffleboard")
    return render(
        "virtual/start.html",
        levels=(),  # so the form suggests no handicap
        setup=FormSetup(rule_sets=rule_sets, house_rules=house_rules.every(tx), board=None),
        closed=not access.casual_games_open(tx),
        choices=_CHOICES,
    )


@router.get("/games/{id}/table")
async def table_page(request: Request, id: str) -> HTMLResponse:
    row, game = await read(request, games.load, id)
    house = house_options(game.rules, doubles=False)  # the coach takes a game to be singles
    settings = [("set", f"{key}={value}") for key, value in house.items()]
    coach = urlencode([("rules", game.rules.name), *settings])
    return render("virtual/play.html", id=row.id, rules=game.rules, coach=coach)


def _coached(choice: RulesChoice) -> CoachedGame | None:
    """The rules as the coach's page needs them, if they are for a table."""
    rules = rule_set(choice["rules"], choice["options"])
    if not isinstance(rules, ShuffleboardRules):
        return None
    return {
        **choice,
        "table": Surface(rules).view(),
        "solo": rules.turns == "solo",
        "room": room_by_throws_to_come(rules),
    }


def _asked_for(offered: list[CoachedGame], id: str, settings: list[str]) -> CoachedGame | None:
    """The game that an address names: one of those on offer if it can be, or else its own."""
    options = dict(setting.partition("=")[::2] for setting in settings)
    for game in offered:
        if (game["id"] == id and not options) or (game["rules"], game["options"]) == (id, options):
            return game
    try:
        rules = rule_set(id, options)
    except SetupError:
        return None
    title = f"{rules.title}, house rules"
    return _coached({"id": "house", "title": title, "rules": rules.name, "options": options})


@router.get("/virtual/coach")
async def shot_coach(request: Request, rules: str = "knock-off", game: str = "") -> HTMLResponse:
    choices = await read(request, house_rules.on_offer)
    playable = (one for one in choices if _can_be_played(one["rules"], one["options"]))
    offered = [coached for choice in playable if (coached := _coached(choice))]
    chosen = _asked_for(offered, rules, request.query_params.getlist("set"))
    # A position does not say which frame it is. Asked for by name, these say so.
    offered = [one for one in offered if not rule_set(one["rules"], one["options"]).rounds]
    if chosen and chosen not in offered:
        offered.append(chosen)
    up = ("Back to the game", f"/games/{quote(game, safe='')}/table") if game else None
    return render("virtual/shot_coach.html", games=offered, chosen=chosen, up=up, choices=_CHOICES)
