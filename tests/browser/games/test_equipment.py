"""A box game and a pit game, from a form filled in by hand. Every score was worked out on paper."""

import re

from playwright.sync_api import expect

from tests.browser.form import answer, choose
from tests.browser.taps import call_round, count, double_tap, press, says, scores, throw
from tests.browsers import TV


def start(page, options):
    """From a three-hole game, so that the answers alone make the equipment."""
    choose(page, "Classic washers")
    answer(page, options)
    page.locator("[name=A1]").fill("Ann")
    page.locator("[name=B1]").fill("Bob")
    page.get_by_role("radio", name="Red", exact=True).check()
    press(page, "Start game")
    scores(page, 0, 0)


def fits(page):
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_box_game_with_no_cancelling(device, accessible):
    page = device("/")
    box = {"holes": "1 3", "names": "box cup", "throws": 4, "cancel": "none"}
    start(page, box | {"bust": "none", "win-by": 2, "order": "most-points"})
    expect(page.get_by_role("group", name="The box")).to_be_visible()
    expect(page.locator("#where")).to_contain_text("to 21, win by 2")

    count(page, "cup box box", "cup")
    page.reload()
    says(page, "It would be 5\u20113.")
    accessible(page)
    fits(page)
    double_tap(page.get_by_role("button", name="Call: Red +5, Blue +3"))
    scores(page, 5, 3)
    expect(page.locator("#where")).to_contain_text("Round 2")
    game = page.url.partition("/pad")[0]
    watcher = device(f"{game}/tv", TV)
    expect(watcher.locator(".said")).to_have_text(re.compile("^Round 1: Ann 5, Bob 3"))
    watcher.goto(game)
    expect(watcher.locator("#round-1 p")).to_have_text(re.compile("^Round 1: Ann 5, Bob 3"))
    watcher.close()

    call_round(page, "box", "cup cup cup cup")
    scores(page, 6, 15)
    page.reload()
    press(page, "↶ Undo round 2 (Ann 1, Bob 12)")
    scores(page, 5, 3)

    page.context.set_offline(True)
    call_round(page, "cup cup cup cup", "cup cup cup")
    says(page, "1 play unsent")
    page.context.set_offline(False)
    scores(page, 17, 12)

    # Bob had more in the first round, so it was he who opened the second.
    press(page, "Menu", "Correct an earlier play", "Count round 1 again")
    press(page, "Add blue in the cup", "Call: Red +5, Blue +6")
    scores(page, 17, 15)

    call_round(page, "cup box", "cup box box")
    scores(page, 21, 20)
    expect(page.locator(".over")).to_be_hidden()
    press(page, "Throw by throw")
    throw(page, "box 0 0 0 box box 0 0")  # Bob opens, with 5 to Ann's 4
    scores(page, 23, 21)
    expect(page.get_by_role("heading", name="Ann wins")).to_be_visible()


def test_a_pit_game_with_the_closest_washer(device, accessible):
    page = device("/")
    pit = {"holes": "5", "names": "cup", "throws": 2, "bust": "none", "count": "ahead"}
    start(page, pit | {"closest": "1 each", "order": "most-points", "skunk": 11})
    expect(page.get_by_role("group", name="The pit")).to_be_visible()
    expect(page.get_by_role("button", name="Tap the closest")).to_be_disabled()

    call_round(page, closest="Red has the 2 closest")
    scores(page, 2, 0)
    call_round(page, "cup", "cup", "Red has the 1 closest")  # the cups cancel
    scores(page, 3, 0)
    count(page, "cup", closest="Blue has the 2 closest")  # the cup shuts them out
    expect(page.get_by_role("button", name="Red has the 2 closest")).to_be_disabled()
    accessible(page)
    fits(page)
    press(page, "Call: Red +5")
    scores(page, 8, 0)

    press(page, "Throw by throw")
    throw(page, "cup 0 0 0")
    expect(page.get_by_role("button", name="Miss", exact=True)).to_be_disabled()
    fits(page)
    press(page, "Red has the 1 closest")
    scores(page, 14, 0)
    says(page, re.compile("skunk", re.IGNORECASE))

    # The cups of round 2 were both Bob's, so there is no skunk.
    press(page, "Menu", "Correct an earlier play", "Count round 2 again")
    press(page, "Take red out of the cup", "Add blue in the cup", "Call: Blue +10")
    scores(page, 13, 10)
    expect(page.locator("#where")).to_contain_text("Round 5")

    # With no connection the pad cannot ask for the closest washer, and it is forgotten.
    page.context.set_offline(True)
    throw(page, "0 0 0 0 cup")
    page.context.set_offline(False)
    press(page, "Enter the closest washer", "Blue has the 2 closest")
    press(page, "Send 2 of 2")
    scores(page, 13, 12)
    expect(page.locator(".undo")).to_contain_text("Bob's cup")
