"""On slow Wi-Fi a page shows before its modules arrive."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.taps import press
from tests.browsers import LAPTOP


@contextmanager
def still_loading(page, path):
    waiting = []
    page.route("**/lib/dom.js", lambda route: waiting.append(route))
    with page.expect_request("**/lib/dom.js"):
        page.goto(path, wait_until="commit")
    page.wait_for_function("() => document.readyState === 'interactive'")
    yield
    waiting[0].continue_()
    page.unroute("**/lib/dom.js")


def test_what_is_done_before_the_scripts_arrive_is_not_lost(device):
    page = device("/rules", LAPTOP)
    with still_loading(page, "/"):
        names = page.locator("#new-game input[list]:visible")
        names.nth(0).fill("Søren")
        names.nth(1).fill("Bea")
        page.keyboard.press("Enter")
    expect(page.locator(".side bdi")).to_have_text(["Søren", "Bea"])

    with still_loading(page, "/events"):
        page.locator("details:has(#theme) summary").click()
        press(page, "Light or dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    page.route("**/lib/dom.js", lambda route: route.abort(), times=1)
    page.goto("/")
    press(page, "Start game")
    assert page.url.endswith("/")
    with page.expect_navigation():
        press(page, "Part of this page did not arrive. Tap to load it again.")
    press(page, "Start game")
    expect(page.locator(".side")).to_have_count(2)
