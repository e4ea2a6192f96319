"""The shot coach, setting up a game on screen, and the TV of one."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.taps import press
from tests.browsers import LAPTOP
from tests.servers import PATIENCE_MS


def started(server, page):
    press(page, "Start game")
    page.wait_for_url(re.compile("/table"))
    return server.get({"id": page.url.split("/")[-2]})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_one_tap_starts_knock_off_and_the_form_sets_the_rest(server, device, accessible):
    page = device("/virtual")
    expect(page.locator("nav [aria-current=page]")).to_contain_text("On screen")
    accessible(page)
    game = started(server, page)
    assert (game["view"]["title"], game["view"]["teams"]) == ("Knock Off", ["Red", "Computer"])
    plain = server.new_game("knock-off", virtual={"computer": "B"})["virtual"]
    for key in ("computer", "levels", "wax", "restitution", "table"):
        assert game["virtual"][key] == plain[key]

    page.goto("/virtual")
    expect(page.get_by_role("link", name="Go on with your game")).to_be_visible()
    page.get_by_label("Two devices").check()
    page.get_by_label("Blue's hand").select_option("expert")
    page.locator("[name=table]").select_option("12 ft")
    page.get_by_label("Wax").select_option("fast")
    page.get_by_text("Fine tuning").click()
    for seed in ("-1", "1.5", "1" * 16):
        page.get_by_label("Seed").fill(seed)
        press(page, "Start game")
        expect(page.get_by_role("alert")).to_contain_text("The seed must be a whole number")
        expect(page.get_by_label("Seed")).to_be_focused()
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Restitution").fill("2")
    press(page, "Start game")
    expect(page.get_by_role("alert")).to_contain_text("Restitution cannot be 2")
    page.locator("[aria-invalid]").fill("0.8")
    virtual = started(server, page)["virtual"]
    chosen = [virtual[key] for key in ("computer", "levels", "wax", "restitution", "seed")]
    assert chosen == [None, ["regular", "expert"], "fast", 0.8, 7]
    assert virtual["table"]["length"] == 128


def test_the_form_starts_what_it_shows_after_back(server, device):
    page = device("/virtual")
    page.get_by_role("radio", name="Classic").check()
    page.get_by_label("Two on this device").check()
    page.get_by_label("Blue's hand").select_option("expert")
    page.get_by_role("link", name="Open the shot coach").click()
    page.wait_for_url("**/coach")
    page.go_back()
    for _ in ("back", "reload"):
        expect(page.get_by_role("radio", name="Classic")).to_be_checked()
        expect(page.get_by_label("Blue's hand")).to_have_value("expert")
        expect(page.get_by_label("Blue's hand")).to_be_visible()
        expect(page.get_by_label("Wax")).to_be_hidden()
        page.reload()
    game = started(server, page)
    assert game["view"]["title"].startswith("Classic")
    assert (game["virtual"]["computer"], game["virtual"]["levels"]) == (None, ["regular", "expert"])


def test_the_coach_tries_for_a_hanger(device):
    page = device("/virtual/coach?weights=A@0.5,9.5&rules=horse-collar&to_come=0&score=30-0")
    expect(page.locator(".shot").first).to_contain_text("stops as a hanger", timeout=PATIENCE_MS)


def test_the_coach_takes_no_weight_short_of_the_foul_line(device):
    page = device("/virtual/coach?weights=A@4,0", reduced_motion="reduce")
    weights = page.locator(".close .puck:not(.ghost)")
    page.route("**/api/shots/best", lambda route: None)  # a shot's path would move the view
    page.reload()
    size = weights.bounding_box()["width"]
    page.touchscreen.tap(*middle(page.locator(".strip")))
    expect(page.locator(".coach-table")).to_contain_text("short of the foul line is out of play")
    assert (weights.count(), weights.bounding_box()["width"]) == (1, size)

    page.get_by_text("The weights, in inches").click()
    page.get_by_label("Weight 1, from the far end").fill("200")
    expect(page.get_by_role("alert")).to_contain_text("Move or remove weight 1")
    assert weights.bounding_box()["width"] == pytest.approx(size, abs=0.1)


def test_the_coach_keeps_to_the_weights_that_a_side_has(device):
    page = device("/virtual/coach?weights=")
    weights, to_come = page.locator(".weight-row button.icon"), page.get_by_label("Throws after")
    expect(to_come).to_have_value("7")
    page.get_by_text("The weights, in inches").click()
    press(page, *["Add red"] * 4)
    expect(weights).to_have_count(3)
    expect(page.locator("#note")).to_contain_text("Red can have only 3 weights on the table")
    expect(to_come.locator("option")).to_have_text(["None: the hammer", "1"])
    press(page, *["Add blue"] * 5, "Weight 1 is Red: recolour")
    expect(weights).to_have_count(7)
    expect(page.locator("#note")).to_have_text("Blue can have only 4 weights on the table.")
    expect(to_come).to_have_value("0")

    page.get_by_label("To throw").select_option("Blue")
    expect(page.get_by_role("alert")).to_contain_text("Blue can have only 3 weights")
    press(page, "Remove weight 7")
    page.get_by_label("Red's score").fill("1.5")
    expect(page.get_by_role("alert")).to_have_text("Red's score must be a whole number, like 12.")
    page.get_by_label("Red's score").fill("9")
    page.get_by_role("link", name="play on screen").click()
    page.wait_for_url("**/virtual")
    with page.expect_request("**/api/shots/best") as asked:
        page.go_back()
    sent = asked.value.post_data_json
    assert (len(sent["weights"]), sent["side"], sent["score"]) == (6, "B", [9, 0])
    assert str(sent["to_come"]) == to_come.input_value() == "1"


def drag(page, x, y, across):
    touch = page.context.new_cdp_session(page)
    steps = [("touchMove", [{"x": x + across * n / 4, "y": y}]) for n in range(1, 5)]
    for kind, points in [("touchStart", [{"x": x, "y": y}]), *steps, ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_the_coach_follows_the_weights(device, accessible):
    page = device("/virtual/coach?weights=B@3,4&to_come=0&score=13-14&level=expert")
    shots, weights = page.locator(".shot"), page.locator(".close .puck:not(.ghost)")
    expect(shots.first).to_contain_text("Knock", timeout=PATIENCE_MS)
    expect(page.locator("#status")).to_have_text("As they lie, Blue scores 3.")
    expect(page.locator(".close .trace")).to_have_count(2)
    page.get_by_text("The weights, in inches").click()
    accessible(page)
    press(page, "Play")
    expect(weights).to_have_count(2)

    page.locator("#traced").scroll_into_view_if_needed()
    page.locator(".plot rect").first.click()  # the slowest, at the far left
    expect(page.locator("#traced")).to_contain_text("0% to win")
    expect(page.locator(".close .trace")).to_have_count(1)
    page.keyboard.press("ArrowUp")
    expect(page.locator("#traced")).not_to_contain_text("72″ short")

    shots.first.click()  # or the view would draw in from that slow shot between drag and tap
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(400)  # the view draws in
    x, y = middle(weights)
    drag(page, x, y, -80)
    expect(page).to_have_url(re.compile(r"weights=B@[\d.]+,-[\d.]+&"))
    page.touchscreen.tap(x, y)
    expect(weights).to_have_count(2)
    page.get_by_role("button", name="Recolour", exact=True).click()
    expect(page.locator("#status")).to_have_text("As they lie, Blue scores 6.")

    page.get_by_label("Weight 2, right of centre").fill("30")
    expect(page.get_by_role("alert")).to_contain_text("off the table")
    expect(page.locator("#shots")).to_have_attribute("inert", "")
    press(page, "Remove weight 2")
    expect(page.locator("#status")).to_have_text("As they lie, Blue scores 3.")
    assert unquote(page.url).endswith("&to_come=0&level=expert&wax=medium&score=13-14")


def test_the_coach_asks_one_question_at_a_time_and_drops_an_old_answer(device):
    page = device("/rules")
    held = []
    page.route("**/api/shots/best", lambda route: held.append(route))
    with page.expect_request("**/api/shots/best"):
        page.goto("/virtual/coach")
    expect(page.locator(".close .puck")).to_have_count(3)
    page.get_by_label("Skill").select_option("expert")
    page.get_by_label("Wax").select_option("slow")
    page.wait_for_timeout(400)
    assert len(held) == 1
    with page.expect_request("**/api/shots/best") as latest:
        held[0].fulfill(status=422, json={"detail": "an old answer"})
    assert [latest.value.post_data_json[key] for key in ("level", "wax")] == ["expert", "slow"]
    expect(page.locator("#problem")).to_be_empty()
    page.wait_for_timeout(50)
    held[1].abort()
    expect(page.get_by_role("button", name="Ask again")).to_be_visible()


def test_a_games_house_rules_go_with_it_to_the_coach(server, device):
    options = {"length": "128", "lines": "8 16"}
    doubles = [["Ann", "Cy"], ["Bob", "Di"]]
    game = server.new_game(
        "knock-off", options=options, players=doubles, start=[18, 0], virtual={"restitution": 0.7}
    )
    page = device(f"/games/{game['id']}/table")
    press(page, "Menu")
    page.get_by_role("link", name="Ask the coach").click()
    page.wait_for_load_state()
    page.get_by_label("Wax").select_option("slow")  # which writes the address anew
    address = page.evaluate("location.href")
    page.goto("/rules")
    with page.expect_request("**/api/shots/best") as asked:
        page.goto(address)
    sent = asked.value.post_data_json
    assert sent["options"] == options | {"target": "21"}
    assert (sent["restitution"], sent["wax"], sent["score"]) == (0.7, "slow", [18, 0])

    page.get_by_role("link", name="Back to the game").click()
    expect(page.locator("#due")).to_have_text("Watching. Ann to throw.")

    page.goto("/virtual/coach?rules=knock-off&set=length=1")
    expect(page.locator("#unread")).to_contain_text("set=length=1")


def test_the_tv_shows_a_virtual_game_throw_by_throw(server, device, accessible):
    server.new_game("knock-off")
    tv = device("/tv", LAPTOP)
    expect(tv.locator(".court")).to_have_count(1)
    table = server.new_game("knock-off", first="A", virtual={"seed": 1})
    expect(tv.locator(".court", has_text="Virtual")).to_have_count(1)
    loaded = tv.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert not [name for name in loaded if "/virtual/" in name]

    tv.goto(f"/games/{table['id']}/tv")
    expect(tv.get_by_role("img", name="The table, empty.")).to_be_visible()
    thrown = server.change(table, "throws", shot={"speed": 70, "angle": 0, "from": 0}).json()
    expect(tv.locator("#stage")).to_contain_text(thrown["virtual"]["last"]["words"])
    expect(tv.get_by_role("img", name="The table. Red")).to_be_visible()
    accessible(tv)

    options = {"holes": "1 2 3 5", "throws": "1"}
    washers = server.new_game(first="A", options=options, virtual={"seed": 1})
    tv.emulate_media(reduced_motion="reduce")
    tv.goto(f"/games/{washers['id']}/tv")
    expect(tv.locator(".yard-hole")).to_have_text(["5", "3", "2", "1"])
    thrown = server.change(washers, "throws", aim="1").json()
    expect(tv.locator("#stage")).to_contain_text(thrown["virtual"]["last"]["words"])
    expect(tv.locator("#stage .washer")).to_have_count(1)
    expect(tv.locator("#stage button")).to_have_count(0)
