from contextlib import closing
from datetime import date

from playwright.sync_api import expect

from chalker.services.players import players, results
from chalker.services.players.days import noon_of
from chalker.store.database import Database
from chalker.store.results import Result
from tests.browser.desk import done, organiser, running
from tests.browser.taps import click, press
from tests.browsers import PHONE
from tests.servers import ORGANISER, ok
from tests.web.helpers import QUICK

MARA, OTIS = "Alexandra Montgomery", "<b>Otis</b> O’Hara"


def mend(page, words):
    click(page.locator(".result", has_text=words).get_by_role("button", name="Mend"))
    expect(page.get_by_role("dialog")).to_be_visible()


def winners(page):
    return expect(page.locator(".team.won bdi"))


def test_results_are_added_corrected_and_removed_and_an_import_undone(server, device, accessible):
    with closing(Database(server.db)) as database, database.write() as tx:
        mara, otis, pia = ids = [players.find_or_add(tx, n).id for n in (MARA, OTIS, "Pia")]
        rows = [
            Result(f"past-{day}", "washers", ([won], [otis]), score, 0, noon_of(date(2025, 3, day)))
            for won, score, day in ((mara, (21, 8), 4), (pia, (21, 3), 11))
        ]
        results.add_import(tx, "spring.csv", rows, ids)
    page = organiser(server, device, "/players", PHONE)
    click(page.get_by_role("link", name="Results", exact=True))
    winners(page).to_have_text(["Pia", MARA])

    press(page, "Add a result")
    page.get_by_label("Red player").fill(MARA.lower())
    page.get_by_label("Blue player").fill("Ugo")
    page.get_by_label("Blue partner").fill("Vi")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("There is no score, so say who won.")
    page.get_by_label("Blue won").check()
    accessible(page)
    press(page, "Save")
    expect(page.get_by_text("The club has no player called 'Ugo' or 'Vi'.")).to_be_visible()
    press(page, "Add and save")
    winners(page).to_have_text(["Ugo", "Vi", "Pia", MARA])
    expect(page.locator(".result").first).to_contain_text("Added by hand · No score")

    mend(page, "4 Mar 2025")
    page.get_by_label("Red score").fill("7")  # which makes blue the winner
    page.get_by_label("Date").fill("2025-03-18")
    press(page, "Save")
    winners(page).to_have_text(["Ugo", "Vi", OTIS, "Pia"])
    mend(page, "Pia")
    press(page, "Remove it")
    expect(page.get_by_text(f"Pia beat {OTIS} 21–3.")).to_be_visible()
    press(page, "Remove")
    winners(page).to_have_text(["Ugo", "Vi", OTIS])
    done(page)
    accessible(page)

    click(page.get_by_role("link", name="Past imports"))
    click(page.get_by_role("link", name="Its results"))
    winners(page).to_have_text([OTIS])
    press(page, "Undo", "Undo it")
    expect(page.get_by_role("status")).to_contain_text("1 player kept")
    accessible(page)
    left = ok(server.call("GET", "/api/players"))["players"]
    assert [one["name"] for one in left] == [MARA, "Ugo", "Vi"]

    page.goto(f"/players/{mara}")
    expect(page.get_by_role("button", name="Remove", exact=True)).to_be_hidden()
    mend(page, "Ugo")
    press(page, "Remove it", "Remove")
    done(page)
    with page.expect_navigation():
        press(page, "Remove", "Remove player")
    expect(page.locator(".newcomers li")).to_have_text(["Ugo", "Vi"])


def test_a_game_and_a_match_are_mended_from_a_players_page(server, device):
    running(server, [MARA, OTIS], format="single", stages={"main": QUICK})
    (event,) = ok(server.call("GET", "/api/events"))["events"]
    typed = {"games": [{"score": [4, 1]}]}
    ok(server.call("POST", f"/api/events/{event['id']}/matches/1/result", typed, ORGANISER))
    game = server.call("POST", "/api/games", QUICK | {"players": [MARA, OTIS]}, ORGANISER)
    server.play(ok(game, 201), "AH")
    page = organiser(server, device, "/results", PHONE)
    click(page.get_by_role("link", name=MARA).first)
    won = page.locator(".figures > div", has_text="Won")
    expect(won).to_contain_text("2 of 2 games")

    mend(page, "Play by play")
    press(page, "Take it out of the ratings")
    expect(won).to_contain_text("1 of 1 game")
    mend(page, "Taken out of the ratings")
    press(page, "Put it back in the ratings")
    expect(won).to_contain_text("2 of 2 games")

    click(page.get_by_role("link", name="Results", exact=True))
    mend(page, "Play by play")
    press(page, "Change its date")
    expect(page.get_by_label("Red score")).to_be_disabled()
    page.get_by_label("Date").fill("2025-03-04")
    press(page, "Save")
    expect(page.locator(".result").last).to_contain_text("4 Mar 2025 · Play by play")

    mend(page, "Play by play")
    click(page.get_by_role("link", name="Correct its plays or names"))
    expect(page.get_by_role("button", name="Correct an earlier play")).to_be_enabled()
    page.goto("/results")
    mend(page, "Tournament or league")
    click(page.get_by_role("link", name="Correct the match"))
    expect(page.get_by_role("button", name="Correct the result")).to_be_visible()
