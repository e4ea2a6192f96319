"""Plays that waited on a phone while the game went on, or behind one that was refused."""

import re

from playwright.sync_api import expect

from tests.browser.taps import press, says, scores, throw


def tick_all(page):
    boxes = page.get_by_role("dialog").get_by_role("checkbox")
    expect(boxes.first).to_be_enabled()
    for box in boxes.all():
        box.check()


def crossed(server, pad):
    """One phone has Ann's 5 and 3, and the other has entered Bob's turn without them."""
    game = server.new_game()
    one, two = pad(game), pad(game)
    throw(one, "1")
    for phone in (one, two):
        says(phone, "Ann drops a 1")
    one.context.set_offline(True)
    throw(one, "5 3")
    two.wait_for_timeout(1000)  # a tap any sooner would be taken for the same throw
    throw(two, "3 0 0")
    says(two, "Bob misses")
    one.context.set_offline(False)
    tick_all(one)
    return game, one, two


def test_unsent_plays_go_where_they_were_made(server, pad):
    game, one, two = crossed(server, pad)
    press(one, "Send 2 of 2")
    scores(two, 6, 0)
    assert server.plays(game) == ["1", "5", "3", "3", "0", "0"]


def test_each_place_shows_its_throwers_and_its_score(server, pad, accessible):
    game, one, _ = crossed(server, pad)
    expect(one.locator(".tap")).to_have_text(["Ann's 5", "Ann's 3"])
    expect(one.get_by_role("radio", checked=True)).to_have_accessible_name(
        re.compile("^Before.*The score is 6–0. Ann is next.")
    )
    accessible(one)
    one.get_by_role("radio", name=re.compile("^After.*The score is 1–5")).check()
    expect(one.locator(".tap")).to_have_text(["Bob's 5", "Bob's 3"])
    press(one, "Send 2 of 2")
    scores(one, 1, 5)
    assert server.plays(game) == ["1", "3", "0", "0", "5", "3"]


def test_a_choice_that_is_overtaken_on_its_way_is_asked_again_and_counts_once(server, pad):
    game, one, _ = crossed(server, pad)

    def overtake(route):
        server.change(game, "setup", players=[["Anne"], ["Bob"]])
        route.continue_()

    one.route("**/unsent", overtake, times=1)
    press(one, "Send 2 of 2")
    expect(one.locator(".tap")).to_have_text(["Anne's 5", "Anne's 3"])

    def lose_the_answer(route):
        path = f"/api/games/{game['id']}/unsent"
        assert server.call("POST", path, route.request.post_data_json, game["key"]).is_success
        route.abort()

    one.route("**/unsent", lose_the_answer, times=1)
    tick_all(one)
    press(one, "Send 2 of 2")
    says(one, "Round 1: Anne 6, Bob 0.")
    assert server.plays(game) == ["1", "5", "3", "3", "0", "0"]


def test_a_refused_whole_round_is_entered_again_ahead_of_the_plays_behind_it(server, pad):
    game = server.new_game(start=[16, 10], options={"order": "last-in"})
    phone = pad(game)
    phone.context.set_offline(True)
    press(phone, "Whole round", "One more for Ann in the 5", "One more for Ann in the 1")
    press(phone, "One more for Bob in the 3", "Score the round")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    throw(phone, "1 0")
    phone.context.set_offline(False)
    expect(phone.get_by_role("dialog")).to_contain_text("The order of these throws matters")
    expect(phone.get_by_role("button", name="Send 3 of 3")).to_be_disabled()

    press(phone, "Enter that round throw by throw")
    throw(phone, "1 5 0 3")
    press(phone, "Rest missed")
    expect(phone.locator(".tap")).to_have_text(
        ["Ann's 1", "Ann's 5", "Ann's miss", "Bob's 3", "Bob's 2 misses", "Bob's 1", "Bob's miss"]
    )
    expect(phone.get_by_role("dialog")).to_contain_text("1–13, and 1–14 with this round")
    press(phone, "Send 7 of 7")
    scores(phone, 1, 13)
    assert server.plays(game) == list("15030010")
