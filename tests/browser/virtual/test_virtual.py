import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.taps import double_tap, press
from tests.browsers import LAPTOP
from tests.servers import PATIENCE

STEADY = {"levels": ["expert", "expert"], "seed": 7}
STILL = {"reduced_motion": "reduce"}


def table_of(game, more=""):
    return f"/games/{game['id']}/table#key={game['key']}{more}"


def my_throw(page):
    """Skips what there is to watch. Returns whether a throw is due, and not the end of the game."""
    deadline = time.monotonic() + PATIENCE  # the computer's first throw compiles its search
    while not page.locator("#play.ready, #ending h2").count():
        assert time.monotonic() < deadline, page.locator("#play").inner_text()
        page.keyboard.press("Escape")
        page.wait_for_timeout(50)
    return not page.locator("#ending h2").count()


def push(page, power):
    """Where a push of that power starts and ends, straight up from the middle of the near end."""
    near, host = (page.locator(name).bounding_box() for name in (".near", ".table-host"))
    x, y = near["x"] + near["width"] / 2, near["y"] + near["height"] / 2
    return x, y, y - 20 - power * min(380, 0.68 * host["height"])


def touch(page, x, start, stop, seconds, rest=0.0):
    """The finger's times are given, so that a busy machine cannot turn a flick into a push."""
    session, began = page.context.new_cdp_session(page), time.time()
    moves = [("touchMove", start + (stop - start) * n / 5, seconds * n / 5) for n in range(1, 6)]
    for kind, y, at in [("touchStart", start, 0), *moves, ("touchEnd", None, seconds + rest)]:
        points = [] if y is None else [{"x": x, "y": y}]
        event = {"type": kind, "touchPoints": points, "timestamp": began + at}
        session.send("Input.dispatchTouchEvent", event)


def test_shuffleboard_against_the_computer_by_touch(server, device, accessible):
    virtual = {"computer": "B", "levels": ["expert", "beginner"], "seed": 7}
    game = server.new_game("knock-off", options={"target": "1", "weights": "2"}, virtual=virtual)
    page = device(f"/games/{game['id']}/pad#key={game['key']}")
    expect(page.locator("#due")).to_have_text("Your throw")
    assert page.evaluate("document.documentElement.scrollHeight") <= 640
    accessible(page)

    x, start, stop = push(page, 0.6)
    touch(page, x, start, stop, seconds=0.5, rest=0.2)
    expect(page.locator("#said")).to_contain_text("in the 3")  # watched to the end
    while my_throw(page):
        touch(page, x, start, start - 150, seconds=0.1)
        expect(page.locator("#play.ready")).to_have_count(0)
    expect(page.locator("#ending h2")).to_contain_text("wins")
    assert server.get(game)["status"] == "finished"
    accessible(page)


def test_tap_and_draw_on_four_zones_puts_a_knock_off_back(server, device):
    options = {"zones": "1 2 3 4", "hanger": "5", "rounds": "1", "weights": "1"}
    game = server.new_game("tap-and-draw", options=options, first="A", virtual=STEADY)
    page = device(table_of(game), LAPTOP, **STILL)
    expect(page.locator(".close .woodwork text")).to_have_text(["4", "3", "2", "1"])
    expect(page.locator(".gauge .band")).to_have_text(["Knock", "H", "4", "3", "2", "1", ""])
    expect(page.locator("#due")).to_have_text("Ann to throw")
    page.keyboard.press("Space")
    expect(page.locator("#due")).to_have_text("Bob to throw")
    page.keyboard.press("k")
    page.keyboard.press("Space")
    expect(page.locator("#said")).to_contain_text("Bob knocks off a weight of Ann's, which is not")
    expect(page.locator("#ending h2")).to_contain_text("Ann wins")
    expect(page.locator(".close .puck:not(.ghost)")).to_have_class(["puck a"])


def test_washers_against_the_computer(server, device, accessible):
    options = {"target": "3", "bust": "none"}
    game = server.new_game("washers-classic", options=options, virtual=STEADY | {"computer": "B"})
    page = device(table_of(game), **STILL)
    expect(page.locator("#due")).to_have_text("Your throw")
    accessible(page)
    press(page, "Throw for the 3")
    while my_throw(page):
        page.keyboard.press("5")
    expect(page.locator("#ending h2")).to_contain_text("wins")
    assert server.get(game)["status"] == "finished"


def test_two_devices_throw_by_mouse_and_keyboard(server, device, accessible):
    game = server.new_game("knock-off", options={"target": "1", "weights": "2"}, virtual=STEADY)
    ann = device(table_of(game), LAPTOP, **STILL)
    press(ann, "Menu", "Invite the other side's device")
    bob = device(ann.get_by_label("Or send this link").input_value(), LAPTOP, **STILL)
    expect(ann.locator("dialog")).to_have_count(0)
    onlooker = device(f"/games/{game['id']}/table", **STILL)
    expect(bob.locator("#due")).to_have_text("Waiting for Ann…")

    x, start, stop = push(ann, 0.55)
    ann.mouse.move(x, start)
    ann.mouse.down()
    ann.mouse.move(x, stop, steps=3)
    ann.wait_for_timeout(120)
    ann.mouse.up()
    expect(onlooker.locator("#due")).to_have_text("Watching. Bob to throw.")
    expect(bob.locator("#due")).to_have_text("Your throw")
    accessible(bob)
    bob.keyboard.press("k")
    bob.keyboard.press("Space")
    expect(ann.locator("#said")).to_contain_text("Bob knocks off")

    def lose_the_answer(route):
        sent = route.request
        server.call("POST", urlsplit(sent.url).path, sent.post_data_json, game["key"])
        route.abort()

    ann.reload()
    expect(ann.locator("#due")).to_have_text("Your throw")
    ann.route("**/throws", lose_the_answer)
    for key in ("PageDown", "Shift+ArrowLeft", *["ArrowLeft"] * 20, "Enter"):
        ann.keyboard.press(key)
    expect(ann.locator("#trouble")).to_contain_text("No connection")
    ann.unroute_all(behavior="wait")
    expect(ann.locator("#trouble")).to_be_empty()
    assert server.get(game)["virtual"]["throws"] == 3

    press(bob, "Menu")
    coach = bob.get_by_role("link", name="Ask the coach").get_attribute("href")
    assert "side=B&to_come=0" in coach
    press(bob, "Close", "Throw")
    press(ann, "Rematch")
    press(bob, "Go to the rematch")
    for page in (ann, bob):
        expect(page.locator("#said")).to_contain_text("throws first")
    dues = {page.locator("#due").inner_text()[:7] for page in (ann, bob)}
    assert dues == {"Your th", "Waiting"}


@pytest.mark.parametrize("holes", ["1 3 5", "1 2 3 4 5 6"])
def test_a_hole_is_big_enough_for_a_finger_either_way_up(server, device, holes):
    game = server.new_game(options={"holes": holes}, virtual=STEADY)
    page = device(table_of(game), **STILL)
    aims = page.get_by_role("button", name="Throw for the")
    expect(aims).to_have_count(len(holes.split()))
    for width, height in ((360, 640), (640, 360), (740, 320)):
        page.set_viewport_size({"width": width, "height": height})
        for aim in aims.all():
            box = aim.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert box["y"] + box["height"] <= height
            aim.tap(trial=True, position={"x": box["width"] / 2, "y": 3})
    press(page, "Throw for the 5")
    expect(page.locator("#said")).to_contain_text("Ann goes for the 5")


def test_a_double_tap_throws_one_washer(server, device):
    game = server.new_game(virtual=STEADY)
    page = device(table_of(game), **STILL)
    thrown = page.locator("#said p")
    double_tap(
        page.get_by_role("button", name="Throw for the 3"),
        between=lambda: expect(thrown).to_have_count(2) or my_throw(page),
    )
    press(page, "Throw it away")
    expect(thrown.last).to_contain_text("throws it away")
    assert server.get(game)["virtual"]["throws"] == 2


def test_a_throw_that_is_slow_or_cannot_be_saved_says_so(server, device):
    page, held = device(table_of(server.new_game(virtual=STEADY)), **STILL), []
    page.route("**/throws", lambda route: held.append(route))
    press(page, "Throw for the 3")
    expect(page.locator("#trouble")).to_contain_text("Working it out")
    full = {"code": "disk-full", "detail": "the disk is full"}
    page.route("**/throws", lambda route: route.fulfill(status=507, json=full))
    with page.expect_request("**/throws") as again:
        held[0].fulfill(status=507, json=full)
    expect(page.locator("#trouble")).to_have_text("The disk is full. Trying again.")
    assert again.value.post_data == held[0].request.post_data
    page.unroute_all(behavior="wait")
    expect(page.locator("#trouble")).to_be_empty()


def test_two_people_share_a_device_and_throw_the_bunch(server, device):
    game = server.new_game("crazy-eight-solo", virtual=STEADY)
    page = device(table_of(game), **STILL)
    expect(page.locator("#due")).to_have_text("Ann to throw: 4 at once")
    expect(page.locator(".near .puck.b")).to_have_count(4)
    page.locator(".gauge .knock").tap()
    press(page, "Throw")
    expect(page.locator("#said p")).to_have_count(2)
    assert my_throw(page)
    expect(page.locator("#due")).to_have_text("Bob to throw: 4 at once")
