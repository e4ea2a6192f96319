"""The pages of events: the list, and one event."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import groupby
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ....club.events.outlook import Outlook
from ....club.events.settings import FORMATS, TEAMS, TIE_BREAKS, read_settings
from ....club.events.states import NOT_TO_BE_PLAYED
from ....club.events.wording import ordinal
from ....referee.plain import Json
from ....referee.rules import RULE_SETS
from ....services import access
from ....services.events import events, views
from ....store.database import Transaction
from ...runtime.parts import key_of, runtime_of
from ..render import render
from .bracket import brackets
from .form import settings_choices

router = APIRouter(include_in_schema=False)
Tab = Literal["now", "draw", "matches", "players"]

_STATUSES = {
    "sign-up": "Signing up",
    "draft": "Making the draw",
    "running": "Under way",
    "paused": "Paused",
    "finished": "Finished",
}
_MATCHES_A_PAGE = 150


def _clock(millis: int) -> str:
    return f"{datetime.fromtimestamp(millis / 1000).astimezone():%H:%M}"


def _about(event: Json) -> Iterator[str]:
    settings = event["settings"]
    yield FORMATS[settings["format"]] + (f", {event['rounds']} rounds" if event["rounds"] else "")
    if settings["format"] != "switch":
        yield TEAMS[settings["teams"]]
    main = settings["stages"]["main"]
    for name, stage in settings["stages"].items():
        title = RULE_SETS[stage["rules"]].title + (" with house rules" if stage["options"] else "")
        as_main = name != "main" and all(stage[key] == main[key] for key in ("rules", "options"))
        parts = (
            "" if as_main else title,
            stage["best_of"] > 1 and f"best of {stage['best_of']}",
            stage["time_limit"] and f"{stage['time_limit']} minutes",
        )
        words = ", ".join(filter(None, parts)) or title
        yield words if name == "main" else f"{name}: {words}"


def _sitting_out(event: Json, matches: list[Json]) -> list[str]:
    if event["settings"]["format"] != "switch":
        return []
    round = (match for match in event["matches"] if match["round"] == matches[0]["round"])
    playing = {id for match in round for side in match["sides"] for id in side}
    return [
        one["name"]
        for one in event["entrants"]
        if not one["withdrawn"] and one["id"] not in playing
    ]


def for_templates(event: Json) -> dict[str, Any]:
    """What every template of an event needs."""
    by_number = {match["number"]: match for match in event["matches"]}
    real = [match for match in event["matches"] if match["status"] not in NOT_TO_BE_PLAYED]
    return {
        "event": event,
        "stage": _STATUSES[event["status"]],
        "about": " · ".join(_about(event)),
        "real": real,
        "on_boards": sorted(
            (m for m in real if m["board"]), key=lambda m: m["board"]["name"] or ""
        ),
        "up_next": [by_number[number] for number in event["queue"][:8]],
        "held": [match for match in real if match["held"]],
        "clock": _clock,
        "ordinal": ordinal,
    }


def _about_me(real: list[Json], name: str, outlook: Outlook) -> Json:
    """A player's own matches, with the one to come first."""
    ahead = [match for match in real if match["number"] in outlook.ahead]
    ahead.sort(key=lambda m: (not m["board"], m["expected"] or float("inf"), m["round"]))
    return {
        "name": name,
        "next": ahead[0] if ahead else None,
        "played": [match for match in real if match["number"] in outlook.played],
        "place": outlook.place,
        "idle": outlook.idle,
    }


@router.get("/events")
async def event_list(request: Request) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        listed, choices = events.listed(tx), settings_choices(tx)
        return render("events/events.html", events=listed, statuses=_STATUSES, choices=choices)

    return await runtime_of(request).read(page)


@router.get("/events/{id}")
async def event_page(
    request: Request, id: str, tab: Tab = "now", me: str | None = None, page: int = 1
) -> HTMLResponse:
    def draw(tx: Transaction) -> HTMLResponse:
        event = views.whole(tx, key_of(request), id)
        shown = for_templates(event)
        by_round = sorted(event["matches"], key=_schedule_order)
        listed = [
            m for m in by_round if m["status"] not in NOT_TO_BE_PLAYED or m["group"] == "table"
        ]
        first = (max(page, 1) - 1) * _MATCHES_A_PAGE
        rounds = groupby(listed[first : first + _MATCHES_A_PAGE], lambda match: match["title"])
        mine = views.outlook_of(tx, key_of(request), id, me) if me else None
        return render(
            "events/event.html",
            keep="no-store",
            **shown,
            tab=tab,
            me=mine and _about_me(shown["real"], *mine),
            at_the_desk=access.is_organiser(tx, key_of(request)),
            wins_last=read_settings(event["settings"]).ranks_wins_last,
            tie_breaks=TIE_BREAKS,
            brackets=brackets(event["matches"]) if tab in ("draw", "now") else [],
            rounds=[(title, list(matches)) for title, matches in rounds],
            page=page,
            sitting_out=partial(_sitting_out, event),
            pages=-(-len(listed) // _MATCHES_A_PAGE),
            choices=settings_choices(tx),
        )

    return await runtime_of(request).read(draw)


def _schedule_order(match: Json) -> tuple[int, int, int, int]:
    stage = ("table", "pool", "winners", "losers", "third", "final", "reset").index(match["group"])
    return stage, match["round"], match["pool"] or 0, match["number"]
