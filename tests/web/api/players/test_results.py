import time
import uuid

from chalker.services.players import results, undoing
from chalker.store import imports
from chalker.store.results import Result
from tests.servers import ORGANISER, PATIENCE, ok
from tests.web.helpers import QUICK, add, write


def once_rated(api, player):
    deadline = time.monotonic() + PATIENCE
    while (profile := ok(api.call("GET", f"/api/players/{player['id']}")))["rerating"]:
        assert time.monotonic() < deadline, "the ratings never caught up"
        time.sleep(0.05)
    return profile


def test_only_the_organiser_mends_and_twice_is_once(api):
    ann, bob = add(api, "Ann"), add(api, "Bob")
    sides = [[ann["name"]], [bob["name"]]]
    body = {"sport": "washers", "players": sides, "score": None, "winner": "B", "date": None}
    new = body | {"id": uuid.uuid4().hex}
    first, again = (ok(api.call("POST", "/api/results", new, ORGANISER), 201) for _ in range(2))
    assert first == again
    path = f"/api/results/{first['id']}"
    for asked in (
        ("POST", "/api/results", body),
        ("PUT", path, body),
        ("PUT", f"{path}/counts", {"counts": False}),
        ("DELETE", path, None),
        ("GET", "/api/imports", None),
        ("DELETE", "/api/imports/any", None),
    ):
        assert [api.call(*asked, key).status_code for key in (None, "wrong")] == [401, 403]
    assert once_rated(api, bob)["ratings"]["washers"]["won"] == 1
    for page in (f"/players/{ann['id']}", f"/players/{ann['id']}/results?until="):
        assert "No score" in api.call("GET", page).text

    for bad in ({"score": [21]}, {"score": [2**40, 0]}, {"date": "4/3/2025"}, {"label": "\0"}):
        assert api.call("PUT", path, body | bad, ORGANISER).status_code == 422
    mended = body | {"score": [21, 3], "winner": None, "date": "2025-03-04"}
    ok(api.call("PUT", path, mended, ORGANISER))
    (listed,) = ok(api.call("GET", f"/api/results?player={bob['id']}&until=2025-03-04"))["results"]
    assert (listed["score"], listed["winner"], listed["date"]) == ([21, 3], "A", "2025-03-04")

    assert [api.call("DELETE", path, key=ORGANISER).status_code for _ in range(2)] == [204, 204]
    assert api.call("GET", path).status_code == 404
    assert api.call("DELETE", "/api/results/none", key=ORGANISER).status_code == 404


def test_a_game_stays_out_of_the_ratings_when_it_is_reopened(api):
    ann, bob = add(api, "Ann"), add(api, "Bob")
    setup = QUICK | {"players": [ann["name"], bob["name"]]}
    game = ok(api.call("POST", "/api/games", setup, ORGANISER), 201)
    api.play(game, "AH")
    path = f"/api/results/{game['id']}"
    assert api.call("DELETE", path, key=ORGANISER).status_code == 409
    assert not ok(api.call("PUT", f"{path}/counts", {"counts": False}, ORGANISER))["rated"]
    assert "out of the ratings" in api.call("GET", f"/games/{game['id']}").text

    latest = ok(api.call("GET", f"/api/games/{game['id']}"))
    reopened = ok(api.change(latest, "undo", game["key"]))
    ok(api.change(reopened, "plays", game["key"], play="BH"))
    profile = once_rated(api, bob)
    assert (profile["ratings"], [one["counts"] for one in profile["results"]]) == ({}, [False])

    ok(api.call("PUT", f"{path}/counts", {"counts": True}, ORGANISER))
    line = once_rated(api, bob)["ratings"]["shuffleboard"]
    assert (line["won"], line["stats"]["hangers"]) == (1, 1)


def test_a_server_finishes_an_undo_that_was_cut_short(api):
    ann, bob, file = add(api, "Ann"), add(api, "Bob"), f"{uuid.uuid4().hex}.csv"

    def crash(tx):
        teams = (ann["id"],), (bob["id"],)
        rows = [Result(f"past-{file}-{n}", "washers", teams, None, 0) for n in range(250)]
        imports.set_status(tx, results.add_import(tx, file, rows, []).id, "undoing")
        undoing.steps(tx)[0](tx)

    write(api, crash)
    profile = once_rated(api, ann)
    assert (profile["ratings"], profile["results"]) == ({}, [])
    listed = ok(api.call("GET", "/api/imports", key=ORGANISER))["imports"]
    id = next(one["id"] for one in listed if one["file"] == file)
    assert ok(api.call("DELETE", f"/api/imports/{id}", key=ORGANISER))["status"] == "undone"
    assert file not in api.call("GET", "/players/imports").text
    assert file not in api.call("GET", f"/players/imports/{id}").text
