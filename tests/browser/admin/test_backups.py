"""A failed backup reaches the organiser, who goes back to a good one."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from chalker.services.admin import upkeep
from chalker.store.database import Database
from tests.browser.desk import organiser
from tests.browser.taps import click, press


def test_a_failed_backup_is_told_where_the_night_is_run(server, device, accessible):
    game = server.new_game()
    with closing(Database(server.db)) as database:
        upkeep.back_up(database)
        for damage in ("games SET plays = 'Q'", "changes SET version = 'one'"):
            with closing(sqlite3.connect(server.db)) as file, file:
                file.execute(f"UPDATE {damage}")
            with pytest.raises(upkeep.FailedCheckError):
                upkeep.back_up(database)

    expect(device("/events").locator("#backup-problem")).to_have_count(0)
    page = organiser(server, device, "/events")
    expect(page.locator("#backup-problem")).to_contain_text("failed its check")
    accessible(page)
    click(page.get_by_role("link", name="See the backups"))
    expect(page.locator("#backups")).to_be_focused()
    expect(page.locator("#backups option").first).to_contain_text("with damage")
    press(page, "Go back")
    press(page, "Replace")
    expect(page.locator("#loaded")).to_contain_text("is loaded")
    expect(page.locator("#backup-problem")).to_have_count(0)
    assert server.play(game, "5")["version"] == 1
