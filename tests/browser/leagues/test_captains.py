"""Two captains on phones, and the secretary."""

import re

from playwright.sync_api import expect

from tests.browser.desk import done, organiser
from tests.browser.taps import click, press
from tests.leagues import card, start_league
from tests.seasons import ok

ROSTERS = {
    "The Conshohocken Wax Museum": ["Annabelle Featherstonehaugh", "Bob Okonkwo-Larsen"],
    "Leaners <b>& Hangers</b>": ["Cy Nguyen", "Di O'Shaughnessy"],
}


def type_scores(page, *scores):
    for nth, score in enumerate(scores):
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
