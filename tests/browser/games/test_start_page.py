"""The new game form starts what it shows, and loses nothing that was typed or saved."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

import chalker
from chalker.pocket.site import write_site
from tests.browser.form import answer, choose, open_option
from tests.browser.taps import call_frame, click, press
from tests.browsers import HOST, PHONE, launch_options
from tests.pockets import Host, pocket_files
from tests.servers import PATIENCE_MS, ok

LONG = "Jennifer Wilson & Christopher Brown's Friday rules"


def pick(page, *names):
    for name in names:
        exact = name in ("Singles", "Doubles", "Red", "Blue")
        click(page.get_by_role("radio", name=name, exact=exact))


def unfold(page, fold="#house"):
    if page.locator(fold).get_attribute("open") is None:
        click(page.locator(f"{fold} summary"))


def play_to(page, target):
    answer(page, {"target": target})


def save_as(page, name):
    page.get_by_label("Save them as").fill(name)
    press(page, "Save")


def club_rules(server, name, target):
    body = {"name": name, "rules": "washers-classic", "options": {"target": target}}
    return ok(server.call("POST", "/api/house-rules", body, server.organiser), 201)


def club_targets(server):
    saved = ok(server.call("GET", "/api/house-rules"))["house_rules"]
    return {one["name"]: one["options"]["target"] for one in saved}


def start(page, server):
    press(page, "Start game")
    return started(page, server)


def started(page, server):
    expect(page).to_have_url(address := re.compile(r"/games/(\w+)/(?:pad|table)"))
    sheet = server.call("GET", f"/api/games/{address.search(page.url)[1]}/sheet")
    return chalker.read_sheet(sheet.text)


def leave_and_come_back(page):
    page.locator(".masthead").get_by_role("link", name="Games").click()
    expect(page.locator("h1")).to_have_text("Games")
    page.evaluate("setTimeout(() => history.back())")
    page.wait_for_function(
        "() => document.querySelector('#new-game') && document.readyState === 'complete'"
    )


@pytest.mark.parametrize("how", ["back", "reload"])
def test_it_starts_what_it_shows_after_back_or_a_reload(server, device, how):
    club_rules(server, "Friday rules", 15)
    page = device("/")
    pick(page, "Friday rules")
    assert start(page, server).rules.target == 15
    page.goto("/")
    pick(page, "Step-off", "Doubles")
    leave_and_come_back(page) if how == "back" else page.reload()

    expect(page.get_by_role("radio", name="Step-off")).to_be_checked()
    expect(page.get_by_role("radio", name="Doubles", exact=True)).to_be_checked()
    partner_asked_for = page.get_by_label("Red's partner").is_visible()
    game = start(page, server)
    assert (game.rules, partner_asked_for) == (chalker.rule_set("washers-stepoff"), True)


def fill_in(page):
    pick(page, "Doubles", "Knock Off", "Blue")
    for name, typed in (("A1", "Ann"), ("A2", "Cy"), ("B1", "Bob"), ("B2", "Di")):
        page.locator(f"[name={name}]").fill(typed)
    play_to(page, 11)
    answer(page, {"dead-heat": "skip"})
    unfold(page, "#start-scores")
    page.get_by_label("Blue starts on").fill("4")


def assert_as_filled_in(page, server):
    expect(page.locator("#house summary")).to_contain_text("Play to: 11 · Dead heat: Set those")
    expect(page.get_by_label("Blue's partner")).to_have_value("Di")
    game = start(page, server)
    assert game.rules == chalker.rule_set("knock-off", {"target": 11, "dead-heat": "skip"})
    assert (game.teams, game.start, game.first) == (("Ann & Cy", "Bob & Di"), (0, 4), "B")


def test_what_was_typed_outlasts_back_and_a_reload_and_is_offered_first_next_time(server, device):
    page = device("/")
    fill_in(page)
    leave_and_come_back(page)
    page.reload()
    assert_as_filled_in(page, server)
    page.goto("/")
    first = page.get_by_role("group", name="Game").get_by_role("radio").first
    expect(first).to_have_accessible_name(re.compile("^Knock Off, house rules Play to: 11"))
    assert start(page, server).rules.target == 11
    page.goto("/")
    choose(page, "Knock Off The")
    assert start(page, server).rules.target == 15


def test_back_from_the_browsers_page_cache(server, browser):
    options = launch_options() | {"ignore_default_args": ["--disable-back-forward-cache"]}
    with closing(browser.browser_type.launch(**options)) as caching:
        page = caching.new_page(**PHONE)
        page.goto(f"http://{HOST}:{server.port}/virtual")
        page.evaluate("window.samePage = true")
        pick(page, "Step-off")
        play_to(page, 11)
        leave_and_come_back(page)
        assert page.evaluate("window.samePage")
        assert start(page, server).rules == chalker.rule_set("washers-stepoff", {"target": 11})


def test_left_alone_it_gives_the_apis_game_with_a_toss_and_colours_for_names(server, device):
    page = device("/")
    for name, rules in chalker.RULE_SETS.items():
        page.goto("/")
        expect(page.locator("[name=rules]")).to_have_count(4)
        choose(page, rules.title)
        game = start(page, server)
        bare = ok(server.call("POST", "/api/games", {"rules": name}), 201)
        usual = chalker.read_sheet(server.call("GET", f"/api/games/{bare['id']}/sheet").text)
        assert (game.rules, game.start) == (usual.rules, usual.start), rules.title
        assert (game.teams, game.details.keys()) == (("Red", "Blue"), usual.details.keys())


def test_typed_options_go_with_any_tile(server, device):
    club_rules(server, "Friday rules", 15)
    page = device("/")
    play_to(page, 11)
    answer(page, {"cancel": "net"})
    page.get_by_label("Save them as").fill("Short game")
    pick(page, "Knock Off")
    expect(page.locator("#house summary")).to_have_text("House rules Play to: 11")
    pick(page, "Friday rules")
    expect(open_option(page, "target").locator("input")).to_have_value("15")
    pick(page, "Step-off")
    expect(page.get_by_label("Save them as")).to_have_value("Short game")
    options = {"target": 11, "cancel": "net"}
    game = start(page, server)
    assert game.rules == chalker.rule_set("washers-stepoff", options)
    assert game.details["x-rules-name"] == "Short game"

    page.goto("/")
    pick(page, "Friday rules")
    play_to(page, 12)
    press(page, "Undo my changes")
    assert start(page, server).details["x-rules-name"] == "Friday rules"
    page.goto("/")
    play_to(page, 12)
    assert "x-rules-name" not in start(page, server).details


def test_enter_does_what_its_field_says(server, device):
    page = device("/")
    play_to(page, 11)
    answer(page, {"holes": "1 3"})
    page.keyboard.press("Enter")
    expect(page.get_by_label("Names of the holes")).to_be_focused()
    page.get_by_label("Save them as").fill("Short game")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved on this phone.")).to_be_visible()
    page.locator("[name=A1]").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("[name=B1]:focus")).to_have_attribute("enterkeyhint", "go")
    assert ok(server.call("GET", "/api/games"))["games"] == []
    page.keyboard.type("Bob")
    page.keyboard.press("Enter")
    game = started(page, server)
    assert (game.teams, game.rules.target) == (("Ann", "Bob"), 11)


def test_the_organiser_is_asked_about_a_name_taken_since_the_page_loaded(server, device):
    page = device(f"/organiser#key={server.organiser}")
    page.goto("/", wait_until="load")
    play_to(page, 11)
    club_rules(server, "Friday rules", 15)
    save_as(page, "friday  RULES")
    expect(page.get_by_role("dialog")).to_contain_text("be lost: Classic washers. Play to: 15.")
    press(page, "Cancel")
    expect(page.get_by_text("Not saved.")).to_be_visible()
    assert club_targets(server) == {"Friday rules": "15"}
    save_as(page, "Friday rules")
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Replace")
    expect(page.get_by_text("Saved for everyone.")).to_be_visible()
    assert club_targets(server) == {"Friday rules": "11"}


def test_a_phones_own_rules_from_saving_to_forgetting(server, device, accessible):
    page = device("/")
    other_tab = page.context.new_page()
    other_tab.goto("/")
    play_to(other_tab, 15)
    save_as(other_tab, LONG)
    expect(other_tab.get_by_text("Saved on this phone.")).to_be_visible()
    other_tab.close()
    play_to(page, 11)
    save_as(page, LONG.lower())
    expect(page.get_by_role("dialog")).to_contain_text("Classic washers. Play to: 15.")
    press(page, "Cancel")
    save_as(page, LONG)
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Replace")
    expect(page.get_by_role("radio", name=LONG)).to_have_count(1)
    accessible(page)

    game = start(page, server)
    expect(page.locator("h1")).to_contain_text(LONG)
    page.goto(f"/games/{game.details['id']}")
    expect(page.locator("h1")).to_have_text(LONG)
    page.locator("main").get_by_role("link", name="Rules").click()
    expect(page.locator(".rules-card h1")).to_have_text(LONG)
    page.goto("/rules")
    page.get_by_role("link", name=LONG).click()
    expect(page.locator(".rules-card h1")).to_have_text(LONG)
    expect(page.locator(".rules-card")).to_contain_text("Be on exactly 11")

    page.goto("/")
    unfold(page)
    press(page, "Forget")
    expect(page.get_by_role("dialog")).to_contain_text("Play to: 11")
    press(page, "Forget")
    expect(page.get_by_role("radio", name=LONG)).to_have_count(0)


def test_a_phone_is_told_that_the_club_has_the_name(server, device):
    page = device("/")
    play_to(page, 11)
    club_rules(server, "Friday rules", 15)
    save_as(page, "Friday rules")
    expect(page.get_by_role("dialog")).to_contain_text("The club has rules called Friday rules")
    press(page, "Keep both")
    expect(page.get_by_text("Saved on this phone.")).to_be_visible()
    page.reload()
    expect(page.locator(".tile", has_text="Friday rules").locator("small")).to_have_text(
        ["From Classic washers", "From Classic washers, on this phone"]
    )
    assert (club_targets(server), start(page, server).rules.target) == ({"Friday rules": "15"}, 11)


@pytest.fixture
def pocket(browser, tmp_path):
    host = Host(tmp_path)
    write_site(host.folder, pocket_files())
    with closing(browser.new_page(**PHONE)) as page:
        page.goto(f"{host.url}#new")
        yield page
    host.stop()


def test_house_rules_in_the_pocket_app(pocket):
    pick(pocket, "Knock Off")
    play_to(pocket, 11)
    save_as(pocket, "Cabin rules")
    expect(pocket.get_by_text("Saved on this phone.")).to_be_visible(timeout=PATIENCE_MS)
    play_to(pocket, 0)
    press(pocket, "Save")
    expect(pocket.locator("#problem")).to_contain_text("“Play to” cannot be '0'")
    play_to(pocket, 3)
    press(pocket, "Save")
    expect(pocket.get_by_role("dialog")).to_contain_text("Knock Off. Play to: 11.")
    press(pocket, "Replace", "Start game")
    expect(pocket.locator("#title")).to_contain_text("Cabin rules")
    call_frame(pocket, "A3")
    first = pocket.url
    press(pocket, "Rematch")
    expect(pocket).not_to_have_url(first)
    expect(pocket.get_by_role("button", name="Rematch")).to_have_count(0)
    press(pocket, "Menu", "Rules")
    card = pocket.get_by_role("dialog", name="Cabin rules")
    expect(card).to_contain_text("Reach 3 with")
    expect(card.get_by_role("img")).to_have_js_property("complete", True)
    assert card.get_by_role("img").evaluate("code => code.naturalWidth") > 0

    link = card.get_by_label("Or send this link").input_value()
    pocket.context.set_offline(True)
    pocket.evaluate(
        "link => location.assign(link)", link.replace("=3", "=5").replace("Cabin", "Lake")
    )
    expect(pocket.get_by_role("radio", name="Lake rules")).to_be_checked()
    answer(pocket, {"win-by": 2})
    expect(pocket.locator(".example")).to_contain_text(re.compile("It is 2-4.*lead of 2"))


def test_mistakes_are_told_in_the_forms_own_words(device):
    page = device("/")
    problem = page.locator("#problem")
    page.locator("[name=B1]").fill("   ")
    press(page, "Start game")
    expect(problem).to_have_text("Blue's name is only spaces; type a name, or leave it empty.")
    page.locator("[name=B1]:focus").fill("")
    pick(page, "Step-off")
    unfold(page)
    save_as(page, "  ")
    expect(problem).to_contain_text("The house rules need a name")
    answer(page, {"bust": 30, "holes": "1 3"})
    press(page, "Start game")
    expect(problem).to_contain_text("“Bust” cannot be 30 in a game to 21")
    expect(page.get_by_label("Bust: the score")).to_be_focused()

    page.goto("/virtual")
    unfold(page, "#fine-tuning")
    page.get_by_label("Seed").fill("-1")
    press(page, "Start game")
    expect(problem).to_contain_text("seed must be", ignore_case=True)
    page.locator("[aria-invalid]").fill("")
    unfold(page, "#start-scores")
    page.get_by_label("Red starts on").fill("1.5")
    click(page.locator("#start-scores summary"))
    press(page, "Start game")
    expect(page.get_by_label("Red starts on")).to_be_focused()
