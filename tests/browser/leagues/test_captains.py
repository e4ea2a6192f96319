"""Two captains on phones, and the secretary."""

import re

from playwright.sync_api import expect

from tests.browser.desk import done, organiser
from tests.browser.taps import call_frame, click, press, scores
from tests.leagues import card, start_league
from tests.seasons import ok

ROSTERS = {
    "The Conshohocken Wax Museum": ["Annabelle Featherstonehaugh", "Bob Okonkwo-Larsen"],
    "Leaners <b>& Hangers</b>": ["Cy Nguyen", "Di O'Shaughnessy"],
}


def type_scores(page, *typed):
    for nth, score in enumerate(typed):
        page.locator("dialog .scores input").nth(nth).fill(str(score))


def test_a_result_is_reported_disputed_corrected_and_confirmed(server, device, accessible):
    league = start_league(server, ROSTERS, card=card(options={"target": 15}))
    ok(server, "PATCH", league, {"plan": {"first": "2020-01-02"}})
    ok(server, "POST", f"{league}/fixtures")
    first = ok(server, "GET", league)["fixtures"][0]
    page, names = league.removeprefix("/api"), [first[side]["name"] for side in ("home", "away")]

    def captain(team):
        key = ok(server, "GET", f"{league}/teams/{team['id']}/key")["key"]
        return device(f"{page}/teams/{team['id']}/captain#key={key}")

    def tap(phone, name):
        click(phone.locator(".task").first.get_by_role("button", name=name, exact=True))

    home, away = captain(first["home"]), captain(first["away"])
    tap(away, "Line-up")
    away.get_by_label("Game 1, player 2", exact=True).select_option(label="A substitute…")
    away.keyboard.type("Ida Lindqvist")
    press(away, "Save the line-up")
    done(away)

    tap(home, "Report the result")
    expect(home.get_by_role("dialog")).to_contain_text("Ida Lindqvist")
    type_scores(home, 15, 9, 8, 15, 14, 3)
    press(home, "Send the result")
    expect(home.locator("dialog .problem")).to_contain_text("Game 3: nobody has won at 14-3")
    accessible(home)
    type_scores(home, 15, 9, 8, 15, 16, 3)
    press(home, "Send the result")
    expect(home.get_by_role("heading", name="Waiting for the other captain")).to_be_visible()

    expect(away.locator(".task").first).to_contain_text(f"{names[0]} won 2-1 (15-9, 8-15, 16-3)")
    accessible(away)
    tap(away, "Dispute")
    away.keyboard.type("We won the third")
    press(away, "Send the dispute")
    expect(home.locator(".task").first).to_contain_text(f"Disputed by {names[1]}. We won the third")

    desk = organiser(server, device, page)
    chase = desk.locator("league-attention .task")
    expect(chase).to_have_text([re.compile("Disputed"), re.compile("Missing")])
    click(chase.first.get_by_role("link"))
    press(desk, "Change the result")
    type_scores(desk, 15, 9, 8, 15, 3, 16)
    press(desk, "Save the result")
    corrected = f"{names[1]} won 2-1 (15-9, 8-15, 3-16)"
    expect(desk.locator(".verdict")).to_have_text(corrected)
    expect(desk.locator(".history li").first).to_contain_text(f"16-3) to {corrected}")
    accessible(desk)
    press(desk, "Move or postpone", "Move to another date, time or venue")
    desk.get_by_label("Date").fill("2020-01-03")
    press(desk, "Move it")
    expect(desk.locator(".heading")).to_contain_text("Fri 3 Jan")

    expect(away.locator(".task").last).to_contain_text(corrected)
    tap(away, "Forfeit")
    away.get_by_label(f"{names[0]} forfeited").check()
    press(away, "Send the forfeit")
    tap(home, "Confirm")
    expect(home.locator("#captain h2")).to_have_text(["Results"])
    (table,) = ok(server, "GET", league)["tables"]
    assert [row["points"] for row in table["rows"]] == [4, 0]

    ok(server, "POST", f"{league}/teams/{first['home']['id']}/key")
    home.reload()
    expect(home.get_by_role("alert")).to_contain_text("This link does not work any more")
    away.goto(f"{page}/fixtures/{first['number']}")
    expect(away.locator(".history")).to_be_visible()


def test_a_pad_waits_for_line_ups_and_gives_way_to_a_typed_result(server, device):
    rosters = {
        "Ringers": [{"name": "Ann", "handicap": 3}, "Bob"],
        "Leaners": [{"name": "Cy", "handicap": 5}],
    }
    singles = card(2, fewest=1, most=1, options={"target": 4})
    league = start_league(server, rosters, card=singles, handicaps=True)
    ok(server, "PATCH", league, {"plan": {"legs": 1}})
    ok(server, "POST", f"{league}/fixtures")
    (fixture,) = ok(server, "GET", league)["fixtures"]
    step = 1 if fixture["home"]["name"] == "Ringers" else -1
    team = f"{league}/teams/{fixture['home' if step == 1 else 'away']['id']}"
    link = f"{team.removeprefix('/api')}/captain#key={ok(server, 'GET', f'{team}/key')['key']}"
    pad, phone = device(link), device(link)

    press(pad, "Score on the pad")
    expect(pad.get_by_role("dialog")).to_contain_text("Game 1 has no line-up for Ringers.")
    press(pad, "Cancel", "Line-up")
    for game in (1, 2):
        pad.get_by_label(f"Game {game}, player 1", exact=True).select_option(label="Ann")
    press(pad, "Save the line-up")
    done(pad)
    press(pad, "Score on the pad")
    scores(pad, *(0, 2)[::step])
    call_frame(pad, "AH")
    expect(phone.locator(".task")).to_contain_text("Begun on a pad, and 1-0 in games so far.")

    press(pad, "Start the next game")
    expect(pad.locator("#title")).to_contain_text("Game 2 of 2")
    pad.route("**/plays", lambda route: route.abort())
    call_frame(pad, "AH")
    press(phone, "Report the result")
    for box, score in zip((2, 3), ("3", "5"), strict=True):
        phone.locator("dialog .scores input").nth(box).fill(score)
    press(phone, "Send the result")
    expect(phone.locator(".verdict")).to_contain_text("Drawn 1-1")
    pad.unroute("**/plays")
    expect(pad.locator("#pad")).to_contain_text("This game was called off")
    expect(pad.locator("#pad a")).to_have_text(["The fixture"])
    assert ok(server, "GET", f"{league}/fixtures/1")["games"][1]["score"] == [3, 5]
