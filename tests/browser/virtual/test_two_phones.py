"""A game on screen between two phones, from the form to the rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.taps import click, press
from tests.servers import PATIENCE_MS

STILL = {"reduced_motion": "reduce"}
SPORTS = pytest.mark.parametrize(
    ("rules", "throw"), [("Knock Off", "Throw"), ("Step-off", "Throw for the 3")]
)


def hosting(device, rules="Step-off"):
    """Ann's phone with the invitation up, and its link."""
    ann = device("/virtual", **STILL)
    ann.get_by_label("Two devices").check()
    ann.locator("[name=A1]").fill("Ann")
    ann.locator("[name=B1]").fill("Bob")
    ann.get_by_role("radio", name=re.compile(f"^{rules}")).first.check()
    ann.locator("[name=first][value=A]").check()
    press(ann, "Start game")
    return ann, ann.get_by_label("Or send this link").input_value()


def due(page, words):
    expect(page.locator("#due")).to_have_text(words, timeout=PATIENCE_MS)


def game_of(server, page):
    return server.get({"id": page.url.split("/")[-2]})


@SPORTS
def test_the_invitation_closes_when_the_guest_joins(device, rules, throw):
    ann, link = hosting(device, rules)
    bob = device(link, **STILL)
    expect(ann.locator("dialog")).to_have_count(0)
    press(ann, throw)
    expect(bob.locator("#said p")).to_have_count(2, timeout=PATIENCE_MS)

    press(ann, "Menu", "Invite the other side's device")
    expect(ann.locator(".qr")).to_be_visible()
    device(link, **STILL)  # in place of a phone that died
    expect(ann.locator("dialog")).to_have_count(0)


@SPORTS
def test_the_guest_throws_only_for_their_own_side(server, device, rules, throw):
    ann, link = hosting(device, rules)
    bob = device(link, **STILL)
    due(bob, "Waiting for Ann…")
    bob.get_by_role("button", name=throw, exact=True).tap(force=True)
    for key in ("Space", "3"):
        bob.keyboard.press(key)
    press(bob, "Menu")
    expect(bob.get_by_role("button", name="Throw for both")).to_have_count(0)
    press(bob, "Invite the other side's device")
    bob.goto(bob.get_by_label("Or send this link").input_value())
    expect(bob.locator("dialog")).to_have_count(0)
    due(bob, "Waiting for Ann…")
    due(ann, "Your throw")
    assert game_of(server, ann)["virtual"]["throws"] == 0


@SPORTS
def test_the_hosts_own_link_leaves_them_red(device, rules, throw):
    ann, link = hosting(device, rules)
    tab = ann.context.new_page()
    tab.goto(link)
    due(tab, "Your throw")
    expect(tab.locator(".qr")).to_be_visible()  # nobody has joined yet
    bob = device(link, **STILL)
    due(bob, "Waiting for Ann…")
    press(tab, throw)
    expect(bob.locator("#said p")).to_have_count(2, timeout=PATIENCE_MS)


@pytest.mark.parametrize("rules", ["Knock Off", "Step-off"])
def test_the_guest_finds_the_way_back(server, device, rules):
    ann, link = hosting(device, rules)
    bob = device(link, **STILL)
    due(bob, "Waiting for Ann…")
    for path in ("/virtual", "/"):
        bob.goto(path)
        click(bob.get_by_role("link", name="Go on with your game"))
        due(bob, "Waiting for Ann…")

    bob.goto("/rules")
    game = game_of(server, ann) | {"key": server.organiser}
    assert server.change(game, "abandon").is_success
    assert server.call("POST", f"/api/games/{game['id']}/rematch", key=game["key"]).is_success
    bob.goto("/virtual")
    click(bob.get_by_role("link", name="Go on with your game"))
    due(bob, "Your throw")


def test_a_throw_counts_though_the_guest_joins_while_it_is_sent(server, device):
    ann, link = hosting(device)
    held = []
    ann.route("**/throws", lambda route: route.continue_() if held else held.append(route))
    press(ann, "Close")
    with ann.expect_request("**/throws"):
        press(ann, "Throw for the 3")
    bob = device("/rules", **STILL)
    with bob.expect_response("**/join"):
        bob.goto(link)
    held[0].continue_()
    expect(bob.locator("#said")).to_contain_text("Ann goes for the 3")
    assert game_of(server, ann)["virtual"]["throws"] == 1


def test_the_host_can_take_over_and_the_organiser_only_watches(server, device):
    ann, link = hosting(device, "Classic")
    device(link, **STILL)
    expect(ann.locator("dialog")).to_have_count(0)
    desk = device(f"/organiser#key={server.organiser}")
    desk.goto(ann.url)
    due(desk, "Watching. Ann to throw.")
    press(ann, "Menu", "Throw for both sides here")
    expect(ann.locator("dialog[open]")).to_contain_text("Throw for Bob?")
    press(ann, "Throw for both")
    due(ann, "Ann to throw")
