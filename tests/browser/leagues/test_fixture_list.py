import re

from playwright.sync_api import expect

from tests.browser.desk import done, organiser
from tests.browser.taps import click, press
from tests.browsers import PHONE

VENUES = {
    "Ringers": "The Anchor",
    "The Conshohocken Corner Hangers": "The Anchor",
    "Leaners": "Royal Canadian Legion Branch 54",
    "Sliders": "Elks",
}


def test_the_secretary_makes_the_list_and_changes_it(server, device, accessible):
    def call(path, body):
        answer = server.call("POST", f"/api/leagues{path}", body, server.organiser)
        assert answer.is_success, answer.text
        return answer.json()

    new = {"name": "Thursdays", "settings": {"zone": "UTC"}, "plan": {"first": "2127-03-06"}}
    id = call("", new)["id"]
    call(f"/{id}/teams", {"teams": [{"name": n, "venue": v} for n, v in VENUES.items()]})
    desk = organiser(server, device, f"/leagues/{id}?tab=fixtures", PHONE)
    expect(desk.locator("#plan")).to_contain_text("First night 6 Mar 2127, at 19:00.")
    press(desk, "Change the plan", "Close", "Make the fixtures")
    rows = desk.locator("details [data-fixture]")
    expect(rows).to_have_count(12)

    def change(number, how):
        click(desk.locator(f"[data-fixture='{number}'] button").first)
        expect(desk.get_by_role("dialog")).to_be_visible()
        press(desk, re.compile(how))

    change(1, "Postpone")
    expect(desk.get_by_role("heading", name="Waiting for a new date")).to_be_visible()
    change(1, "Move to")
    desk.get_by_label("Date", exact=True).fill("2127-03-13")
    press(desk, "Move it")
    expect(desk.get_by_role("dialog", name="Saved, but it clashes")).to_contain_text("another")
    press(desk, "Close")
    expect(desk.locator("#clashes")).to_contain_text("3 fixtures with a clash")
    accessible(desk)
    change(1, "Move to")
    desk.get_by_label("Date", exact=True).fill("2127-03-11")
    press(desk, "Move it")
    expect(desk.locator("#week-2 [data-fixture='1']")).to_contain_text("11 Mar")
    expect(desk.locator("#week-2 summary")).to_have_text("Week 2 · 13 Mar 2127")
    change(1, "Remove")
    press(desk, "Remove it")
    expect(rows).to_have_count(11)
    expect(desk.locator("#clashes")).to_be_hidden()

    press(desk, "Add a fixture")
    desk.get_by_label("Date", exact=True).fill("2127-04-17")
    press(desk, "Add it")
    expect(desk.locator("#week-7")).to_contain_text("Ringers v The Conshohocken")

    call(f"/{id}/teams", {"teams": [{"name": "Late"}]})
    press(desk, "Fit in Late")
    expect(desk.get_by_role("dialog")).to_contain_text("Late gets 8 fixtures")
    press(desk, "Add its fixtures")
    expect(rows).to_have_count(20)

    press(desk, "A team drops out")
    desk.get_by_role("combobox", name="Team").select_option(label="Sliders")
    desk.get_by_role("combobox", name="Its fixtures").select_option("forfeit")
    expect(desk.get_by_role("dialog")).to_contain_text("Late: points 0 → 4")
    press(desk, "Drop the team")
    done(desk)
    press(desk, "Bring back Sliders", "Bring it back")
    expect(desk.get_by_role("button", name="Bring back Sliders")).to_have_count(0)
