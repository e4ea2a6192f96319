"""The pages of events: the list, and one event."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import groupby
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ..club.event.settings import FORMATS, TIE_BREAKS
from ..club.event.states import NOT_TO_BE_PLAYED
from ..club.event.wording import ordinal
from ..referee.plain import Json
from ..referee.rules import RULE_SETS
from ..services import event_views, events, house_rules
from ..store import boards, seasons
from ..store.database import Transaction
from .bracket import brackets
from .club import club_of, key_of
from .pages import render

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


def settings_choices(tx: Transaction) -> Json:
    """What the form in static/league/settings.js offers."""
    presets: list[tuple[str, str, str, Json]] = [
        (rules.name, rules.title, rules.name, {}) for rules in RULE_SETS.values()
    ]
    saved = [(one.id, one.name, one.rules, one.options) for one in house_rules.every(tx)]
    return {
        "formats": FORMATS,
        "tie_breaks": TIE_BREAKS,
        "rules": [
            {
                "id": id,
                "title": title,
                "rules": rules,
                "options": options,
                "sport": RULE_SETS[rules].sport,
            }
            for id, title, rules, options in (*presets, *saved)
        ],
        "boards": [
            {"id": one.id, "name": one.name, "sport": one.sport} for one in boards.every(tx)
        ],
    }


def _clock(millis: int) -> str:
    return f"{datetime.fromtimestamp(millis / 1000).astimezone():%H:%M}"


def _about(event: Json) -> Iterator[str]:
    settings = event["settings"]
    yield FORMATS[settings["format"]] + (f", {event['rounds']} rounds" if event["rounds"] else "")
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


def _why_idle(event: Json, entrant: Json) -> str:
    """For someone with no match to come."""
    if entrant["withdrawn"]:
        return "You have withdrawn."
    if entrant not in event["entrants"]:
        return (
            "You are waiting for a partner."
            if entrant["checked_in"]
            else "Ask the organiser to check you in."
        )
    settings, last = event["settings"], event["matches"][-1]
    if settings["format"] in ("single", "double"):
        return "You are out. Thanks for playing."
    if settings["format"] == "swiss" and last["round"] < event["rounds"]:
        bye = last["status"] == "bye" and entrant["id"] in last["sides"][0]
        return f"{'You have the bye. ' if bye else ''}The next round is paired when this one ends."
    return "You have no match to come just now."


def _about_me(event: Json, real: list[Json], player: str | None) -> Json | None:
    """A player's own matches, with the one to come first."""
    for entrant in event["entrants"] + event["signups"]:
        for one in entrant["players"]:
            if one["id"] == player:
                mine = [
                    m for m in real if any(entrant["id"] in (side or ()) for side in m["sides"])
                ]
                ahead = [match for match in mine if match["result"] is None]
                ahead.sort(
                    key=lambda m: (not m["board"], m["expected"] or float("inf"), m["round"])
                )
                place = (p["place"] for p in event["placings"] if p["entrant"] == entrant["id"])
                return {
                    "name": one["name"],
                    "entrant": entrant,
                    "next": ahead[0] if ahead else None,
                    "played": [match for match in mine if match["result"]],
                    "place": next(place, None),
                    "idle": _why_idle(event, entrant),
                }
    return None


@router.get("/events")
async def event_list(request: Request) -> HTMLResponse:
    def page(tx: Transaction) -> HTMLResponse:
        listed, choices = events.listed(tx), settings_choices(tx)
        return render("events.html", events=listed, statuses=_STATUSES, choices=choices)

    return await club_of(request).read(page)


@router.get("/events/{id}")
async def event_page(
    request: Request, id: str, tab: Tab = "now", me: str | None = None, page: int = 1
) -> HTMLResponse:
    def draw(tx: Transaction) -> HTMLResponse:
        event = event_views.whole(tx, key_of(request), id)
        shown = for_templates(event)
        by_round = sorted(event["matches"], key=_schedule_order)
        listed = [
            m for m in by_round if m["status"] not in NOT_TO_BE_PLAYED or m["group"] == "table"
        ]
        first = (max(page, 1) - 1) * _MATCHES_A_PAGE
        rounds = groupby(listed[first : first + _MATCHES_A_PAGE], lambda match: match["title"])
        everyone = [one for entrant in event["signups"] for one in entrant["players"]]
        return render(
            "event.html",
            keep="no-store",
            **shown,
            tab=tab,
            season=seasons.of_event(tx, id),
            me=_about_me(event, shown["real"], me),
            everyone=sorted(everyone, key=lambda one: one["name"].casefold()),
            brackets=brackets(event["matches"]) if tab in ("draw", "now") else [],
            rounds=[(title, list(matches)) for title, matches in rounds],
            page=page,
            sitting_out=partial(_sitting_out, event),
            pages=-(-len(listed) // _MATCHES_A_PAGE),
            choices=settings_choices(tx),
        )

    return await club_of(request).read(draw)


def _schedule_order(match: Json) -> tuple[int, int, int, int]:
    stage = ("table", "pool", "winners", "losers", "third", "final", "reset").index(match["group"])
    return stage, match["round"], match["pool"] or 0, match["number"]
