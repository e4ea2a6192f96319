"""A phone that kept its games with an earlier release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chalker
from chalker.pocket import site
from tests.browser.taps import press, says, scores, throw
from tests.browsers import PHONE
from tests.pockets import Host, pocket_files
from tests.released.pocket import PLANT
from tests.servers import PATIENCE_MS

STORES = sorted(Path(__file__).parents[2].glob("released/*/pocket.json"))


@pytest.mark.parametrize("store", STORES, ids=lambda path: path.parent.name)
def test_its_games_open_whole_and_play_on(store, browser, tmp_path):
    kept, host = json.loads(store.read_text()), Host(tmp_path)
    site.write_site(host.folder, pocket_files())
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{host.url}../")  # the same origin, before the app has run
        page.evaluate(PLANT, kept)
        page.goto(host.url)
        scores(page, 15, 1)
        expect(page.get_by_role("progressbar")).to_have_count(0, timeout=PATIENCE_MS)
        throw(page, "3")
        says(page, "Ann, step off!")
        page.go_back()
        with page.expect_download() as download:
            press(page, "Download all")
        games = chalker.read_games(download.value.path())
        found = {game.details["id"]: (game.players, list(game.plays)) for game in games}
    host.stop()
    assert found == {
        game["id"]: ((("Ann",), ("Zoë",)), game["plays"] + ["3"] * (not game["view"]["winner"]))
        for game in kept["games"]
    }
