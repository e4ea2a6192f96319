from contextlib import closing

from playwright.sync_api import expect

import chalker
from chalker.services.players import players, results
from chalker.store.database import Database
from tests.browser.taps import press

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_organiser_adds_renames_and_merges(server, device, accessible):
    page = device("/players")
    expect(page.get_by_text("No players yet.")).to_be_visible()
    expect(page.get_by_role("link", name="Import a file")).to_be_hidden()
    page.goto(f"/organiser#key={server.organiser}")
    page.goto("/players")
    press(page, "Add players")
    for name, said in (("Ann", "Added Ann."), (MARKUP, f"Added {MARKUP}."), ("ann", "already")):
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text(said)
    accessible(page)
    press(page, "Close")

    game = chalker.new_game("washers-stepoff", start=(16, 0)).play(5).play(0).play(0).play(0)
    with closing(Database(server.db)) as database, database.write() as tx:
        teams = tuple((players.find_or_add(tx, name).id,) for name in (MARKUP, "Bob"))
        results.record(tx, "game", "washers", teams, game.score, 0, 1_700_000_000_000, game)
    page.reload()
    expect(page.get_by_role("row", name=MARKUP)).to_contain_text("1580")
    accessible(page)

    page.get_by_role("link", name="Ann").click()
    press(page, "Rename")
    page.get_by_label("Name", exact=True).fill("bob")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("merge the two")
    page.get_by_label("Name", exact=True).fill("Annie")
    press(page, "Save")
    expect(page.get_by_role("heading", name="Annie")).to_be_visible()
    press(page, "Merge a duplicate")
    page.get_by_label("Who is also Annie?").select_option(label=MARKUP)
    page.get_by_role("button", name="Merge", exact=True).click()
    expect(page.get_by_text(f"Also entered as {MARKUP}")).to_be_visible()
    expect(page.get_by_role("img", name="Washers rating over 1 game")).to_be_visible()
    expect(page.get_by_text("100% of throws")).to_be_visible()
    for theme in ("light", "dark"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        accessible(page)
