"""A pad that comes back after time was called on its match."""

from playwright.sync_api import expect

from tests.browser.desk import done, organiser, running
from tests.browser.taps import call_frame, press, scores
from tests.servers import ok

NAMES = ["Bartholomew Featherstonehaugh", "Bob", "Cy", "Dorothea Abernathy-Okonkwo"]


def test_the_scorer_counts_late_plays_until_a_later_match_begins_and_then_the_organiser(
    server, device, accessible
):
    board = server.new_board("Patio")
    id = running(server, NAMES, format="single", stages={"main": {"rules": "knock-off"}})

    def match(number):
        return ok(server.call("GET", f"/api/events/{id}/matches/{number}"))

    def timed_out_with_a_frame_unsent(number):
        phone = device(f"/boards/{board['id']}#key={board['key']}")
        call_frame(phone, "A1")
        scores(phone, 1, 0)
        phone.context.set_offline(True)
        call_frame(phone, "B3")
        ok(server.call("POST", f"/api/events/{id}/matches/{number}/time", key=server.organiser))
        return phone

    first = timed_out_with_a_frame_unsent(1)
    first.context.set_offline(False)
    asking = first.get_by_role("dialog", name="Time was called")
    expect(asking).to_contain_text(f"{NAMES[0]} won 1-0")
    expect(asking).to_contain_text(f"The score is 1–3, with {NAMES[3]} ahead.")
    accessible(first)
    press(first, "Send 1 of 1")
    expect(first.locator(".verdict")).to_have_text(f"Time was called: {NAMES[3]} won 3-1.")

    second = timed_out_with_a_frame_unsent(2)
    assert match(3)["names"] == [NAMES[3], "Bob"]
    server.play({"id": match(3)["games"][0]["game"], "key": board["key"]}, "A1")
    desk = organiser(server, device, f"/events/{id}")
    second.context.set_offline(False)
    expect(second.get_by_role("dialog", name="Time was called")).to_be_visible()
    press(second, "Send 1 of 1")
    expect(second.locator(".verdict")).to_contain_text("ask the organiser to count them")
    press(desk, "See the late plays", "Count the late plays")
    expect(desk.get_by_role("dialog")).to_contain_text("Cy won 3-1. It was: Bob won 1-0.")
    press(desk, "Replay those matches")
    done(desk)
    expect(second.locator(".verdict")).to_have_text("Time was called: Cy won 3-1.")
    expect(desk.get_by_role("button", name="See the late plays")).to_have_count(0)
    assert match(3)["names"] == [NAMES[3], "Cy"]
