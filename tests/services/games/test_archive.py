import json
from contextlib import closing
from pathlib import Path

import pytest

import chalker
from chalker.referee.sheet.reader import scan_text
from chalker.services import access
from chalker.services.admin import upkeep
from chalker.services.games import archive, export, games, watching
from chalker.services.games.archive import ImportReport
from chalker.store.games import log
from chalker.store.tables.games import changes
from tests import servers
from tests.servers import ORGANISER, bearer

EXAMPLES = sorted(Path(__file__).parents[3].glob("examples/*.chalk"))
SHEET = "rules: knock-off\nid: final\nplayers: Zoë vs Bob\nframe: A3\n"


def take(database, text):
    return archive.import_games(database, scan_text(text))


def stored(database):
    with database.read() as tx:
        return watching.game(tx, "final")


def test_an_export_imports_as_the_same_games_and_only_once(database, tmp_path):
    text = "".join(
        chalker.write_sheet(game) for path in EXAMPLES for game in chalker.read_games(path)
    )
    text += "rules: knock-off\nx-abandoned: yes\n"
    count, names = len(scan_text(text)), ["Ann", "Bob", "Cy", "Di"]
    assert take(database, text) == ImportReport(added=count, strangers=names)
    assert take(database, text) == ImportReport(known=count, strangers=names)
    sheets = list(export.all_sheets(database))
    assert take(database, "".join(sheets)) == ImportReport(known=count, strangers=names)
    assert sorted(chalker.read_sheet(sheet).score for sheet in sheets) == sorted(
        game.score for game in scan_text(text)
    )
    with closing(upkeep.prepare(upkeep.find_database(str(tmp_path / "new.db")))) as new:
        assert take(new, "".join(sheets)) == ImportReport(added=count, strangers=names)
        assert sorted(export.all_sheets(new)) == sorted(sheets)
        with new.read() as tx:
            assert len(games.find(tx, None, "", "abandoned", None, 50)) == 1
            assert watching.room(tx)["games"] == []


def test_a_longer_duplicate_extends_a_game_and_a_different_one_is_refused(database):
    names = ["Zoë", "Bob"]
    assert take(database, SHEET + SHEET + "frame: B2\n") == ImportReport(
        added=1, extended=1, strangers=names
    )
    assert take(database, SHEET) == ImportReport(known=1, strangers=names)
    for other in (SHEET.replace("A3", "A2"), SHEET.replace("Bob", "Cy"), "target: 9\n" + SHEET):
        (problem,) = take(database, other).problems
        assert "differs from the game stored under that id" in problem
    assert stored(database)["state"]["score"] == [3, 2]

    take(database, f"x-abandoned: yes\n{SHEET}frame: B2\nframe: B1\n")
    assert (stored(database)["status"], stored(database)["state"]["score"]) == ("abandoned", [3, 3])

    with database.write() as tx:
        games.delete(tx, access.organiser_key(tx), "final")
    assert "was deleted here" in take(database, SHEET).problems[0]
    assert list(export.all_sheets(database)) == []


def test_identical_games_in_one_file_all_count(database):
    assert take(database, "rules: knock-off\nframe: A1\n" * 250) == ImportReport(added=250)


def test_the_commands_report_a_bad_game_and_take_the_rest(tmp_path):
    sheet = tmp_path / "night.chalk"
    sheet.write_text("rules: knock-off\nframe: Q\n" + SHEET)
    done = servers.chalker("import", sheet)
    assert done.returncode == 2
    assert done.stdout == "1 game added, 0 extended, 0 already here, 1 refused.\n"
    assert done.stderr.startswith(f"{sheet}:2:8: ")
    assert chalker.read_sheet(servers.chalker("export").stdout) == chalker.read_sheet(SHEET)


def test_sheets_go_in_and_out_over_http(api):
    upload = (SHEET + "rules: darts\n").encode("utf-16")
    report = api.http.post("/api/sheets?name=a.chalk", content=upload, headers=bearer(ORGANISER))
    assert (report.json()["added"], report.json()["refused"]) == (1, 1)
    assert report.json()["problems"][0].startswith("a.chalk:5:")
    assert chalker.read_sheet(SHEET) in scan_text(
        api.call("GET", "/api/sheets", key=ORGANISER).text
    )


@pytest.mark.parametrize(
    ("written", "named", "said", "name"),
    [
        ("utf-8", None, None, "Søren"),
        ("utf-16", None, None, "Søren"),
        ("cp1252", None, "Windows-1252", "Søren"),
        ("cp1250", "windows-1250", None, "Jiří"),
    ],
)
def test_an_import_says_which_encoding_it_guessed_and_takes_another(
    api, written, named, said, name
):
    sheet = f"rules: knock-off\nplayers: {name} vs Bob\nframe: A1\n".encode(written)
    query = {"encoding": named} if named else {}
    report = api.http.post("/api/sheets", params=query, content=sheet, headers=bearer(ORGANISER))
    assert report.json()["encoding"] == said
    assert name in report.json()["strangers"]


def test_an_unknown_encoding_is_refused(api):
    answer = api.http.post("/api/sheets?encoding=runes", content=SHEET, headers=bearer(ORGANISER))
    assert (answer.status_code, answer.json()["field"]) == (422, "encoding")


def test_a_duplicate_that_differs_is_settled_once(database):
    other = SHEET.replace("A3", "A2")
    take(database, SHEET)
    (asked,) = take(database, other).differing
    assert (asked["kept"][:6], asked["copy"][:6]) == ("Zoë 3,", "Zoë 2,")
    for expected in ((1, 0), (0, 1)):
        report = archive.import_games(database, scan_text(other), "both")
        assert (report.added, report.known) == expected
    assert stored(database)["state"]["score"] == [3, 0]
    assert archive.import_games(database, scan_text(SHEET.replace("A3", "A1")), "replace").extended
    assert stored(database)["state"]["score"] == [1, 0]


def test_a_second_game_is_extended_by_its_own_longer_duplicate(database):
    take(database, SHEET)
    other = SHEET.replace("A3", "B2")
    archive.import_games(database, scan_text(other), "both")
    report = take(database, other + "frame: B3\n")
    assert (report.added, report.extended, report.refused) == (0, 1, 0)


def test_a_win_that_was_undone_and_abandoned_is_asked_about(database):
    take(database, SHEET + "frame: AH AH AH\n")
    assert len(take(database, f"x-abandoned: yes\n{SHEET}").differing) == 1
    assert archive.import_games(database, scan_text(SHEET), "replace").extended == 1
    assert stored(database)["state"]["winner"] is None


def test_a_change_of_players_is_logged_as_it_always_was(database):
    take(database, SHEET)
    archive.import_games(database, scan_text(SHEET), add_players=True)
    with database.read() as tx:
        ids = games.load(tx, "final")[0].player_ids
        stored = tx.execute(changes.select().where(changes.c.kind == "link")).one()
        assert next(log(tx, "final")).effect == {"player_ids": list(ids)}
    assert (stored.request, stored.effect) == ("{}", json.dumps({"player_ids": json.dumps(ids)}))
