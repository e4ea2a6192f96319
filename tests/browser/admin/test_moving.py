"""A whole club moves to a second server, by tapping."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from chalker.services.admin import upkeep
from tests.browser.desk import organiser, running
from tests.browser.taps import call_frame, click, press
from tests.browsers import HOST, LAPTOP
from tests.seasons import ok, play_night, start_season
from tests.servers import Server, bearer, free_port

PEOPLE = ["Jon Smith", "Marguerite O’Hara-Villanueva", "Zoë"]
HISTORY = "date,winner,loser,score\n2025-03-04,John Smith,Zoë,15-7\n2025-03-04,Zoë,Otis,15-9\n"
WIN = "AH AH AH AH"


@pytest.fixture
def second(tmp_path, from_a_fork):
    folder, port = tmp_path / "second", free_port()
    with closing(upkeep.prepare(upkeep.find_database(str(folder / "club.db")))) as database:
        upkeep.back_up_daily(database)
    flags = ("--public-url", f"http://{HOST}:{port}")
    with Server(folder, *flags, port=port, organiser="its-own-key", launch=from_a_fork) as other:
        yield other


def fill_the_club(server, pad):
    """Gives the paths of its pages."""
    season = start_season(server, regulars=[[name] for name in PEOPLE])
    night = play_night(server, season, 1, PEOPLE)
    path = "/api/imports/results?sport=shuffleboard"
    assert server.http.post(path, content=HISTORY, headers=bearer(server.organiser)).is_success

    phone = pad(server.new_game("knock-off", players=[["John Smith"], ["Otis"]], start=[8, 0]))
    call_frame(phone, "AH A3")
    expect(phone.get_by_role("button", name="Rematch")).to_be_visible()
    phone.close()

    server.new_board("Window table")
    stages = {"main": {"rules": "knock-off"}}
    cup = f"/api/events/{running(server, ['Otis', 'Zoë'], format='single', stages=stages)}"
    for frame in (WIN, WIN.replace("A", "B")):
        (game,) = ok(server, "GET", f"{cup}/matches/1")["games"]
        server.play({"id": game["game"], "key": server.organiser}, frame)
        if frame == WIN:
            ok(server, "POST", f"{cup}/matches/1/replay", {})

    ids = {one["name"]: one["id"] for one in ok(server, "GET", "/api/players")["players"]}
    ok(server, "POST", f"/api/players/{ids['John Smith']}/merge", {"into": ids["Jon Smith"]})
    events = f"{night}?tab=draw", f"{night}?tab=matches", f"{cup}?tab=draw"
    return [season, *events, "/players", f"/players/{ids['Jon Smith']}", "/results"]


def tables(page, server, paths):
    while server.call("GET", "/api/players").json()["rerating"]:
        page.wait_for_timeout(100)
    found = []
    for path in paths:
        page.goto(f"http://{HOST}:{server.port}{path.removeprefix('/api')}")
        found.append(page.locator("main").inner_text().replace(f":{server.port}", ""))
        assert "Zoë" in found[-1], path
    return found, server.call("GET", "/api/ratings.csv").text


def saved(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_club_moves_with_the_same_ratings_and_tables(
    server, second, device, pad, accessible, tmp_path
):
    paths = fill_the_club(server, pad)
    old = organiser(server, device, "/organiser")
    sheets = saved(old, "Export score sheets", tmp_path).read_text()
    expect(old.locator("#exported")).to_contain_text("leave out 5 typed or imported results")
    assert (sheets.count("rules:"), sheets.count("x-rated: no")) == (3, 1)
    assert len(saved(old, "Download the results", tmp_path).read_text().splitlines()) == 1 + 7
    club = saved(old, "Download the whole club", tmp_path)

    there = f"http://{HOST}:{second.port}"
    stray = second.new_game(players=[["Stray"], ["Visitor"]])
    tv = device(f"{there}/tv", LAPTOP)
    expect(tv.get_by_text("Stray").first).to_be_visible()
    watcher = device(f"{there}/games/{stray['id']}/pad#key={stray['key']}")
    new = device(f"{there}/organiser#key={second.organiser}")
    chooser = new.get_by_label("Load a club's file or a backup")
    expect(chooser).to_be_visible()

    (cut := tmp_path / "cut.db").write_bytes(club.read_bytes()[:50_000])
    chooser.set_input_files(cut)
    expect(new.locator("#loaded")).to_contain_text("cut.db was not loaded. It is cut short")
    chooser.set_input_files(club)
    expect(new.get_by_role("row", name="Results 7 0")).to_be_visible()
    expect(new.get_by_role("row", name="Score sheets 3 1")).to_be_visible()
    accessible(new)
    click(new.get_by_role("button", name="Replace", exact=True))
    expect(new.locator("#loaded")).to_contain_text("is loaded, with 4 players and 7 results.")
    expect(new.locator("#loaded")).to_contain_text(f"cards lead to http://{HOST}:{server.port}")
    expect(new.locator("#boards")).to_contain_text("Window table")
    expect(new.locator("#warnings")).to_be_empty()
    accessible(new)

    expect(tv.get_by_text("Stray")).to_have_count(0)
    expect(tv.get_by_text("Window table").first).to_be_visible()
    expect(watcher.get_by_text("There is no such game")).to_be_visible()
    assert tables(tv, second, paths) == tables(tv, server, paths)

    assert second.call("POST", "/api/backups/club.db/load", key=second.organiser).status_code == 404
    click(new.get_by_text("Go back to a backup"))
    backups = new.get_by_label("The club as it was on")
    backups.select_option(label=backups.get_by_text("before the load").inner_text())
    press(new, "Go back", "Replace")
    expect(new.locator("#loaded")).to_contain_text("is loaded, with 0 players and 0 results.")
    assert second.get(stray)["status"] == "playing"
