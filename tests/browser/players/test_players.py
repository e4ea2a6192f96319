from contextlib import closing

from playwright.sync_api import expect

import chalker
from chalker.services.games.records import opening
from chalker.services.players import players, results
from chalker.store import games
from chalker.store import players as stored_players
from chalker.store.database import Database
from chalker.store.tables.games import games_to_link
from tests.browser.taps import press

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_organiser_adds_renames_merges_and_removes(server, device, accessible):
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

    expect(page.get_by_role("button", name="Remove", exact=True)).to_be_hidden()
    press(page, "Undo a merge")
    accessible(page)
    press(page, "Undo the merge")
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(page.get_by_role("img", name="Washers rating over 1 game")).to_be_visible()
    page.goto("/players")
    page.get_by_role("link", name="Annie").click()
    press(page, "Remove")
    press(page, "Remove player")
    expect(page.get_by_role("heading", name="Players")).to_be_visible()
    expect(page.get_by_role("link", name="Annie")).to_have_count(0)

    with closing(Database(server.db)) as database, database.write() as tx:
        for id, name in enumerate(("Di O'Hara", "Di O’Hara")):  # as release 1.0 let them in
            stored_players.add(tx, stored_players.Player(str(id), name))
        old = chalker.new_game(
            "washers-stepoff", ("Bob", MARKUP), start=(16, 0), details={"id": "x"}
        )
        games.add(tx, [opening(old.play(5).play(0).play(0).play(0), "key", 0)])
        tx.execute(games_to_link.insert(), {"game_id": "x", "held": True})
    page.reload()
    expect(page.get_by_role("heading", name="One person, entered twice?")).to_be_visible()
    accessible(page)
    press(page, "Merge Di O'Hara and Di O’Hara")
    press(page, "Merge")
    expect(page.get_by_role("link", name="Hara")).to_have_text(["Di O'Hara"])
    press(page, "Rate")
    expect(page.get_by_role("row", name="Bob")).to_contain_text("1–1")
    expect(page.get_by_text("Rate an earlier game?")).to_have_count(0)
