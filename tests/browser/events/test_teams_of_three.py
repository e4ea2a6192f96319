"""A night of box washers for teams of three, from the sign-up to a typed final."""

from playwright.sync_api import expect

from tests.browser.desk import done, enter, event_at, new_event, organiser, start
from tests.browser.taps import call_round, click, press, scores
from tests.browsers import PHONE, TV
from tests.servers import ok

TEAMS = [
    ["Annabelle Featherstonehaugh", "Cyrus Oyelaran-Whitfield", "Eduardo Villanueva"],
    ["Bartholomew Kaczmarczyk", "Dionysia Papadopoulou", "Florentina Abernathy"],
    ["Gustavo Montenegro", "Halvard Christiansen", "Ivy Lee", "Josephine Vandenberghe"],
]
SEATS = ("Name", "Partner", "Third player, if any", "Fourth player, if any")
RIM = {"holes": "1 3 4", "names": "box cup rim", "outright": "rim"}


def test_teams_of_three_play_by_tapping_and_the_final_is_won_outright(server, device):
    board = server.new_board("Back yard")
    saved = {"name": "Rim wins", "rules": "washers-box", "options": RIM}
    ok(server.call("POST", "/api/house-rules", saved, server.organiser), 201)
    desk = organiser(server, device, "/events", PHONE)
    new_event(desk, Format="Single elimination", Teams="Fixed teams", Game="Rim wins")
    form = desk.locator("#sign-up")
    expect(form.get_by_label(SEATS[2])).to_be_hidden()
    press(desk, "More players")
    for team in TEAMS:
        for seat, name in zip(SEATS, team, strict=False):
            form.get_by_label(seat, exact=True).fill(name)
        desk.keyboard.press("Enter")
        expect(desk.locator("#signed")).to_contain_text(f"{' & '.join(team)} is checked in")
        expect(form.get_by_label("Name", exact=True)).to_be_focused()
    start(desk)

    semi, final = (one for one in event_at(server, desk)["matches"] if one["label"])
    red, blue = (name.split(" & ") for name in semi["names"])
    game = semi["games"][0]["game"]
    pad = device(f"/games/{game}/pad#key={board['key']}")
    tv = device(f"/games/{game}/tv", TV)
    call_round(pad, "cup cup cup cup", "box")
    scores(tv, 11, 0)
    expect(tv.locator(".names > bdi")).to_have_text([red[1], blue[1]])
    expect(tv.locator(".to-come").first).to_have_text(f"then {', '.join([*red[2:], red[0]])}")
    call_round(pad, "cup cup cup box")
    scores(tv, 21, 0)

    expect(desk.locator(f".match[data-id='{final['number']}']").first).to_contain_text(red[0])
    enter(desk, final["number"], 4, 4)
    expect(desk.get_by_role("dialog").last).to_contain_text("outright")
    desk.locator("dialog .scores input").last.fill("9")
    desk.get_by_label("Won outright by").select_option(final["names"][0])
    press(desk, "Save the result")
    done(desk)
    expect(desk.locator(".champion")).to_contain_text(final["names"][0])

    desk.goto("/players")
    click(desk.get_by_role("link", name=red[1]).first)
    expect(desk.get_by_role("heading", name="Box 1, cup 3 and rim 4")).to_be_visible()
    expect(desk.locator(".figures div", has_text="In the cup")).to_contain_text("3 75% of throws")

    press(desk, "Add a result")
    for seat, name in zip(("partner", "third player"), red[::2], strict=True):
        desk.get_by_label(f"Red {seat}").fill(name)
    desk.get_by_label("Blue player").fill(blue[0])
    desk.get_by_label("Red score").fill("2")
    desk.get_by_label("Blue score").fill("6")
    click(desk.get_by_label("Red won"))
    press(desk, "Save", "Yes, save it")
    done(desk)
    added = ok(server.call("GET", "/api/results"))["results"][0]
    assert ([*map(len, added["teams"])], added["score"], added["winner"]) == ([3, 1], [2, 6], "A")
