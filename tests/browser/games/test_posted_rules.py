"""Someone who holds an event's rules taps them in, and hands them to another phone."""

from pathlib import Path

from playwright.sync_api import expect

import chalker
from tests.browser.form import answer, choose, open_option
from tests.browser.games.test_start_page import pick, start
from tests.browser.taps import call_frame, click, press, scores

FILES = Path(__file__).parents[3] / "examples/house-rules"


def posted(name):
    return chalker.read_sheet((FILES / f"{name}.chalk").read_text())


def test_posted_rules_are_tapped_in_and_passed_on(server, device, accessible):
    page = device("/")
    example = page.locator(".example")
    pick(page, "Classic")
    answer(page, {"bust": "11+"})
    expect(example).to_contain_text("14")
    expect(page.get_by_label("Win by")).to_be_hidden()
    answer(page, {"bust": 15, "bust-at": "throw", "order": "leader"})
    assert start(page, server).rules == posted("bust-at-once-leader-first").rules

    page.goto("/")  # the same again, but for what is answered
    answer(page, {"bust": "none", "win-by": 2, "cancel": "none", "order": "last-in"})
    answer(page, {"holes": "1 2 3 -1", "names": "board two three penalty"})
    assert start(page, server).rules == posted("board-with-a-penalty-hole").rules

    page.goto("/")
    choose(page, "Box washers")
    answer(page, {"win-by": 2, "holes": "1 3 4", "names": "box cup rim"})
    open_option(page, "outright").get_by_label("A washer in the rim").check()
    expect(example).to_contain_text("Red wins")
    accessible(page)
    press(page, "Rules card")
    expect(page.locator(".rules-card")).to_contain_text("a washer in the rim wins")
    accessible(page)
    link = page.get_by_label("Or send this link").input_value()

    other = device(link)
    expect(other.get_by_role("radio", name="Box washers, house rules")).to_be_checked()
    other.reload()
    assert start(other, server).rules == posted("box-rim-wins").rules
    for wrong, why in ((link[:-25], "names no game"), (link.replace("by=2", "by=0"), "“Win by”")):
        other.goto("/")
        press(other, "More games")
        other.get_by_label("Rules from a link").fill(wrong)
        press(other, "Load")
        expect(other.locator("#problem")).to_contain_text(why)


def test_unequal_teams_on_four_zones(server, device):
    page = device("/")
    expect(page.locator("#new-game .names input:visible")).to_have_count(2)
    click(page.get_by_role("radio", name="Teams"))
    page.get_by_label("Players on Blue's team").select_option("1")
    page.get_by_label("Red's third player").fill("Ed")
    choose(page, "Knock Off")
    answer(page, {"zones": "1 2 3 4", "hanger": 5})
    expect(open_option(page, "lines").locator("input")).to_have_value("6 12 18")
    game = start(page, server)
    assert game.players == (("Red", "Red 2", "Ed"), ("Blue",))
    assert (
        game.rules
        == chalker.new_game(posted("four-zone-table").rules, options={"target": 21}).rules
    )


def test_long_names_leave_a_four_zone_ruling_whole_on_a_small_phone(device):
    page = device("/")
    page.set_viewport_size({"width": 360, "height": 640})
    click(page.get_by_role("radio", name="Teams"))
    names = {
        "A1": "Annabelle Featherstonehaugh",
        "A2": "Cyrus Oyelaran-Whitfield",
        "B1": "Bartholomew Kaczmarczyk",
        "B2": "Dionysia Papadopoulou",
    }
    for seat, name in names.items():
        page.locator(f"[name={seat}]").fill(name)
    choose(page, "Knock Off")
    answer(page, {"zones": "1 2 3 4", "hanger": 5})
    press(page, "Start game")
    call_frame(page, "A4 AH B3")
    scores(page, 9, 0)
    expect(page.locator(".side.b .partner")).to_have_text("Blue 3, Bartholomew")
    expect(page.locator(".calls")).to_have_js_property("scrollTop", 0)
