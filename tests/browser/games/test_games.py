"""Whole games, played on a phone with a TV watching."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.taps import call_frame, place, press, says, scores, throw
from tests.browsers import PHONE, TV


def test_a_game_of_washers(device):
    tv = device("/tv", TV)
    expect(tv.get_by_text("No game in play")).to_be_visible()
    phone = device("/")
    assert phone.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    phone.get_by_role("radio", name="Step-off washers").check()
    phone.locator("[name=A1]").fill("Ann")
    phone.locator("[name=B1]").fill("Bob")
    phone.get_by_role("radio", name="Red").check()
    press(phone, "Start game")
    says(phone, "Ann throws first. Tap where each washer lands. This screen may sleep.")
    assert "key" not in phone.url

    throw(phone, "5 5 3 3")
    says(phone, "Bob's 3 cancels Ann's. Ann is back on 10.")
    expect(phone.get_by_role("img", name="Bob has 1 in the 3, 1 cancelled")).to_be_visible()
    press(phone, "Rest missed")
    scores(tv, 10, 0)

    press(phone, "Whole round", "One more for Ann in the 5", "One more for Ann in the 1")
    press(phone, "One more for Bob in the 3", "Score the round")
    scores(tv, 16, 3)

    throw(phone, "0")
    press(phone, "Knock-in", "Ann's washer into the 5", "Score it")
    says(phone, "Ann, step off!")
    expect(tv.get_by_text("Stepped off")).to_be_visible()
    press(phone, "Rest missed")
    says(tv, "Ann wins")

    press(phone, "↶ Undo Rest missed")
    scores(tv, 16, 3)
    throw(phone, "0 0 1")
    scores(phone, 21, 4)
    press(phone, "Rematch")
    says(phone, "Bob throws first.")
    scores(tv, 0, 0)


def test_a_whole_round_whose_order_matters_is_refused_in_its_dialog(server, pad):
    game = server.new_game(start=[16, 18])
    phone = pad(game)
    press(phone, "Whole round", "One more for Ann in the 5", "One more for Ann in the 1")
    press(phone, "Score the round")
    expect(phone.get_by_role("alert")).to_contain_text("The order of these throws matters")
    press(phone, "Close")
    throw(phone, "1")
    says(phone, "Ann drops a 1")


def test_a_game_of_shuffleboard(server, device, pad):
    game = server.new_game("knock-off")
    phone, tv = pad(game), device(f"/games/{game['id']}/tv", TV)
    place(phone, "AH B3 A2")
    says(phone, "Ann scores 4 for a hanger, ahead of Bob's 3.")
    expect(phone.get_by_role("img", name="Red in the 2: not ahead of")).to_be_visible()
    press(phone, "Call: Red +4")
    scores(tv, 4, 0)

    place(phone, "A3 B3")
    red, blue = (phone.locator(f".weight.{side}").bounding_box() for side in "ab")
    phone.mouse.move(blue["x"] + 19, blue["y"] + 19)
    phone.mouse.down()
    phone.mouse.move(blue["x"] + 19, red["y"] + 8, steps=4)
    phone.mouse.up()
    press(phone, "Call: Blue +3")
    expect(tv.locator(".line.a")).to_contain_text("Hammer")

    place(phone, "A2 B2")
    press(phone, "Edit the weights", "Dead heat with the one ahead: Blue in the 2", "Done")
    says(phone, "A dead heat for the lead")
    press(phone, "Call: no points")
    call_frame(phone, "AH AH A3")
    says(tv, "Ann wins")
    assert server.plays(game) == ["AH B3 A2", "B3 A3", "A2=B2", "AH AH A3"]

    press(phone, "Rematch")
    says(phone, "Bob throws first.")
    scores(tv, 0, 0)


@pytest.mark.parametrize(
    ("rules", "weights", "failed", "score"),
    [
        ("horse-collar", "BC B3", None, (0, 29)),
        ("crazy-eight", "A1 B3 AH", None, (5, 3)),
        ("horse-collar-solo", "A3 A1 B2", None, (4, 0)),
        ("crazy-eight-solo", "B2 A3", "Red failed", (0, 2)),
    ],
)
def test_the_other_rule_sets(server, pad, rules, weights, failed, score):
    phone = pad(server.new_game(rules))
    place(phone, weights)
    press(phone, *[failed] if failed else [])
    call_frame(phone, "")
    scores(phone, *score)


@pytest.mark.parametrize(
    ("rules", "height"), [("washers-classic", 560), ("knock-off", 560), ("horse-collar-solo", 640)]
)
def test_every_button_is_on_a_small_screen_and_clear_of_the_others(server, pad, rules, height):
    phone = pad(server.new_game(rules), kind=PHONE | {"viewport": {"width": 360, "height": height}})
    buttons, undo = (phone.locator(part).bounding_box() for part in (".buttons", ".undo"))
    assert buttons["y"] + buttons["height"] <= undo["y"] <= height - undo["height"]


def test_a_game_from_the_keyboard(server, pad):
    page = pad(server.new_game("knock-off"))
    for name in (
        "Add red in the 3",
        "Add blue in the 3",
        "Edit the weights",
        "Move ahead: Blue in the 3",
        "Done",
        "Call: Blue",
    ):
        wanted = page.get_by_role("button", name=re.compile(f"^{name}"))
        expect(wanted).to_be_visible()
        for _ in range(40):
            if wanted.evaluate("button => button === document.activeElement"):
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    scores(page, 0, 3)


def test_calls_are_spoken_only_when_asked(server, pad):
    phone = pad(server.new_game())
    phone.evaluate("() => { window.said = []; speechSynthesis.speak = (u) => said.push(u.text) }")
    throw(phone, "1")
    says(phone, "Ann drops a 1")
    press(phone, "Menu", "Speak the calls aloud")
    throw(phone, "3")
    says(phone, "Ann drops a 3")
    assert phone.evaluate("said") == ["Calls will be spoken.", "Ann drops a 3 and is on 4."]


def test_a_tv_with_twelve_boards(server, device):
    games = []
    for number in range(12):
        board = server.new_board(f"Board {number + 1}")
        players = [["Maximiliana", "Bartholomew"], ["Christopher", "Wilhelmina"]]
        games.append(server.new_game(key=board["key"], board=board["id"], players=players))
    tv = device("/tv", TV)
    expect(tv.locator(".court")).to_have_count(12)
    for game in games:
        server.play(game, *"550001")
    expect(tv.locator(".points")).to_have_text(["10", "1"] * 12)
    fits = "c => c.scrollHeight <= c.clientHeight && c.offsetTop + c.offsetHeight <= innerHeight"
    assert tv.locator(".court").evaluate_all(f"courts => courts.every({fits})")
    assert tv.locator(".points").first.bounding_box()["height"] > 90
    assert not any(game["key"] in tv.content() for game in games)


def test_what_a_side_needs_is_not_cut_short(server, pad):
    game = server.new_game("washers-classic", start=[12, 0], first="A")
    server.play(game, "1", "3", "5")
    phone = pad(game)
    need = phone.locator(".side-need").last
    expect(need).to_have_text("needs the 1, the 3 or the 5 to cancel")
    for width in (390, 320):
        phone.set_viewport_size({"width": width, "height": 700})
        assert need.evaluate("e => e.scrollWidth - e.clientWidth") == 0
        assert need.evaluate("e => e.scrollHeight - e.clientHeight") <= 1
