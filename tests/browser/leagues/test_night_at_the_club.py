"""A league night on two boards, from the secretary's laptop to the pads and the TV."""

from playwright.sync_api import expect

from tests.browser.desk import organiser
from tests.browser.taps import call_frame, click, press
from tests.browsers import TV
from tests.leagues import card, start_league
from tests.seasons import ok

ROSTERS = {
    "The Anchor Inn Ringers": ["Annabel Okonkwo", "Bob"],
    "Leaners & <b>Loafers</b>": ["Cy", "Di"],
    "Hangers": ["Ed", "Flo"],
    "Sooke Legion Sliders": ["Gus", "Hal"],
}


def test_a_league_night_on_two_boards(server, device):
    league = start_league(server, ROSTERS, card=card(2, options={"target": "4"}))
    ok(server, "POST", f"{league}/fixtures")
    boards = [server.new_board(f"Table {number}") for number in (1, 2)]
    desk = organiser(server, device, league.removeprefix("/api"))
    press(desk, "Open league night", "Call them to the boards")
    expect(desk.locator("#league-night .badge")).to_have_text(["Table 1", "Table 2"])

    tv = device("about:blank", TV)
    tv.clock.install(time=0)
    tv.clock.pause_at(60)  # so that its pages turn only when asked
    tv.goto("/tv")
    expect(tv.locator(".court header small")).to_contain_text(["Game 1 of 2"] * 2)
    expect(tv.locator("#page")).to_have_text("1 of 3")
    tv.clock.fast_forward(12_000)
    expect(tv.locator(".calling .badge")).to_have_text(["Table 1", "Table 2"])

    for board, last, verdict in zip(boards, ("AH", "BH"), ("won the fix", "Drawn"), strict=True):
        pad = device(f"/boards/{board['id']}#key={board['key']}")
        expect(pad.locator("#title")).to_contain_text(f"{board['name']} · Game 1 of 2")
        call_frame(pad, "AH")
        expect(pad.locator(".verdict")).to_contain_text("1\N{EN DASH}0 in games")
        press(pad, "Start the next game")
        expect(pad.locator("#title")).to_contain_text(f"{board['name']} · Game 2 of 2")
        call_frame(pad, last)
        expect(pad.locator(".verdict")).to_contain_text(verdict)
        expect(pad.locator(".verdict")).to_contain_text("for a captain to confirm")
    click(pad.get_by_role("link", name="The fixture"))
    pad.wait_for_url("**/fixtures/*")

    expect(desk.locator("#league-night")).to_contain_text("have all been played")
    expect(tv.locator(".standings tbody b")).to_have_text(["2", "1", "1", "0"])
    press(desk, "Close league night", "Close it")
    expect(desk.locator("#league-night")).to_have_count(0)
