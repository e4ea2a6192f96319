from playwright.sync_api import expect

from tests.browser.taps import call_frame, press, says, scores, throw
from tests.browsers import PHONE


def test_correcting_a_throw_that_changes_who_opens_the_next_round(server, pad):
    game = server.new_game()
    server.play(game, *"500300", *"100000")
    phone = pad(game)
    press(phone, "Menu", "Correct an earlier play", "Play 1: Ann's 5")
    throw(phone, "1")
    asked = phone.get_by_role("dialog", name="Later plays no longer fit")
    expect(asked).to_contain_text("Play 7 no longer fits: it would be Bob's throw.")
    assert server.plays(game)[0] == "5"
    asked.get_by_role("button", name="Keep each throw with its thrower").click()
    scores(phone, 2, 3)
    expect(phone.get_by_role("dialog")).to_have_count(0)

    phone.goto(f"/games/{game['id']}")
    expect(phone.locator(".history")).to_contain_text("Play 1 was Ann's 5; now Ann's 1.")


def test_correcting_a_frame(server, pad):
    game = server.new_game("knock-off")
    server.play(game, "A3", "B1")
    phone = pad(game)
    press(phone, "Menu", "Correct an earlier play", "Play 1: frame 1 (Ann 3)")
    call_frame(phone, "B2")
    scores(phone, 0, 3)


def test_fixing_names_and_sides(server, pad):
    game = server.new_game("knock-off")
    server.play(game, "A3")
    phone = pad(game)
    press(phone, "Menu", "Fix names, sides or first thrower")
    phone.get_by_label("Red player").fill("Anne")
    phone.get_by_label("Change colours").check()
    press(phone, "Save")
    scores(phone, 0, 3)
    expect(phone.locator(".side.b")).to_contain_text("Anne")


def test_abandoning_and_taking_up_again(server, pad):
    game = server.new_game()
    phone = pad(game)
    press(phone, "Menu", "Abandon the game", "Abandon")
    expect(phone.get_by_role("heading", name="Abandoned")).to_be_visible()
    press(phone, "Take it up again")
    throw(phone, "5")
    says(phone, "Ann drops a 5")


def test_deleting_and_bringing_back(server, device):
    game = server.new_game()
    page = device(f"/organiser#key={server.organiser}")
    expect(page.get_by_role("heading", name="Boards")).to_be_visible()
    page.goto(f"/games/{game['id']}")
    press(page, "Delete", "Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()
    page.goto("/organiser")
    press(page, "Bring back")
    expect(page.get_by_role("heading", name="Deleted games")).to_be_hidden()
    assert server.get(game)["status"] == "playing"


def test_a_correction_that_the_game_has_overtaken_works_at_the_second_try(server, pad):
    game = server.new_game()
    server.play(game, "5")
    phone = pad(game)
    press(phone, "Menu", "Correct an earlier play", "Play 1: Ann's 5")
    server.play(game, "3")
    throw(phone, "1")
    expect(phone.get_by_text("nothing was corrected")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_count(1)
    expect(phone.get_by_role("button", name="Play 2: Ann's 3")).to_be_visible()
    press(phone, "Play 1: Ann's 5")
    throw(phone, "1")
    says(phone, "Ann drops a 3 and is on 4.")

    press(phone, "Menu", "Fix names, sides or first thrower")
    phone.get_by_label("Red player").fill("Anne")
    server.play(game, "0")
    press(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("try again")
    press(phone, "Save")
    says(phone, "Anne misses")


def test_the_plays_to_correct_hold_their_words(server, pad):
    game = server.new_game()
    server.play(game, "0", "x", "0+A5", "0", "x", "B1+3")
    phone = pad(game, kind=PHONE | {"viewport": {"width": 390, "height": 800}})
    press(phone, "Menu", "Correct an earlier play")
    chips = phone.locator(".choices button")
    expect(chips).to_have_count(6)
    spilt = "b => b.scrollWidth > b.clientWidth || b.scrollHeight > b.clientHeight"
    assert chips.evaluate_all(f"all => all.filter({spilt}).map(b => b.textContent)") == []
