from playwright.sync_api import expect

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
    for words in ("Anne Lee looks like Ann Lee", "Row 4: not played", "<b>Zoë</b>", "1 Feb 2024"):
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


def test_a_roster_signs_up_for_an_event(device):
    page = device(f"/players/import?event=e1#key={ORGANISER}")
    page.route("**/api/events/e1/entrants", lambda route: route.fulfill(json={}))
    page.get_by_label("Or paste it here").fill("team,players\nAces,Ann & Cy\n,Bob & Di")
    page.get_by_role("button", name="Preview").click()
    with page.expect_request("**/entrants") as sent:
        page.get_by_role("button", name="Sign up 2 entrants").click()
    assert sent.value.headers["authorization"] == f"Bearer {ORGANISER}"
    assert sent.value.post_data_json == {
        "entrants": [
            {"players": ["Ann", "Cy"], "name": "Aces"},
            {"players": ["Bob", "Di"], "name": None},
        ]
    }
    page.wait_for_url("**/events/e1")
