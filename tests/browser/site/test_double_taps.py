"""What a second tap means."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.taps import PAUSE, centre, double_tap, place, press, says, scores, throw, touch
from tests.browsers import LAPTOP
from tests.servers import ok


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def twice_by_key(control):
    control.focus()
    for _ in range(2):
        control.page.keyboard.down("Enter")  # the second is the key repeating
    control.page.keyboard.up("Enter")


@pytest.mark.parametrize("twice", [double_tap, lambda control: control.dblclick(), twice_by_key])
def test_nothing_scored_is_one_frame_until_it_is_tapped_again_later(server, pad, twice):
    game = server.new_game("knock-off")
    phone = pad(game)
    twice(named(phone, "Nothing scored"))
    phone.wait_for_timeout(PAUSE)
    named(phone, "Nothing scored").tap()
    place(phone, "A3")
    press(phone, "Call: Red +3")
    scores(phone, 3, 0)
    assert server.plays(game) == ["-", "-", "A3"]


def test_holes_and_misses_repeat_but_rest_missed_and_undo_do_not(server, pad):
    game = server.new_game()
    phone = pad(game)
    double_tap(named(phone, "In the 3"))
    double_tap(named(phone, "Miss"))
    double_tap(named(phone, "Rest missed"))
    scores(phone, 6, 0)
    throw(phone, "1")
    says(phone, "Ann drops a 1")
    double_tap(phone.locator(".undo"))
    throw(phone, "5")
    says(phone, "Ann drops a 5")
    assert server.plays(game) == ["3", "3", "0", "0", "0", "0", "5"]


def test_a_quick_tap_on_the_next_button_counts(server, pad):
    game = server.new_game()
    phone = pad(game)
    rest = named(phone, "Rest missed").bounding_box()
    touch(phone, (rest["x"] - 12, rest["y"] + 20), (rest["x"] + 6, rest["y"] + 20))
    expect(phone.locator(".side.lit")).to_contain_text("Bob")
    assert server.plays(game) == ["0", "0", "0"]


def test_the_second_half_does_not_reach_what_a_dialog_uncovers(server, pad):
    game = server.new_game()
    server.play(game, "5")
    phone = pad(game)
    press(phone, "Menu", "Correct an earlier play", "Play 1: Ann's 5")
    hole = named(phone.locator("dialog[open]").last, "In the 1")
    spot = list(centre(hole))

    def closed():
        expect(phone.get_by_role("dialog")).to_have_count(0)
        assert phone.evaluate("s => !!document.elementFromPoint(...s).closest('.hole')", spot)

    double_tap(hole, between=closed)
    throw(phone, "3")
    says(phone, "Ann drops a 3")
    assert server.plays(game) == ["1", "3"]


def test_the_second_half_does_not_cross_the_end_of_a_game_or_a_new_page(server, pad):
    game = server.new_game(start=[18, 0])
    server.play(game, *"300")
    phone = pad(game)
    hole, rematch = named(phone, "In the 1"), named(phone, "Rematch")
    spot = centre(hole)
    touch(phone, spot, spot, between=rematch.wait_for)
    assert phone.evaluate("s => document.elementFromPoint(...s).textContent", [*spot]) == "Rematch"
    phone.wait_for_timeout(PAUSE + 150)
    assert server.get(game)["rematch"] is None

    touch(phone, spot, spot, between=lambda: says(phone, "Bob throws first."))
    throw(phone, "5")
    says(phone, "Bob drops a 5")
    assert server.plays({"id": server.get(game)["rematch"]}) == ["5"]


def test_the_drill_counts_a_double_tap_once(server, device):
    player = ok(server.call("POST", "/api/players", {"name": "Ann"}, server.organiser), 201)
    phone = device(f"/players/{player['id']}/practice")
    says(phone, "Throw 1 of 3")
    double_tap(named(phone, "In the 1"))
    double_tap(named(phone, "Miss"))
    says(phone, "Aim at the 1 Throw 3 of 3")
    expect(phone.locator(".thrown")).to_have_text(["2 throws", "0 throws", "0 throws"])


def test_typing_between_two_clicks_makes_them_two(server, device):
    desk = device(f"/organiser#key={server.organiser}", LAPTOP)
    add = named(desk, "Add board")
    name = desk.locator("form", has=add).get_by_role("textbox")
    for board in ("Patio", "Porch"):
        expect(name).to_have_value(re.compile("Board"))  # or it could arrive in mid-typing
        name.fill(board)
        add.dblclick()
        expect(named(desk, f"Edit {board}")).to_be_visible()
    expect(desk.get_by_role("dialog")).to_have_count(0)
    assert len(server.call("GET", "/api/boards").json()["boards"]) == 2
