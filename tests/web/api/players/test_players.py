import csv
import time

from chalker.club.ratings import forecasts
from chalker.services.players import results
from chalker.store.results import Result
from tests.servers import ORGANISER, PATIENCE
from tests.web.helpers import add, write


def once_rated(api, player):
    deadline = time.monotonic() + PATIENCE
    while (profile := api.call("GET", f"/api/players/{player['id']}").json())["rerating"]:
        assert time.monotonic() < deadline, "the ratings never caught up"
        time.sleep(0.05)
    return profile["ratings"]


def test_adding_renaming_and_merging(api):
    zoe, other = add(api, "Zoë"), add(api, "Zed")
    path, name = f"/api/players/{other['id']}", {"name": zoe["name"].upper()}
    into = {"into": zoe["id"]}
    for asked in (
        ("POST", "/api/players", name),
        ("PUT", path, name),
        ("POST", f"{path}/merge", into),
    ):
        assert [api.call(*asked, key).status_code for key in (None, "wrong")] == [401, 403]
    for bad in (" ", "x" * 500, "a\0b"):
        assert api.call("PUT", path, {"name": bad}, ORGANISER).json()["field"] == "name"
    clash = api.call("PUT", path, name, ORGANISER)
    assert (clash.status_code, clash.json()["player"]) == (409, zoe)
    for id, status in ((other["id"], 422), ("nobody", 404), (zoe["id"], 200), (zoe["id"], 200)):
        assert api.call("POST", f"{path}/merge", {"into": id}, ORGANISER).status_code == status

    assert api.call("GET", path).json()["other_names"] == [other["name"]]
    assert api.call("GET", f"/players/{other['id']}").headers["location"] == f"/players/{zoe['id']}"
    found = api.call("GET", f"/api/players?q=zoe+{zoe['name'][-6:]}").json()["players"]
    assert found == [zoe | {"ratings": {}}]
    assert other["name"] not in api.call("GET", "/api/players").text


def test_ratings_follow_a_result_and_then_a_long_history(api):
    ann, bob = add(api, "=Ann"), add(api, "Bob")
    teams = (ann["id"],), (bob["id"],)
    write(api, results.record, ann["id"], "washers", teams, (21, 4), 0, int(time.time() * 1000))
    assert once_rated(api, ann)["washers"]["history"] == [1580]

    past = [
        Result(f"{bob['id']}-{n}", "washers", teams, (0, 0), int(n % 3 > 0)) for n in range(250)
    ]
    write(api, results.add_history, past)
    line = once_rated(api, ann)["washers"]
    replay, _ = forecasts([*((teams, one.winner) for one in past), (teams, 0)])
    assert line["rating"] == round(replay[ann["id"]])
    assert line["head_to_head"] == [bob | {"won": 85, "lost": 166}]

    exported = csv.reader(api.call("GET", "/api/ratings.csv").text.splitlines())
    row = ["washers", line["rank"], f"'{ann['name']}", line["rating"], 251, 85, 166]
    assert list(map(str, row)) in list(exported)
