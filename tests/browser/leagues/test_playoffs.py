"""The secretary makes the playoffs by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.taps import click, press
from tests.leagues import card, start_league
from tests.seasons import ok
from tests.servers import ORGANISER

TEAMS = {
    "The Knock-Off Artists of Conshohocken": {
        "players": ["Ann Abernathy-Whitcombe", "Bob", "Cy"],
        "division": "East",
    },
    "Leaners": {"players": ["Di", "Ed"], "division": "East"},
    "Hangers": {"players": ["Flo", "Gus"], "division": "West"},
    "<i>Sliders</i>": {"players": ["Hal", "Ivy"], "division": "West"},
}


def test_from_the_table_to_a_champion(server, device, accessible):
    api = start_league(server, TEAMS, card=card(1))
    ok(server, "POST", f"{api}/fixtures")
    page = device(f"/organiser#key={ORGANISER}")
    expect(page.locator("#desk")).to_be_visible()
    table = api.removeprefix("/api") + "?tab=table"
    page.goto(table)

    press(page, "Play place against place")
    expect(page.get_by_role("dialog")).to_contain_text("4 fixtures have no result that stands")
    press(page, "Make the playoffs")
    expect(page.locator("#playoffs li")).to_contain_text(["Hangers", "<i>Sliders</i>"])
    press(page, "Call off place against place", "Call it off")
    expect(page.locator("#playoffs li")).to_have_count(0)

    press(page, "Seed the playoffs")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("listitem")).to_have_count(4)
    accessible(page)
    dialog.get_by_label("Teams").fill("2")
    click(dialog.get_by_label("Cy"))
    press(page, "Make the draw")
    expect(dialog.get_by_role("alert")).to_contain_text("has 3; choose who plays")
    click(dialog.get_by_label("Bob"))
    press(page, "Make the draw")
    expect(page).to_have_url(re.compile("/events/"))

    event = f"/api/events/{ok(server, 'GET', f'{api}/table')['playoffs'][0]['id']}"
    first, second = ok(server, "GET", event)["entrants"]
    assert [one["name"] for one in first["players"]] == ["Ann Abernathy-Whitcombe", "Cy"]
    assert second["name"] == "Hangers"
    ok(server, "POST", f"{event}/publish")
    ok(server, "POST", f"{event}/matches/1/result", {"games": [{"score": [12, 21]}]})
    page.goto(table)
    expect(page.locator("#champion")).to_have_text("Champion: Hangers")
    expect(page.locator("#playoffs button")).to_have_count(0)
