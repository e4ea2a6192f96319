"""The odds page. Its script asks the API, so the page never waits for a solve."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from ...coach.skill import LEVELS, USUAL_LEVEL
from ...referee.scoring.form import rule_set_choices
from ...services.games import house_rules
from ...services.players import players, ratings
from ...store.database import Transaction
from ..api.bodies import QueryText
from .render import reading, render

router = APIRouter(include_in_schema=False)


def _side(tx: Transaction, name: str) -> tuple[str | None, str | None]:
    """A club player's name, or else a level, or neither."""
    if name in LEVELS:
        return None, name
    player = players.find(tx, name)
    if player:
        return player.name, None
    level = name.strip().lower() or USUAL_LEVEL
    return None, level if level in LEVELS else None


@router.get("/odds")
@reading
def odds_page(
    tx: Transaction, rules: QueryText = "", a: QueryText = "", b: QueryText = ""
) -> HTMLResponse:
    rule_sets = [
        {key: one[key] for key in ("name", "title", "sport")} for one in rule_set_choices()
    ]
    sides = [_side(tx, a), _side(tx, b)]
    strangers = [name for name, side in zip((a, b), sides, strict=True) if not any(side)]
    twice = sides[0][0] if sides[0] == sides[1] else None
    if twice:
        sides[1] = None, None
    return render(
        "odds/odds.html",
        setup={"rule_sets": rule_sets, "house_rules": house_rules.every(tx)},
        levels=LEVELS,
        names=[player["name"] for player in ratings.roster(tx)],
        rules=rules,
        sides=[(player, level or (None if player else USUAL_LEVEL)) for player, level in sides],
        strangers=strangers,
        twice=twice,
    )
