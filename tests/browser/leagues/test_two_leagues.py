"""Two real leagues, from the untouched forms to tables that were worked out by hand."""

from playwright.sync_api import expect

from tests.browser.desk import done, organiser
from tests.browser.taps import click, press
from tests.browsers import LAPTOP, PHONE
from tests.seasons import ok

SAN_FRANCISCO = {
    ("Ringers", "Leaners"): [(15, 10), (15, 12), (9, 15)],
    ("Ringers", "Hangers"): [(15, 5), (15, 5), (15, 5)],
    ("Ringers", "Sliders"): [(10, 15), (15, 14), (12, 15)],
    ("Leaners", "Hangers"): [(15, 8), (15, 13), (11, 15)],
    ("Leaners", "Sliders"): [(15, 11), (15, 9), (10, 15)],
    ("Hangers", "Sliders"): [(15, 12), (7, 15), (6, 15)],
}
A2 = ["Wax On", "Puck Yeah", "Sand Men", "Deuces", "Gutter Club", "Late <b>Comers</b>"]


def new_league(server, device, name, chosen, typed, kind):
    """Its first night was long ago, so that every fixture is waiting for its result."""
    desk = organiser(server, device, "/leagues", kind)
    press(desk, "New league")
    for fold in ("The table and its points", "Results and handicaps"):
        click(desk.get_by_text(fold))
    for label, words in {"Name": name, "First night": "2025-03-06", **typed}.items():
        desk.get_by_label(label, exact=True).fill(words)
    for label, option in chosen.items():
        desk.get_by_role("combobox", name=label, exact=True).select_option(label=option)
    press(desk, "Start the league")
    desk.wait_for_url("**/leagues/*")
    return desk, f"/api/leagues/{desk.locator('#league').get_attribute('data-league')}"


def paste(desk, lines):
    press(desk, "Paste or import teams")
    desk.get_by_label("Paste the teams").fill("\n".join(lines))
    press(desk, "Read the teams")
    expect(desk.locator(".read-teams li")).to_have_count(len(lines))
    press(desk, f"Save {len(lines)} teams")
    done(desk)


def captain(desk, device, team):
    card = desk.get_by_role("article", name=team)
    click(card.get_by_role("button", name="Captain's link"))
    link = desk.get_by_label("Or send this link").input_value()
    press(desk, "Close")
    return device(link)


def make_fixtures(desk):
    click(desk.get_by_role("link", name="Next: the fixtures"))
    press(desk, "Make the fixtures")
    expect(desk.locator("#week-1")).to_be_visible()
    click(desk.get_by_role("link", name="Table", exact=True))


def task(phone, fixture):
    return phone.locator(f"article:has(h3 a[href$='/fixtures/{fixture['number']}'])")


def report(phones, fixture, scores):
    home, away = (phones[fixture[side]["name"]] for side in ("home", "away"))
    click(task(home, fixture).get_by_role("button", name="Report the result"))
    for box, points in enumerate(points for score in scores for points in score):
        home.locator("dialog .scores input").nth(box).fill(str(points))
    press(home, "Send the result")
    done(home)
    confirm = task(away, fixture).get_by_role("button", name="Confirm")
    click(confirm)
    expect(confirm).to_have_count(0)


def shows(page, table):
    """Each team in order, with the figure that it is ranked by."""
    expect(page.locator(".league-table tbody a")).to_have_text(list(table))
    expect(page.locator(".league-table .total")).to_have_text([*map(str, table.values())])


def test_san_francisco(server, device, accessible):
    chosen = {
        "Players a side": "Three or four",
        "First hammer": "The away team",
        "Teams meet": "Once",
        "Ranked by": "Games won",
        "Then by": "Points scored",
        "Who reports": "The home captain",
    }
    desk, league = new_league(server, device, "SF Shuffleboard", chosen, {"Play to": "15"}, PHONE)
    press(desk, "Add a team")
    desk.get_by_label("Team name").fill("Ringers")
    for number, name in enumerate(["Ann Lee", "Bob Stone", "Cy Young", "Di Moss"], 1):
        desk.get_by_label(f"Player {number}").fill(name)
    desk.get_by_role("combobox", name="Captain").select_option(label="Bob Stone")
    accessible(desk)
    press(desk, "Add the team")
    done(desk)
    paste(desk, ["Leaners: Ed, Flo, Gus", "Hangers: Hal, Ivy, Jo", "Sliders: Kit, Lou, Max"])
    expect(desk.get_by_role("article", name="Ringers")).to_contain_text("Bob Stone (captain)")
    names = ("Ringers", "Leaners", "Hangers", "Sliders")
    phones = {name: captain(desk, device, name) for name in names}
    make_fixtures(desk)

    view = ok(server, "GET", league)
    assert [(one["opener"], one["target"]) for one in view["card"]] == [(0, 15)] * 3
    for fixture in view["fixtures"]:
        home, away = fixture["home"]["name"], fixture["away"]["name"]
        waiting = task(phones[away], fixture)
        expect(waiting).to_be_visible()
        expect(waiting.get_by_role("button", name="Report the result")).to_have_count(0)
        scores = SAN_FRANCISCO.get((home, away)) or [one[::-1] for one in SAN_FRANCISCO[away, home]]
        report(phones, fixture, scores)

    # Leaners beat Sliders, but scored 118 to their 121.
    shows(desk, {"Ringers": 6, "Sliders": 5, "Leaners": 5, "Hangers": 2})
    expect(desk.locator(".decided").first).to_have_text("Tie-break: points scored")
    accessible(desk)
    press(desk, "Seed the playoffs", "Make the draw")
    desk.wait_for_url("**/events/*")


def a2_scores(fixture):
    """The earlier team wins 2-1, but the last beats the first."""
    home, away = (A2.index(fixture[side]["name"]) for side in ("home", "away"))
    scores = [(21, 12), (17, 21), (21, 19)]
    return scores if (home < away) != ({home, away} == {0, 5}) else [one[::-1] for one in scores]


def test_a2(server, device):
    chosen = {"Fixtures a night": "2 for each team"}
    desk, league = new_league(server, device, "A2 Bar Puck Off", chosen, {}, LAPTOP)
    players = ["Ann & Bob", "Cy & Di", "Ed & Flo", "Gus & Hal", "Ivy & Jo", "Kit & Lou"]
    paste(desk, [f"{team}: {pair}" for team, pair in zip(A2, players, strict=True)])
    make_fixtures(desk)

    fixtures = ok(server, "GET", league)["fixtures"]
    nights = ["2025-03-06", "2025-03-13", "2025-03-20", "2025-03-27", "2025-04-03"]
    assert [(one["date"], one["time"]) for one in fixtures] == [
        (night, time) for night in nights for time in ("19:00", "20:30") for _ in range(3)
    ]
    rivals = [one for one in fixtures if {one["home"]["name"], one["away"]["name"]} == {*A2[:2]}]
    for one in fixtures:
        if one not in rivals:
            body = {"games": [{"score": score} for score in a2_scores(one)]}
            ok(server, "POST", f"{league}/fixtures/{one['number']}/result", body)
    click(desk.get_by_role("link", name="Teams", exact=True))
    phones = {name: captain(desk, device, name) for name in A2[:2]}
    click(desk.get_by_role("link", name="Table", exact=True))
    for one in rivals:
        report(phones, one, a2_scores(one))

    shows(desk, dict(zip(A2, (16, 16, 12, 8, 4, 4), strict=True)))
    expect(desk.locator(".decided").first).to_have_text("Tie-break: head to head")
    press(desk, "Give a penalty")
    expect(desk.get_by_role("combobox", name="Team")).to_have_value("")
    desk.get_by_role("combobox", name="Team").select_option(label="Wax On")
    desk.get_by_label("Why").fill("An unlisted player")
    press(desk, "Take the points off")
    expect(desk.locator(".league-table tbody a").first).to_have_text("Puck Yeah")

    press(desk, "Seed the playoffs")
    desk.get_by_label("Teams", exact=True).fill("6")
    desk.get_by_role("combobox", name="Format").select_option(label="Double elimination")
    press(desk, "Make the draw")
    desk.wait_for_url("**/events/*")
    event = ok(server, "GET", f"/api/events/{desk.locator('#event').get_attribute('data-event')}")
    assert [one["name"] for one in event["entrants"]] == [A2[1], A2[0], *A2[2:]]
