import re

from playwright.sync_api import expect

from tests.browser import taps
from tests.servers import ORGANISER

RESULTS = (
    "Spring league\nDate;Home;Away;Score\n"
    "01/02/2024;Anne Lee;<b>Zoë</b>;21-7\n08/02/2024;Bob;Anne Lee;\n"
).encode("cp1252")


def test_a_roster_and_results_are_previewed_and_imported(device, server, accessible):
    assert server.http.post("/api/imports/roster", content="Ann").status_code == 401
    page = device(f"/players/import#key={ORGANISER}")
    preview = page.get_by_role("button", name="Preview")
    outcome = page.locator("#outcome")

    page.get_by_label("Or paste it here").fill("Ann Lee\nBob\nbob")
    preview.click()
    expect(page.get_by_role("alert")).to_contain_text("Row 3: 'bob' is already in row 2")
    page.get_by_label("Or paste it here").fill("Ann Lee\nBob")
    preview.click()
    page.get_by_role("button", name="Import 2 new players").click()
    expect(outcome).to_contain_text("Imported 2 new players")

    page.get_by_label("Past results").check()
    page.get_by_label("Washers").check()
    file = {"name": "spring.csv", "mimeType": "text/csv", "buffer": RESULTS}
    page.get_by_label("Choose a CSV or Excel file").set_input_files(file)
    preview.click()
    page.get_by_role("button", name="1 February 2024").click()
    for words in (
        "Anne Lee looks like Ann Lee",
        "Row 4: not played",
        "<b>Zoë</b>",
        "on 1 February 2024",
    ):
        expect(outcome).to_contain_text(words)
    accessible(page)
    page.get_by_role("button", name="Import 1 game").click()
    expect(outcome).to_contain_text("Imported 1 game and 2 new players")


def test_a_file_that_is_not_unicode_takes_another_encoding(device, server):
    def choose(label, text):
        file = {"name": "old.txt", "mimeType": "text/plain", "buffer": text.encode("cp1250")}
        page.get_by_label(label).set_input_files(file)

    page = device(f"/players/import#key={ORGANISER}")
    for names, first in (("Dvořák", "read as Windows-1252"), ("Šťastný", "It cannot be read")):
        choose("Choose a CSV or Excel file", names)
        expect(page.get_by_label("Encoding")).to_be_hidden()
        page.get_by_role("button", name="Preview").click()
        expect(page.locator("#outcome")).to_contain_text(first)
        page.get_by_label("Encoding").select_option("windows-1250")
        expect(page.locator("#outcome")).to_contain_text(names)
        page.get_by_role("button", name="Import 1 new player").click()
        expect(page.locator("#outcome")).to_contain_text("Imported")
    players = server.call("GET", "/api/players").json()["players"]
    assert {player["name"] for player in players} == {"Dvořák", "Šťastný"}

    page.goto("/organiser")
    choose("Import score sheets", "rules: knock-off\nplayers: Zoë vs Bob\n")
    expect(page.locator("#imported")).to_contain_text("read as Windows-1252")
    page.get_by_text("Sheets that are not Unicode").click()
    page.get_by_label("Encoding").select_option("windows-1250")
    choose("Import score sheets", "rules: knock-off\nplayers: Jiří vs Bob\n")
    expect(page.locator("#imported")).to_contain_text("Games with Jiří")


def test_a_roster_signs_up_for_an_event(device, server):
    body = {"name": "Cup", "settings": {"teams": "fixed"}}
    event = server.call("POST", "/api/events", body, ORGANISER).json()["id"]
    page = device(f"/players/import?event={event}#key={ORGANISER}")
    page.get_by_label("Or paste it here").fill("team,players\nAces,Ann & Cy\n,Bob & Di\n,Ed")
    taps.press(page, "Preview")
    expect(page.locator("#outcome")).to_contain_text("Not signed up, for want of a partner: Ed.")
    taps.press(page, "Sign up 2 entrants")
    page.wait_for_url(f"**/events/{event}")
    signed = server.call("GET", f"/api/events/{event}", key=ORGANISER).json()["signups"]
    assert [one["name"] for one in signed] == ["Aces", "Bob & Di"]


def test_a_file_is_imported_wrongly_undone_and_imported_rightly(device, server, accessible):
    def choose(*roles):
        for column, role in roles:
            page.get_by_label(f"Column {column},").select_option(label=role)

    def ratings():
        players = device("/players")
        return players.locator("table.players tbody tr")

    file = (
        "Dzień;Gość;Pkt;Gospodarz;Pkt;Uwagi\n2025-03-04;Mara;21;Otis;8;\n2025-03-11;Mara;21;Pia;12;"
    )
    page = device(f"/players/import#key={ORGANISER}")
    outcome = page.locator("#outcome")
    page.get_by_label("Or paste it here").fill("Pat 21-7 Quin\nQuin 21-9 Pat")
    taps.press(page, "Preview", "Washers")
    expect(outcome).to_contain_text("Quin beat Pat 21-9")

    upload = {"name": "liga.csv", "mimeType": "text/csv", "buffer": file.encode()}
    page.get_by_label("Choose a CSV or Excel file").set_input_files(upload)
    taps.press(page, "Preview")
    choose((1, "Date"), (2, "Player, side A"), (4, "Player, side B"), (3, "Score of side B"))
    choose((5, "Score of side A"))
    expect(outcome).to_contain_text("Otis beat Mara 21-8 on 4 March 2025")
    expect(outcome).to_contain_text("Not read: Uwagi.")
    accessible(page)
    taps.press(page, "Import 2 games")
    expect(outcome).to_contain_text("Imported 2 games and 3 new players")
    expect(ratings().last).to_contain_text(re.compile(r"Mara\s+0–2"))

    taps.press(page, "Undo this import")
    expect(outcome).to_contain_text("The import is undone.")
    assert server.call("GET", "/api/players").json()["players"] == []
    choose((3, "Score of side A"), (5, "Score of side B"))
    expect(outcome).to_contain_text("Mara beat Otis 21-8 on 4 March 2025")
    taps.press(page, "Import 2 games")
    taps.click(outcome.get_by_role("link", name="Past imports"))
    expect(page.get_by_role("heading", name="liga.csv")).to_have_count(2)
    expect(ratings().first).to_contain_text(re.compile(r"Mara\s+2–0"))
