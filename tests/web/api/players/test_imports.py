import pytest

from tests.seasons import ok
from tests.servers import ORGANISER, bearer


def preview(server, content, **query):
    query = {"sport": "washers", "preview": True} | query
    path = "/api/imports/results"
    return server.http.post(path, params=query, content=content, headers=bearer(ORGANISER)).json()


def test_roles_read_any_layout_and_come_back_in_the_reading(on_sqlite):
    file = "Liga\nkto;ile;uwagi;z kim;ile\nMara;8;x;Otis;21"
    report = preview(on_sqlite, file, roles="player-a,score-a,,player-b,score-b", header=2)
    assert [game["words"] for game in report["games"]] == ["Otis beat Mara 21-8"]
    reading = report["reading"]
    assert (reading["header"], reading["unread"]) == (2, [3])
    assert reading["columns"][3] == {"heading": "z kim", "role": "player-b"}
    assert preview(on_sqlite, file, roles="playr-a")["field"] == "roles"
    half = preview(on_sqlite, file, roles="player-a,score-a,,player-b", header=2)
    assert half["plain"] == 'each "Score of side A" needs its "Score of side B"'
    assert half["reading"]["unread"] == [3, 5]
    assert preview(on_sqlite, file, anyway="all")["code"] == "invalid"


@pytest.mark.parametrize(
    ("teams", "entrants"),
    [
        ("singles", [{"players": [name]} for name in ("Uma", "Vic", "Wyn")]),
        (
            "fixed",
            [
                {"players": ["Xan", "Yul"], "name": "Bags and Brews"},
                {"players": ["Zed", "Abe"], "name": "Ringers"},
                {"players": ["Bea", "Cal"]},
            ],
        ),
    ],
)
def test_an_events_own_matches_are_already_there(on_sqlite, teams, entrants):
    settings = {"format": "round-robin", "teams": teams}
    made = ok(on_sqlite, "POST", "/api/events", {"name": "Cup", "settings": settings})
    event = f"/api/events/{made['id']}"
    entrants = [one | {"checked_in": True} for one in entrants]
    ok(on_sqlite, "POST", f"{event}/entrants", {"entrants": entrants})
    for step in ("draw", "publish"):
        ok(on_sqlite, "POST", f"{event}/{step}")
    for number in (1, 2):
        ok(
            on_sqlite,
            "POST",
            f"{event}/matches/{number}/result",
            {"games": [{"score": [21, number]}]},
        )
    file = on_sqlite.call("GET", f"{event}/matches.csv").content
    report = preview(on_sqlite, file)
    assert (report["added"], report["new"]) == (0, [])
    assert report["skipped"][0]["why"] == "already in the club, as a match of 'Cup'"
    if teams == "singles":
        assert preview(on_sqlite, file + b"9,Friendly,Uma,Vic,21,20,")["added"] == 1
        assert preview(on_sqlite, file.replace(b",21,", b",25,"))["added"] == 2
    ok(on_sqlite, "DELETE", event)
