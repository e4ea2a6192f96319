"""A season, from its form to its table."""

import re

from playwright.sync_api import expect

from tests.seasons import play_night
from tests.servers import ORGANISER


def test_the_organiser_runs_a_season_from_a_phone(server, device, accessible):
    page = device(f"/organiser#key={ORGANISER}", timezone_id="America/Chicago")
    expect(page.locator("#desk")).to_be_visible()
    page.goto("/seasons")
    page.get_by_label("Name", exact=True).fill("<i>Spring</i>")
    page.get_by_label("First night").fill("2027-03-04")
    page.get_by_label("Nights", exact=True).fill("3")
    page.get_by_label("11 Mar").uncheck()
    page.get_by_label("Regulars").fill("Ann\nBob\n\nann\n")
    page.get_by_role("combobox", name="Format").select_option("swiss")
    page.get_by_label("Best nights").fill("1")
    page.get_by_role("button", name="Start the season").click()
    expect(page.get_by_role("alert")).to_contain_text("'Ann' is listed twice")
    expect(page.get_by_label("Regulars")).to_have_attribute("aria-invalid", "true")
    accessible(page)

    page.get_by_label("Regulars").fill("Ann\nBob")
    page.get_by_role("button", name="Start the season").click()
    expect(page.locator("h1")).to_have_text("<i>Spring</i>")
    nights = page.locator(".nights > li")
    expect(nights).to_contain_text(["Thu 4 Mar", "Thu 18 Mar", "Thu 25 Mar"])
    expect(page.get_by_text("Times are America/Chicago time.")).to_be_visible()
    season = page.url[page.url.index("/seasons/") :]

    page.get_by_label("Change night 1").click()
    page.get_by_label("Who is away").select_option("Bob")
    page.get_by_role("dialog").get_by_label("Substitute").fill("Cy")
    accessible(page)
    page.get_by_role("button", name="Name the substitute").click()
    expect(nights.first).to_contain_text("Cy for Bob")
    page.get_by_label("Change night 3").click()
    page.get_by_role("button", name="Cancel the night").click()
    expect(nights.last).to_contain_text("Cancelled")
    page.get_by_role("button", name="Open night 1").click()
    expect(page).to_have_url(re.compile("/events/"))
    page.get_by_role("link", name="<i>Spring</i>").click()
    expect(page).to_have_url(season)

    play_night(server, f"/api{season}", 1, ["Cy", "Ann"])
    play_night(server, f"/api{season}", 2, ["Bob", "Ann"])
    page.goto(season)
    page.get_by_text("Change the season").click()
    page.get_by_label("For each place").fill("4, 1")
    accessible(page)
    page.get_by_role("button", name="Save").click()
    first_row = ["1", "Bob", "4", "4*", "(4) dropped"]
    expect(page.locator("tbody tr").first.locator("> *")).to_have_text(first_row)
    assert server.call("GET", f"/api{season}").json()["settings"]["format"] == "swiss"

    visitor = device(season)
    expect(visitor.locator("tbody tr")).to_have_count(2)
    expect(visitor.locator("[data-organiser]:visible")).to_have_count(0)
    accessible(visitor)
