"""What the pages share: one navigation, a way home, and a next step where there is nothing yet."""

import pytest
from playwright.sync_api import expect

from tests.browsers import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
LISTS = {"/games", "/events", "/leagues", "/seasons", "/players", "/practice", "/nowhere"}
UNDER = {"/results": "/players"}  # in the menu, though not by address
ADDRESSES = "links => links.map(link => link.pathname)"


def test_every_page_of_an_empty_club_has_the_navigation_and_a_next_step(device):
    page = device("/", SMALL_PHONE)
    places = page.locator(".masthead nav a")
    menu = places.evaluate_all(ADDRESSES)
    assert menu[0] == "/"
    waiting, seen = [*menu, "/players/import", "/nowhere"], {"/tv"}
    while waiting:
        if (path := waiting.pop()) in seen:
            continue
        seen.add(path)
        page.goto(path)
        assert places.evaluate_all(ADDRESSES) == menu, path
        assert page.locator(".masthead").bounding_box()["height"] < 50, path
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        expect(page.locator("h1")).to_have_count(1)
        marked = page.locator(".masthead a[aria-current]").evaluate_all(ADDRESSES)
        entry = max((one for one in menu if UNDER.get(path, path).startswith(one)), key=len)
        assert marked == ([] if path == "/nowhere" else [entry]), path
        if path in LISTS:
            expect(page.locator(".empty :is(a, button):visible").first).to_be_visible()
        waiting += page.locator("main a[href]:visible").evaluate_all(ADDRESSES)
    assert seen > LISTS


def test_the_menus_work_by_keyboard_with_no_script(device):
    page = device("/", java_script_enabled=False)
    expect(page.get_by_role("link", name="Tournaments")).to_be_hidden()
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("Leagues")
    expect(page.locator("summary[aria-current]")).to_have_text("Club")


def test_each_kind_of_competition_says_what_it_is_and_leads_to_the_others(device):
    page = device("/events")
    for word, title in [
        ("league", "Leagues"),
        ("weekly series", "Weekly series"),
        ("tournament", "Tournaments"),
    ]:
        page.locator("main").get_by_role("link", name=word, exact=True).click()
        expect(page.locator("h1")).to_have_text(title)
        expect(page.locator("main p", has_text="is played in a day").locator("b")).to_have_text(
            word
        )


def test_a_menu_closes_when_it_is_left(device, accessible):
    page = device("/rules")
    more, places = page.locator("summary", has_text="More"), page.locator(".places:visible")
    more.click()
    accessible(page)
    page.keyboard.press("Escape")
    expect(places).to_have_count(0)
    expect(more).to_be_focused()
    more.click()
    page.locator("h1").click(position={"x": 1, "y": 1})
    expect(places).to_have_count(0)


@pytest.mark.parametrize("rules", ["washers-classic", "horse-collar-solo", "crazy-eight-solo"])
def test_a_pad_fits_a_small_phone_and_leads_home(server, pad, rules):
    page = pad(server.new_game(rules), kind=SMALL_PHONE)
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    page.get_by_role("link", name="Chalker home").click()
    expect(page.locator("h1")).to_have_text("New game")
