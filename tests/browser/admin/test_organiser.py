"""The organiser's page does each thing once, and only what was asked."""

from playwright.sync_api import expect

from tests.browser.taps import double_tap, press
from tests.servers import ok


def desk(server, device):
    page = device(f"/organiser#key={server.organiser}")
    expect(page.locator("#backup")).not_to_be_empty()
    return page


def boards(server):
    return [(one["name"], one["sport"]) for one in ok(server.call("GET", "/api/boards"))["boards"]]


def test_a_board_is_added_once_by_a_double_tap_or_an_impatient_one(server, device):
    page = desk(server, device)
    double_tap(page.get_by_role("button", name="Add board"))
    expect(page.locator("#add-board [name=name]")).to_have_value("Board 2")

    held = []
    page.route(
        "**/api/boards",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    press(page, "Add board", "Add board", "Add board")
    (only,) = held
    only.continue_()
    expect(page.locator("#boards li")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert boards(server) == [("Board 1", None), ("Board 2", None)]


def test_the_offered_name_is_free_and_one_of_spaces_is_refused(server, device):
    server.new_board("Board 2")
    page = desk(server, device)
    name = page.locator("#add-board [name=name]")
    expect(name).to_have_value("Board 3")
    name.fill("   ")
    press(page, "Add board")
    expect(page.get_by_role("dialog")).to_contain_text("The board needs a name, like 'Board 1'.")


def test_an_edit_keeps_a_change_made_elsewhere(server, device):
    board = server.new_board("Patio")
    page = desk(server, device)
    press(page, "Edit Patio")
    page.get_by_role("dialog").get_by_label("Sport").select_option("washers")
    ok(server.call("PUT", f"/api/boards/{board['id']}", {"name": "Garden"}, server.organiser))
    press(page, "Save")
    expect(page.locator("#boards")).to_contain_text("Garden washers")
    assert boards(server) == [("Garden", "washers")]


def test_removing_a_board_names_the_game_on_it(server, device):
    board = server.new_board("Patio")
    page = desk(server, device)
    press(page, "Edit Patio")
    expect(page.get_by_role("dialog")).to_be_visible()
    server.new_game(key=board["key"], board=board["id"])
    press(page, "Remove the board")
    question = page.get_by_role("dialog", name="Remove the board?")
    expect(question).to_contain_text("Ann vs Bob is in play on it.")
    press(page, "Cancel")
    assert boards(server) == [("Patio", None)]
