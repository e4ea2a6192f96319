"""Placing weights, and plays that are half entered."""

import pytest
from playwright.sync_api import expect

from tests.browser.taps import call_frame, centre, place, press, says, scores, throw, touch
from tests.browsers import LAPTOP, PHONE

DOUBLES = [["Ann", "Cy"], ["Bob", "Ben"]]


def lane(page, name):
    return page.get_by_role("button", name=f"Add {name}")


@pytest.mark.parametrize("kind", [PHONE, LAPTOP], ids=["finger", "mouse"])
def test_weights_count_in_the_order_tapped(server, pad, kind):
    game = server.new_game("knock-off")
    page = pad(game, kind=kind)
    tap = page.touchscreen.tap if kind is PHONE else page.mouse.click
    for name in ("blue in the 3", "blue in the 3", "red in the 3"):
        box = lane(page, name).bounding_box()
        across = 0.8 if "blue" in name else 0.2  # clear of where the weights are drawn
        tap(box["x"] + across * box["width"], box["y"] + box["height"] / 2 - 4)
    call_frame(page, "")
    says(page, "After frame 1")
    assert server.plays(game) == ["B3 B3 A3"]
    scores(page, 0, 6)


def test_a_tap_on_a_weight_adds_another_even_if_the_thumb_slips(server, pad):
    game = server.new_game("knock-off")
    phone = pad(game)
    place(phone, "B3")
    weights = phone.locator(".weight")
    touch(phone, centre(weights.first))
    expect(weights).to_have_count(2)
    x, y = centre(weights.last)
    phone.mouse.move(x, y)
    phone.mouse.down()
    phone.mouse.move(x + 12, y - 12)
    phone.mouse.up()
    call_frame(phone, "A3")
    scores(phone, 0, 9)
    assert server.plays(game) == ["B3 B3 B3 A3"]


def test_the_list_reorders_and_removes(server, pad, accessible):
    game = server.new_game("knock-off")
    phone = pad(game)
    place(phone, "A3 B3 AH B1")
    press(phone, "Edit the weights", "Take off: Red hanger", "Move back: Red in the 3")
    expect(phone.locator(".weight-list li").first).to_contain_text("Blue in the 3counts 3")
    accessible(phone)
    press(phone, "Done", "Call: Blue +3")
    scores(phone, 0, 3)
    assert server.plays(game) == ["B3 A3 B1"]


def test_a_half_placed_frame_outlasts_a_reload_and_is_called_once(server, pad):
    game = server.new_game("knock-off")
    phone = pad(game)
    place(phone, "B3 A3")
    phone.reload()
    place(phone, "BH")
    press(phone, "Call: Blue +7")
    scores(phone, 0, 7)
    phone.reload()
    expect(phone.get_by_role("button", name="Nothing scored")).to_be_visible()
    assert server.plays(game) == ["BH B3 A3"]


def test_a_frame_left_while_the_game_went_on_goes_back_to_its_place(server, pad):
    game = server.new_game("knock-off")
    phone = pad(game)
    place(phone, "A3")
    address = phone.url
    phone.goto("about:blank")
    server.play(game, "B1")
    phone.goto(address)
    says(phone, "These weights were placed for frame 1, and it is now frame 2.")
    press(phone, "Call it anyway")
    phone.get_by_role("checkbox").check()
    press(phone, "Send 1 of 1")
    scores(phone, 3, 1)
    assert server.plays(game) == ["A3", "B1"]


def test_a_half_filled_round_or_knock_in_outlasts_a_reload_until_it_is_closed(server, pad):
    game = server.new_game()
    phone = pad(game)
    press(phone, "Whole round", "One more for Ann in the 5")
    phone.reload()
    expect(phone.get_by_role("status", name="Ann in the 5")).to_have_text("1")
    press(phone, "Score the round")
    scores(phone, 5, 0)
    throw(phone, "0")
    press(phone, "Knock-in", "Ann's washer into the 3")
    phone.reload()
    expect(phone.locator(".sequence")).to_have_text("Ann's washer into the 3")
    press(phone, "Close")
    expect(phone.locator("dialog")).to_have_count(0)
    phone.reload()
    says(phone, "Ann misses")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_offline_dialogs_do_not_name_the_other_ends_players(server, pad):
    game = server.new_game(players=DOUBLES)
    phone = pad(game)
    phone.context.set_offline(True)
    says(phone, "No connection")
    throw(phone, "0 0 0 3 0 0")
    press(phone, "Whole round")
    expect(phone.locator(".counts-grid strong")).to_have_text(["Red", "Blue"])
    press(phone, "Close")
    throw(phone, "0")
    press(phone, "Knock-in", "Blue's washer into the 1", "Score it")
    phone.context.set_offline(False)
    says(phone, "Ben knocks their own washer into the 1")


def test_the_pad_credits_the_partner_who_had_the_last_washer_in(server, pad):
    phone = pad(server.new_game(players=DOUBLES, options={"order": "last-in"}))
    throw(phone, "0 0 0 3 0 0")
    says(phone, "Ben throws first, as Bob had the last washer in.")
